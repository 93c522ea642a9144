import type { Point } from "./point.js";

/**
 * A grenade's flight, a blast (and sight), a walk, or a grenade that is `rolling` along the ground
 * and so passes over nothing. Each is stopped by different obstacles.
 */
export type LineKind = "grenade" | "blast" | "walking" | "rolling";

/** A wall of the scene, an outer face of a solid cell, or an edge of the ground. */
export interface Obstacle<WallStats = unknown> {
  readonly id?: string | undefined;
  readonly kind: "wall" | "door" | "window" | "low" | "solid";
  readonly from: Point;
  readonly to: Point;
  /** True for one that is broken, too. */
  readonly open: boolean;
  /** Its place in the scene's `walls`. A wall with an opening in it is several obstacles. */
  readonly wall?: number | undefined;
  readonly damage?: number | undefined;
  readonly broken?: boolean | undefined;
  /** What the wall gives under `rules.<id>`, if anything. */
  readonly stats?: WallStats | undefined;
  /** For a wall that has a top: its height in cells, above the higher ground at its foot. */
  readonly height?: number | undefined;
  /** For an edge of the ground, which is `solid`: the elevations of its two sides, and its rectangle's id. */
  readonly edge?:
    | { readonly of: string | undefined; readonly low: number; readonly high: number }
    | undefined;
}

export interface Crossing<WallStats = unknown> {
  readonly obstacle: Obstacle<WallStats>;
  /** In cells from the start of the line. */
  readonly along: number;
}

/** Whether an obstacle stops a kind of line that does not pass over it. */
export function blocks(obstacle: Obstacle, kind: LineKind): boolean {
  if (obstacle.broken) return false;
  if (obstacle.kind === "low") return kind === "walking";
  if (obstacle.kind === "window") return obstacle.open ? kind === "walking" : kind !== "blast";
  return !obstacle.open;
}
