import type { Board } from "./board.js";
import type { Grid } from "./grid.js";
import { isStep, topOf } from "./height.js";
import { blocks, type Obstacle } from "./obstacle.js";
import { advance, distance, type Point, samePoint, squareAt, within } from "./point.js";

/** A figure, or a point. Size 0 is a corner of the grid, from which each square beside it is 1 away. */
export interface Place {
  readonly at: Point;
  readonly size?: number | undefined;
  /** In cells. Distances count the rise between two places that both give one. */
  readonly elevation?: number | undefined;
}

/** The centres of the squares that a figure covers, row by row. */
export function squaresOf({ at, size = 1 }: Pick<Place, "at" | "size">): Point[] {
  const [left, top] = squareAt([at[0] - (size - 1) / 2, at[1] - (size - 1) / 2]);
  const squares: Point[] = [];
  for (let y = top; y < top + size; y++)
    for (let x = left; x < left + size; x++) squares.push([x, y]);
  return squares;
}

/** The hex that a figure stands in, and those whose centres lie within its width. */
export function hexesOf({ at, size = 1 }: Place, grid: Grid): Point[] {
  const hexes = [nearestHexes(at, grid)[0] as Point];
  // The loop also meets the hexes that it adds.
  for (const hex of size > 1 ? hexes : []) {
    for (const side of grid.sides) {
      const next = grid.cellAt(advance(hex, side, 1));
      const isCovered = !within(size / 2, distance(at, next));
      if (isCovered && !hexes.some((known) => samePoint(known, next))) hexes.push(next);
    }
  }
  return hexes;
}

/** The centres of a point's hex and of the six around it, nearest first. Ties go to greater x, then y. */
export function nearestHexes(point: Point, grid: Grid): Point[] {
  const own = grid.cellAt(point);
  const differ = (a: number, b: number): number => (within(Math.abs(a - b), 0) ? 0 : a - b);
  return [own, ...grid.sides.map((side) => grid.cellAt(advance(own, side, 1)))].sort(
    (a, b) => differ(distance(point, a), distance(point, b)) || differ(b[0], a[0]) || b[1] - a[1],
  );
}

/** The squares or hexes of a figure that count: those that no wall parts from its centre. */
export function cellsOf(figure: Place, board: Board): Point[] {
  const { at, size = 1, elevation = 0 } = figure;
  const cells = board.grid.isHex ? hexesOf(figure, board.grid) : squaresOf(figure);
  if (size === 1) return cells;
  const isFlying = !within(elevation, board.elevationAt(at)) && board.hasHeight;
  const isBar = (obstacle: Obstacle): boolean =>
    obstacle.kind !== "low" &&
    blocks(obstacle, "walking") &&
    !(isFlying && within(topOf(obstacle, at, board), elevation)) &&
    !(obstacle.edge && isStep(obstacle.edge.high - obstacle.edge.low, board.cell));
  return cells.filter((cell) => !board.meets(at, cell, isBar));
}
