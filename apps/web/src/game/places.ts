import { distance, type Grid, type Obstacle, type Point } from "@lobber/core";
import { reported, type SceneBoard } from "@lobber/core/internal";

export type Pair = [number, number];

export const pair = ([x, y]: Point): Pair => [x, y];

/** Where a figure or an aim point goes: the middle of a cell, or a tenth of one with no grid. */
export function spotAt(grid: Grid, point: Point): Pair {
  if (grid.kind !== "none") return pair(grid.cellAt(point));
  return [Math.round(point[0] * 10) / 10 + 0, Math.round(point[1] * 10) / 10 + 0];
}

const WALL_PULL = 0.3;

/** Where a wall ends: on the end of another, so that no blast leaks between them, or on a corner. */
export function cornerAt(board: SceneBoard, point: Point): Pair {
  const { grid } = board;
  const ends = board
    .obstaclesNear(point, WALL_PULL)
    .flatMap(({ from, to }) => [from, to])
    .filter((end) => distance(end, point) <= WALL_PULL);
  const corners = grid.kind === "none" ? [spotAt(grid, point)] : grid.corners(grid.cellAt(point));
  const choices = ends.length > 0 ? ends : corners;
  return pair(choices.reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a)));
}

export function columnAndRow(grid: Grid, point: Point): Pair {
  const [x, y] = grid.cellAt(point);
  const [across, down] = grid.centreOf(2, 2);
  return [Math.floor((2 * x) / across + 0.25), Math.floor((2 * y) / down + 0.25)];
}

export function neighbour(grid: Grid, point: Point, [right, down]: Point): Point {
  const [column, row] = columnAndRow(grid, point);
  return grid.centreOf(column + right, row + down);
}

export function cellKey(grid: Grid, point: Point): string {
  return reported(grid.cellAt(point)).join();
}

export function distanceToWall({ from, to }: Obstacle, [x, y]: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance([x, y], [from[0] + share * dx, from[1] + share * dy]);
}
