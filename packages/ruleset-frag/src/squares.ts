import { type Assume, type Board, type Point, roundHalfUp } from "@lobber/core";
import { attack } from "./assumed.js";
import type { Options } from "./schemas.js";

/** `rise` is in cells, and adds its whole squares. */
export function countRange(
  from: Point,
  to: Point,
  context: { readonly options: Options; readonly assume: Assume },
  rise = 0,
): number {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const up = roundHalfUp(Math.abs(rise));
  return attack.of("diagonals", context) ? Math.max(across, down, up) : across + down + up;
}

/** Walls need not follow the grid, so a square's centre may lie on one, or behind one. */
export function canEnter(board: Board, from: Point, square: Point): boolean {
  return board.isClear("rolling", from, square) && board.obstacleAt(square) === undefined;
}
