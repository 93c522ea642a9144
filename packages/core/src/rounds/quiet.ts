import { sameValue } from "../json.js";
import type { World, WorldFigure } from "../runner/world.js";
import { aged, nextDue } from "./round-end.js";

/**
 * A round with no dice that left every figure as it was will be repeated by the next, and the next,
 * so that eighty seconds of smoke need not cost eighty rounds. This gives the world shortly before
 * the first round that may differ, which is then played as usual. No round from `limit` on is skipped.
 */
export function skipRepeats(before: World, after: World, limit: number): World {
  if (before.clouds.length !== after.clouds.length) return after;
  let differs = Math.min(limit, nextDue(after));
  for (const { left } of after.clouds) differs = Math.min(differs, after.round + left - 1);
  for (const [place, figure] of after.figures.entries())
    differs = Math.min(differs, steadyUntil(before.figures[place] as WorldFigure, figure));
  const rounds = differs - 1 - after.round;
  if (!(rounds > 0 && Number.isFinite(rounds))) return after;
  return {
    ...after,
    round: after.round + rounds,
    clouds: after.clouds.map((cloud) => aged(cloud, rounds)),
    figures: after.figures.map((figure, place) =>
      renewed(before.figures[place] as WorldFigure, figure, rounds),
    ),
  };
}

/** The first round in which a figure may change, other than by having a condition renewed. */
function steadyUntil(before: WorldFigure, after: WorldFigure): number {
  const [was, is] = [before.state.conditions, after.state.conditions];
  if (was.length !== is.length) return 0;
  let until = Infinity;
  const conditions = is.map((condition, i) => {
    if (condition.until === undefined) return condition;
    if (condition.until - 1 === was[i]?.until) return { ...condition, until: was[i].until };
    until = Math.min(until, condition.until);
    return condition;
  });
  return before === after || sameValue(before, { ...after, state: { ...after.state, conditions } })
    ? until
    : 0;
}

function renewed(before: WorldFigure, after: WorldFigure, rounds: number): WorldFigure {
  if (before === after) return after;
  const conditions = after.state.conditions.map((condition, i) =>
    condition.until === undefined || condition.until === before.state.conditions[i]?.until
      ? condition
      : { ...condition, until: condition.until + rounds },
  );
  return { ...after, state: { ...after.state, conditions } };
}
