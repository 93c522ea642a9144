import { distance, type Grid, type Obstacle, type Point, type SceneWall } from "@lobber/core";
import { type Layout, reported, type SceneBoard } from "@lobber/core/geometry";

export type Pair = [number, number];

export const pair = ([x, y]: Point): Pair => [x, y];

export function pointOf(grid: Grid, written: SceneWall["from"]): Point {
  return "hex" in written ? grid.centreOf(...written.hex) : written;
}

/** Where a figure or an aim point goes: the middle of a cell, or a tenth of one with no grid. */
export function spotAt(grid: Grid, point: Point): Pair {
  if (grid.kind !== "none") return pair(grid.cellAt(point));
  return [Math.round(point[0] * 10) / 10 + 0, Math.round(point[1] * 10) / 10 + 0];
}

const WALL_PULL = 0.3;

/** The middle of a figure. On squares, one of even width stands on a corner. */
export function standAt(grid: Grid, point: Point, size = 1): Pair {
  if (grid.kind !== "square" || size % 2 !== 0) return spotAt(grid, point);
  return pair(nearest(grid.corners(grid.cellAt(point)), point));
}

/**
 * Where a wall ends. It joins another that is near, at an end or along it, so that no blast leaks
 * between them. Otherwise it ends on a corner.
 */
export function cornerAt(board: SceneBoard, point: Point): Pair {
  const { grid } = board;
  const isNear = (other: Point): boolean => distance(other, point) <= WALL_PULL;
  const near = board.obstaclesNear(point, WALL_PULL);
  const ends = near.flatMap(({ from, to }) => [from, to]).filter(isNear);
  if (ends.length > 0) return pair(nearest(ends, point));
  const corners = grid.kind === "none" ? [spotAt(grid, point)] : grid.corners(grid.cellAt(point));
  const corner = nearest(corners, point);
  const touched = near.filter((wall) => isNear(nearestOn(wall, point)));
  const joints = touched.map((wall) => nearestOn(wall, corner));
  return pair(joints.length > 0 ? nearest(joints, point) : corner);
}

function nearest(points: readonly Point[], to: Point): Point {
  return points.reduce((a, b) => (distance(b, to) < distance(a, to) ? b : a));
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

export function nearestOn({ from, to }: Pick<Obstacle, "from" | "to">, [x, y]: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return [from[0] + share * dx, from[1] + share * dy];
}

/** The cells on which nothing stands, in rings around a point. */
export function* freeCellsNear({ board, figures }: Layout, point: Point): Generator<Pair, never> {
  const { grid } = board;
  const taken = new Set(figures.map(({ at }) => cellKey(grid, at)));
  for (let ring = 0; ; ring++)
    for (let down = -ring; down <= ring; down++)
      for (let right = -ring; right <= ring; right++) {
        if (Math.max(Math.abs(right), Math.abs(down)) < ring) continue;
        const cell = neighbour(grid, point, [right, down]);
        if (!taken.has(cellKey(grid, cell)) && !board.obstacleAt(cell)) yield pair(cell);
      }
}
