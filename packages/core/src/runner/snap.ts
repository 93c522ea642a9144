import { badInput } from "../errors.js";
import { formatPoint } from "../format.js";
import { standingAt } from "../geometry/corners.js";
import { advance, distance, kept, type Point, samePoint } from "../geometry/point.js";
import type { SceneBoard } from "../geometry/scene-board.js";
import { guarded } from "./guard.js";
import type { Rules } from "./world.js";

/**
 * Where a ruleset takes a point to be. If a wall runs through that very spot, no line would reach it,
 * so the nearest free one on the point's own side stands in.
 */
export function snap({ ruleset }: Rules, board: SceneBoard, point: Point): Point {
  if (ruleset.snap === undefined) return point;
  // With every door shut, so that a figure snaps alike before and after a saved game has opened one.
  const snapped = (near: Point): Point =>
    kept(guarded(ruleset, "snap", () => ruleset.snap?.(near, board.allShut) as Point));
  const spot = snapped(point);
  if (!board.obstacleAt(spot)) return spot;
  const [nearest] = board.grid.sides
    .map((side) => snapped(advance(spot, side, 1)))
    .filter((other) => !board.obstacleAt(other) && board.isClear("rolling", point, other))
    .sort((a, b) => distance(point, a) - distance(point, b));
  if (nearest) return nearest;
  throw badInput(
    "on-obstacle",
    `${ruleset.meta.title} takes ${formatPoint(point)} to be ${formatPoint(spot)}, which is on a wall; move it clear`,
  );
}

/** Where a figure ends that a rule moves to a point. A ruleset that counts squares keeps it on its square. */
export function footing(
  rules: Rules,
  board: SceneBoard,
  size: number | undefined,
  point: Point,
): Point {
  const corner = standingAt(board, size, point);
  return corner === point || samePoint(snap(rules, board, corner), corner) ? corner : point;
}
