import { looseName } from "../files/read/suggest.js";
import { own } from "../json.js";
import type { FilledState } from "../scene/schema.js";
import { guarded } from "./guard.js";
import { impliedOutcome, withName, worse } from "./status.js";
import type { Rules, WorldFigure, WorldState } from "./world.js";

/** Replaces the parts of a figure's state that a scene gives. An outcome that is not given follows from the rest. */
export function withState(
  figure: WorldFigure,
  given: FilledState,
  { ruleset, options }: Rules,
): WorldFigure {
  const before = figure.state;
  const spelt = (name: string): string =>
    ruleset.conditions?.find((known) => looseName(known) === looseName(name)) ?? name;
  const conditions =
    given.conditions?.map((condition) =>
      typeof condition === "string"
        ? { name: spelt(condition) }
        : { ...condition, name: spelt(condition.name) },
    ) ?? before.conditions;
  const damage = given.damage ?? before.damage;
  const healed =
    before.outcome === "hindered" || (before.outcome === "wounded" && given.damage === 0);
  const state: WorldState = {
    outcome: worse(healed ? "unharmed" : before.outcome, impliedOutcome(damage, conditions.length)),
    damage,
    conditions,
    counters: {
      ...before.counters,
      ...(own(given.rules, ruleset.meta.id) as WorldState["counters"] | undefined),
    },
    had: conditions.reduce((had, { name }) => withName(had, name), before.had),
    later: given.later ?? before.later,
  };
  const judged = guarded(ruleset, "judge", () => ruleset.judge?.({ ...figure, state }, options));
  return {
    ...figure,
    state: { ...state, outcome: given.outcome ?? worse(state.outcome, judged ?? "unharmed") },
  };
}
