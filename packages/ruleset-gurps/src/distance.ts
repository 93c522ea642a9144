import {
  advance,
  type Board,
  distance,
  type LineKind,
  type Place,
  type Point,
  roundHalfUp,
  turn,
} from "@lobber/core";
import type { Options } from "./options.js";
import { lookUp, RANGE_MODIFIERS } from "./tables.js";

export function yardsPerCell(board: Board): number {
  return board.cell.feet / 3;
}

/** A range before it is rounded. */
export function measuredYards(board: Board, from: Point, to: Point): number {
  const cells = board.grid.isHex ? board.grid.steps(from, to) : distance(from, to);
  return cells * yardsPerCell(board);
}

/** A range along the ground in whole yards, so 0 means the same hex. */
export function yardsBetween(board: Board, from: Point, to: Point): number {
  return roundHalfUp(measuredYards(board, from, to));
}

/** From a grenade to a figure or a spot, in a straight line and in whole yards. */
export function yardsTo(place: Place, from: Place & { readonly board: Board }): number {
  const { board, at, elevation = 0 } = from;
  const ground = measuredYards(board, at, place.at);
  const rise = ((place.elevation ?? board.elevationAt(place.at)) - elevation) * yardsPerCell(board);
  return roundHalfUp(rise === 0 ? ground : Math.hypot(ground, rise));
}

/** B408: a throw uphill is longer by the rise, and one downhill is shorter by half the drop. */
export function thrownYards(ground: number, rise: number, board: Board): number {
  const yards = roundHalfUp(Math.abs(rise) * yardsPerCell(board));
  if (rise >= 0) return ground + yards;
  return Math.max(ground - Math.floor(yards / 2), Math.ceil(ground / 2));
}

export function rangeModifier(yards: number, options: Options): number {
  const table = options.rangeModifiers ?? RANGE_MODIFIERS;
  return lookUp(table, yards) ?? rangeModifier(yards / 10, options) - 6;
}

/** On a hex grid, the centre of a point's hex, unless a wall stands between the two. */
export function onGrid(point: Point, board: Board): Point {
  if (!board.grid.isHex) return point;
  const centre = board.grid.cellAt(point);
  return board.isClear("walking", point, centre) && !board.obstacleAt(centre) ? centre : point;
}

/** On a hex grid, the hex side nearest a direction. A tie goes clockwise. */
export function facing(heading: Point, board: Board): Point {
  if (!board.grid.isHex) return heading;
  const [x, y] = heading;
  const nearness = (side: Point): number =>
    side[0] * x + side[1] * y + 1e-6 * (x * side[1] - y * side[0]);
  return board.grid.sides.reduce((best, side) => (nearness(side) > nearness(best) ? side : best));
}

/** How many cells a straight move of some yards is. On a hex grid it crosses a whole number of hexes. */
export function lengthOf(yards: number, heading: Point, board: Board): number {
  const cells = yards / yardsPerCell(board);
  if (!board.grid.isHex) return cells;
  // Toward a corner, hexes go by faster than toward a side: up to 2 / √3 of them in each cell's length.
  const toward = board.grid.sides
    .map((side) => turn(side, 30))
    .map(([x, y]) => x * heading[0] + y * heading[1]);
  return (roundHalfUp(cells) * Math.sqrt(3)) / 2 / Math.max(...toward);
}

/** Moves straight by the stop rule. On a hex grid it ends on the last hex centre that it can reach. */
export function travel(
  board: Board,
  line: LineKind,
  from: Point,
  heading: Point,
  yards: number,
): Point {
  const length = lengthOf(yards, heading, board);
  const stop = board.slide(line, from, heading, length);
  if (!board.grid.isHex) return stop;
  for (let along = distance(from, stop); along > 0; along -= 0.5) {
    const point = advance(from, heading, along);
    // On the edge between two hexes, it takes the clockwise one.
    const centre = board.grid.cellAt(advance(point, turn(heading, 90), 1e-4));
    if (board.isClear(line, point, centre) && !board.obstacleAt(centre)) return centre;
  }
  return from;
}
