import type { Assume, Board, Point } from "@lobber/core";
import { attack } from "./assumed.js";
import type { Options } from "./schemas.js";

export function countRange(
  from: Point,
  to: Point,
  context: { readonly options: Options; readonly assume: Assume },
): number {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  return attack.of("diagonals", context) ? Math.max(across, down) : across + down;
}

/** Walls need not follow the grid, so a square's centre may lie on one, or behind one. */
export function canEnter(board: Board, from: Point, square: Point): boolean {
  return board.isClear("grenade", from, square) && board.obstacleAt(square) === undefined;
}
