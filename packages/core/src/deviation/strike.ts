import { direction, distance, kept, type Point } from "../geometry/point.js";
import { boardFor } from "../runner/context.js";
import { snap } from "../runner/snap.js";
import type { Grenade, Rules, Run, World } from "../runner/world.js";

// Every source scatters a miss from the aim point, so a miss at a bunker's slit still lands inside.
// A scene may choose that it strikes the wall instead.

const mayStrike = ({ ruleset }: Rules): boolean =>
  ruleset.deviation !== undefined && !ruleset.bounces;

export function strikes(rules: Rules): boolean {
  return rules.misses === "strike" && mayStrike(rules);
}

/** Says that the choice exists, unless the scene has made it. */
export function offerStrike({ rules, log, onWarning }: Run): void {
  if (rules.misses !== undefined || !mayStrike(rules)) return;
  const text =
    "A miss scatters from the aim point, even past a wall. With the scene's misses: strike, the wall stops it.";
  log?.note(text);
  onWarning?.(text);
}

/** Where a miss ends that would have come to rest at `end`. */
export function struck({ rules, log }: Run, world: World, grenade: Grenade, end: Point): Point {
  const { from } = grenade;
  const board = boardFor(world, grenade);
  if (!strikes(rules) || board.isClear("grenade", from, end)) return end;
  log?.takeWaypoints();
  log?.via(from);
  log?.note("The thrower has no line to there, so it strikes the wall on its way.");
  return snap(
    rules,
    world.board,
    kept(board.slide("grenade", from, direction(from, end), distance(from, end))),
  );
}
