import {
  advance,
  direction,
  distance,
  type Grid,
  type Obstacle,
  type Point,
  type SceneWall,
} from "@lobber/core";
import {
  columnAndRow,
  type Layout,
  nearestOn,
  reported,
  type SceneBoard,
} from "@lobber/core/geometry";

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

/** The middle of a figure. On squares, one of even width stands on a corner. */
export function standAt(grid: Grid, point: Point, size = 1): Pair {
  if (grid.kind !== "square" || size % 2 !== 0) return spotAt(grid, point);
  return cornerAt(grid, point);
}

export const gapTo = ({ from, to }: Obstacle, point: Point): number =>
  distance(nearestOn(from, to, point), point);

/** The walls and solid faces within `reach` of a point, nearest first. */
function wallsNear(board: SceneBoard, point: Point, reach: number): Obstacle[] {
  const near = board.obstaclesNear(point, reach).filter((wall) => gapTo(wall, point) <= reach);
  return near.sort((a, b) => gapTo(a, point) - gapTo(b, point));
}

/** The corner of a cell that is nearest to a point. */
export function cornerAt(grid: Grid, point: Point): Pair {
  if (grid.kind === "none") return spotAt(grid, point);
  return pair(nearest(grid.corners(grid.cellAt(point)), point));
}

/**
 * Where a wall ends. It joins another that is within `reach`, at an end or along it, so that no blast
 * leaks between them. Otherwise it ends on a corner.
 */
export function wallEndAt(board: SceneBoard, point: Point, reach: number): Pair {
  const corner = cornerAt(board.grid, point);
  const near = wallsNear(board, point, reach);
  // Where a finger covers several cells, the end of a wall must not swallow the next corner.
  const ends = near
    .flatMap(({ from, to }) => [from, to])
    .filter((end) => distance(end, point) <= Math.min(reach, 0.5));
  const joints = ends.length > 0 ? ends : near.map(({ from, to }) => nearestOn(from, to, corner));
  return joints.length > 0 ? pair(nearest(joints, point)) : corner;
}

/** How far from a wall a charge lies, in cells. A point on the wall itself would be on neither side. */
const CHARGE_GAP = 0.1;

/** Against a wall, if a point is within `reach` of one and nearer to it than to the middle of a cell. */
export function againstWall(board: SceneBoard, point: Point, reach: number): Pair | undefined {
  const middle = board.grid.cellAt(point);
  const [wall] = wallsNear(board, point, Math.min(reach, distance(point, middle)));
  if (wall === undefined) return undefined;
  const foot = nearestOn(wall.from, wall.to, point);
  const away = direction(foot, point, direction(foot, middle));
  return pair(reported(advance(foot, away, CHARGE_GAP)));
}

function nearest(points: readonly Point[], to: Point): Point {
  return points.reduce((a, b) => (distance(b, to) < distance(a, to) ? b : a));
}

export function neighbour(grid: Grid, point: Point, [right, down]: Point): Point {
  const [column, row] = columnAndRow(grid, point);
  return grid.centreOf(column + right, row + down);
}

export function cellKey(grid: Grid, point: Point): string {
  return reported(grid.cellAt(point)).join();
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
