import type { Board } from "./board.js";
import { distance, type Point, roundHalfUp } from "./point.js";

/**
 * Where a figure stands that is put at a point. On squares, one of even size stands on the nearest
 * corner, or if a wall runs through that, on the nearest of its square's that is free.
 */
export function standingAt(board: Board, size: number | undefined, point: Point): Point {
  if (size === undefined || size % 2 === 1 || board.grid.kind !== "square") return point;
  const nearest: Point = [roundHalfUp(point[0] - 0.5) + 0.5, roundHalfUp(point[1] - 0.5) + 0.5];
  const others = board.grid
    .corners(board.grid.cellAt(point))
    .sort((a, b) => distance(point, a) - distance(point, b));
  const isFree = (corner: Point): boolean =>
    !board.obstacleAt(corner) && board.isClear("rolling", point, corner);
  return [nearest, ...others].find(isFree) ?? point;
}
