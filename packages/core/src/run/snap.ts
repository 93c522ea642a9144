import { badInput } from "../errors.js";
import { formatPoint } from "../format.js";
import type { SceneBoard } from "../geometry/board.js";
import { advance, distance, kept, type Point } from "../geometry/point.js";
import { guarded, inspectPoint } from "./guard.js";
import type { Rules } from "./world.js";

/**
 * Where a ruleset takes a point to be. If a wall runs through that very spot, no line would reach it,
 * so the nearest free one on the point's own side stands in.
 */
export function snap({ ruleset }: Rules, board: SceneBoard, point: Point): Point {
  if (ruleset.snap === undefined) return point;
  // With every door shut, so that a figure snaps alike before and after a saved game has opened one.
  const snapped = (near: Point): Point =>
    kept(
      guarded(ruleset, "snap", () => ruleset.snap?.(near, board.allShut) as Point, inspectPoint),
    );
  const spot = snapped(point);
  if (!board.obstacleAt(spot)) return spot;
  const [nearest] = board.grid.sides
    .map((side) => snapped(advance(spot, side, 1)))
    .filter((other) => !board.obstacleAt(other) && board.isClear("grenade", point, other))
    .sort((a, b) => distance(point, a) - distance(point, b));
  if (nearest) return nearest;
  throw badInput(
    "on-obstacle",
    `${ruleset.meta.title} takes ${formatPoint(point)} to be ${formatPoint(spot)}, which is on a wall; move it clear`,
  );
}
