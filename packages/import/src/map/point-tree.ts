import { distance, type Point } from "@lobber/core";

interface Placed {
  readonly at: Point;
}

/**
 * Points in nested circles. A search by bounding box would meet half the map for each long diagonal
 * wall; this one follows the wall.
 */
export interface PointTree<P extends Placed> {
  readonly centre: Point;
  readonly radius: number;
  readonly halves: readonly PointTree<P>[];
  readonly points: readonly P[];
}

const LEAF = 8;

/** No two of the points may be the same. */
export function treeOf<P extends Placed>(points: readonly P[]): PointTree<P> {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { at } of points) {
    left = Math.min(left, at[0]);
    right = Math.max(right, at[0]);
    top = Math.min(top, at[1]);
    bottom = Math.max(bottom, at[1]);
  }
  const centre: Point = [(left + right) / 2, (top + bottom) / 2];
  const radius = distance(centre, [left, top]);
  if (points.length <= LEAF) return { centre, radius, halves: [], points };
  const axis = right - left > bottom - top ? 0 : 1;
  const halves: [P[], P[]] = [[], []];
  for (const point of points) halves[point.at[axis] < centre[axis] ? 0 : 1].push(point);
  return { centre, radius, halves: halves.map(treeOf), points: [] };
}

/** Tells `meet` of each point within `reach` of a segment, and gives the number of steps taken. */
export function visitNear<P extends Placed>(
  tree: PointTree<P>,
  from: Point,
  to: Point,
  reach: number,
  meet: (point: P) => void,
): number {
  if (gapTo(tree.centre, from, to) > tree.radius + reach) return 1;
  let steps = 1 + tree.points.length;
  for (const point of tree.points) if (gapTo(point.at, from, to) <= reach) meet(point);
  for (const half of tree.halves) steps += visitNear(half, from, to, reach, meet);
  return steps;
}

/** How much of the way along a segment its nearest point to another is. */
function shareOf(point: Point, from: Point, to: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return Math.max(0, Math.min(1, along));
}

export function nearestOn(point: Point, from: Point, to: Point): Point {
  const share = shareOf(point, from, to);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/** The distance to `nearestOn`, with no point built, since it is asked millions of times. */
export function gapTo(point: Point, from: Point, to: Point): number {
  const share = shareOf(point, from, to);
  const dx = from[0] + share * (to[0] - from[0]) - point[0];
  const dy = from[1] + share * (to[1] - from[1]) - point[1];
  return Math.sqrt(dx * dx + dy * dy);
}
