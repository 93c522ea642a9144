import type { Obstacle } from "./obstacle.js";
import { type Point, TOLERANCE, within } from "./point.js";

/** A rectangle of raised or sunken ground. `from` is its top left corner, and `elevation` is in cells. */
export interface Ground {
  readonly id?: string | undefined;
  readonly from: Point;
  readonly to: Point;
  readonly elevation: number;
}

/** Far enough from an edge to be on one side of it, float noise aside. */
const BESIDE = 2 * TOLERANCE;

/** The rectangle that makes the surface at a point which is on no edge. A later one wins. */
function surfaceAt(ground: readonly Ground[], x: number, y: number): Ground | undefined {
  return ground.findLast(({ from, to }) => x > from[0] && x < to[0] && y > from[1] && y < to[1]);
}

/** A point on an edge is on the higher ground. */
export function elevationAt(ground: readonly Ground[], [x, y]: Point): number {
  if (ground.length === 0) return 0;
  const beside = (right: number, down: number): number =>
    surfaceAt(ground, x + right * BESIDE, y + down * BESIDE)?.elevation ?? 0;
  return Math.max(beside(-1, -1), beside(1, -1), beside(-1, 1), beside(1, 1));
}

/** Every stretch along which the ground steps up or down, each once. */
export function edgesOf(ground: readonly Ground[]): Obstacle[] {
  return ([0, 1] as const).flatMap((axis) =>
    boundsOf(ground, axis).flatMap((line) => edgesOn(ground, axis, line)),
  );
}

function boundsOf(ground: readonly Ground[], axis: 0 | 1): number[] {
  const bounds = ground.flatMap(({ from, to }) => [from[axis], to[axis]]);
  return [...new Set(bounds)].sort((a, b) => a - b);
}

/** The edges on the line along which the coordinate `axis` is `line`. */
function edgesOn(ground: readonly Ground[], axis: 0 | 1, line: number): Obstacle[] {
  const near = ground.filter(({ from, to }) => from[axis] <= line && line <= to[axis]);
  const point = (across: number, along: number): Point =>
    axis === 0 ? [across, along] : [along, across];
  const cuts = boundsOf(near, axis === 0 ? 1 : 0);
  return cuts.slice(1).flatMap((end, i): Obstacle[] => {
    const start = cuts[i] as number;
    const sides = [-BESIDE, BESIDE].map((side) =>
      surfaceAt(near, ...point(line + side, (start + end) / 2)),
    );
    const levels = sides.map((side) => side?.elevation ?? 0);
    const [low, high] = [Math.min(...levels), Math.max(...levels)];
    if (within(high, low)) return [];
    const edge = { of: near.findLast((one) => sides.includes(one))?.id, low, high };
    return [{ kind: "solid", from: point(line, start), to: point(line, end), open: false, edge }];
  });
}
