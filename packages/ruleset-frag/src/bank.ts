import {
  advance,
  type Board,
  direction,
  distance,
  formatPoint,
  type Obstacle,
  type Point,
  type Refusal,
  refuse,
  samePoint,
  squareAt,
  type ThrowContext,
  within,
} from "@lobber/core";
import { canEnter, countRange } from "./squares.js";
import type { Bank, Frag } from "./types.js";

/** Too small to matter on a map, and well above float noise. */
const HAIR = 1e-4;

export function chooseBank(wanted: "auto" | Point, context: ThrowContext<Frag>): Bank | Refusal {
  const { from, aim, thrower } = context;
  const banks = legalBanks(context).sort(
    (a, b) =>
      a.range - b.range ||
      compare(distance(from, a.point), distance(from, b.point)) ||
      compare(a.point[1], b.point[1]) ||
      compare(a.point[0], b.point[0]),
  );
  const [best] = banks;
  if (best === undefined) {
    const message = `no wall gives ${thrower.id} a bank shot at ${formatPoint(aim)}: it must turn 90°, with both legs clear, in front of a square that is neither the thrower's nor the target's`;
    return refuse("no-bank", message);
  }
  if (wanted === "auto") return best;

  const off = ({ point }: Bank): number => distance(wanted, point);
  const nearest = banks.reduce((a, b) => (within(off(a), off(b)) ? a : b));
  if (within(off(nearest), 0.5)) return nearest;
  const message = `there is no bank point within half a square of ${formatPoint(wanted)}; the nearest is ${formatPoint(nearest.point)}`;
  return refuse("no-bank", message);
}

function compare(a: number, b: number): number {
  return within(Math.abs(a - b), 0) ? 0 : a - b;
}

function legalBanks(context: ThrowContext<Frag>): Bank[] {
  const { board, from, aim, thrower, elevation } = context;
  const rise = elevation - (thrower.elevation ?? 0);
  return board.obstacles.flatMap((wall) => {
    if (wall.kind === "low" || wall.open || samePoint(wall.from, wall.to)) return [];
    return rightAngles(wall, from, aim).flatMap((point) => {
      const outward = facing(wall, from);
      const inFront = (spot: Point): boolean => !within(along(point, outward, spot), 0);
      if (!inFront(from) || !inFront(aim) || !isOpenTurn(board, from, point, aim)) return [];
      // An edge that falls away from the thrower, or a wall that is below, is nothing to bank off.
      if (board.hasHeight && board.isClear("rolling", from, advance(point, outward, -HAIR)))
        return [];
      const square = bankSquare(board, point, outward, from);
      if (square === undefined || samePoint(square, from) || samePoint(square, aim)) return [];
      const range = countRange(from, square, context) + countRange(square, aim, context, rise);
      return { point, square, range };
    });
  });
}

/** The lines from two points meet at a right angle on the circle that has them as its diameter. */
function rightAngles(wall: Obstacle, from: Point, aim: Point): Point[] {
  const centre: Point = [(from[0] + aim[0]) / 2, (from[1] + aim[1]) / 2];
  const radius = distance(from, aim) / 2;
  const run = direction(wall.from, wall.to);
  const foot = along(wall.from, run, centre);
  const gap = distance(centre, advance(wall.from, run, foot));
  if (!within(gap, radius)) return [];
  const half = within(radius, gap) ? 0 : Math.sqrt(radius ** 2 - gap ** 2);
  return [foot - half, foot + half]
    .filter((length) => within(0, length) && within(length, distance(wall.from, wall.to)))
    .map((length) => advance(wall.from, run, length));
}

/** How far a point lies from an origin, in a unit direction. */
function along(origin: Point, heading: Point, point: Point): number {
  return (point[0] - origin[0]) * heading[0] + (point[1] - origin[1]) * heading[1];
}

/** The unit direction straight out of a wall, on the side of a point. */
function facing(wall: Obstacle, point: Point): Point {
  const [x, y] = direction(wall.from, wall.to);
  return along(wall.from, [-y, x], point) > 0 ? [-y, x] : [y, -x];
}

/** Both legs reach the wall, and no other wall meets it between them. */
function isOpenTurn(board: Board, from: Point, point: Point, aim: Point): boolean {
  const reaches = (end: Point): boolean =>
    within(distance(end, point), board.clearFor("rolling", end, point));
  const justOff = (end: Point): Point => advance(point, direction(point, end), HAIR);
  return reaches(from) && reaches(aim) && board.isClear("rolling", justOff(from), justOff(aim));
}

/** A wall that cuts through a square may hide its centre; then it is the next square out. */
function bankSquare(board: Board, point: Point, outward: Point, from: Point): Point | undefined {
  const start = advance(point, direction(point, from), HAIR);
  const nearerThrower: Point = [Math.sign(from[0] - point[0]), Math.sign(from[1] - point[1])];
  return [0, 0.5, 1]
    .map((out) => squareAt(advance(advance(point, outward, out), nearerThrower, HAIR)))
    .find((square) => !within(along(point, outward, square), 0) && canEnter(board, start, square));
}
