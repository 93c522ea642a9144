import type { Effect } from "../blast/rule.js";
import { changed } from "../json.js";
import { type Condition, OUTCOMES, type Outcome } from "../ruleset/figure.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import type { WorldFigure, WorldState } from "./world.js";

export const UNTOUCHED: WorldState = {
  outcome: "unharmed",
  damage: 0,
  conditions: [],
  counters: {},
  had: [],
  later: [],
};

/** An outcome's place in OUTCOMES. Odds ask this so often that a search shows in the profile. */
export function rankOf(outcome: Outcome): number {
  switch (outcome) {
    case "unharmed":
      return 0;
    case "hindered":
      return 1;
    case "wounded":
      return 2;
    case "down":
      return 3;
    case "dead":
      return 4;
  }
}

export function worse(a: Outcome, b: Outcome): Outcome {
  return rankOf(a) > rankOf(b) ? a : b;
}

/** The outcome that damage and conditions imply by themselves. */
export function impliedOutcome(damage: number, conditions: number): Outcome {
  if (damage > 0) return "wounded";
  return conditions > 0 ? "hindered" : "unharmed";
}

/** The outcome to report: a condition counts even if it has lapsed since. */
export function reportedOutcome(status: WorldState): Outcome {
  return status.outcome === "unharmed" && status.had.length > 0 ? "hindered" : status.outcome;
}

/** The rank of the outcome that an effect leaves. */
export function rankAfter(before: Outcome, { damage = 0, conditions, outcome }: Effect): number {
  const given = outcome === undefined ? 0 : rankOf(outcome);
  return Math.max(rankOf(before), given, rankOf(impliedOutcome(damage, conditions?.length ?? 0)));
}

export function withName(had: readonly string[], name: string): readonly string[] {
  return had.includes(name)
    ? had
    : inserted(
        had,
        name,
        had.findIndex((other) => other > name),
      );
}

/** Lists are kept in order, so that equal states look alike. A place of −1 is the end. */
function inserted<V>(list: readonly V[], entry: V, place: number): V[] {
  return place < 0 ? [...list, entry] : list.toSpliced(place, 0, entry);
}

/** `order` is that of the grenade that caused the effect. */
export function applyEffect(
  figure: WorldFigure,
  effect: Effect,
  round: number,
  order: number,
): WorldFigure {
  const { state } = figure;
  let { conditions, had, later } = state;
  const { ends } = effect;
  if (ends) conditions = conditions.filter(({ name }) => !ends.includes(name));
  const before =
    conditions.length < state.conditions.length
      ? outcomeWith(state.outcome, conditions)
      : state.outcome;
  for (const { name, rounds, details } of effect.conditions ?? []) {
    conditions = withCondition(
      conditions,
      name,
      rounds === undefined ? Infinity : round + rounds,
      details,
    );
    had = withName(had, name);
  }
  for (const { rounds, exposure, early } of effect.later ?? [])
    later = [...later, { round: round + rounds, order, exposure, ...(early && { early }) }];
  const damage = effect.damage ?? 0;
  const outcome = OUTCOMES[rankAfter(before, effect)] as Outcome;
  const counters = effect.counters ? { ...state.counters, ...effect.counters } : state.counters;
  return changed(figure, {
    posture: (figure.flying ? undefined : effect.posture) ?? figure.posture,
    state: {
      outcome,
      damage: state.damage + damage,
      conditions,
      counters,
      had,
      later: outcome === "dead" ? [] : later,
    },
  });
}

/** A condition given again lasts as long as the longer of the two, and has the details of both. */
function withCondition(
  conditions: readonly Condition[],
  name: string,
  lasts: number,
  given: readonly string[] = [],
): readonly Condition[] {
  const old = conditions.find((condition) => condition.name === name);
  const until = old ? Math.max(old.until ?? Infinity, lasts) : lasts;
  const details = given.reduce(withName, old?.details ?? []);
  if (old && (old.until ?? Infinity) === until && details.length === (old.details?.length ?? 0))
    return conditions;
  const added: { -readonly [K in keyof Condition]: Condition[K] } = { name };
  if (until < Infinity) added.until = until;
  if (details.length > 0) added.details = details;
  const others = old ? conditions.filter((condition) => condition !== old) : conditions;
  return inserted(
    others,
    added,
    others.findIndex((other) => other.name > name),
  );
}

/** A figure that was only hindered recovers when its last condition goes. */
function outcomeWith(outcome: Outcome, left: readonly Condition[]): Outcome {
  return outcome === "hindered" && left.length === 0 ? "unharmed" : outcome;
}

export function mayLapse({ state }: WorldFigure): boolean {
  return state.conditions.length > 0 || state.counters !== UNTOUCHED.counters;
}

/** The figure once `round` has ended: conditions lapse, and counters that last a round reset. */
export function lapse(figure: WorldFigure, round: number, ruleset: Ruleset): WorldFigure {
  const { state } = resetCounters(figure, "round", ruleset);
  const conditions = state.conditions.filter(({ until }) => until === undefined || until > round);
  if (conditions.length === state.conditions.length)
    return state === figure.state ? figure : changed(figure, { state });
  const { damage, counters, had, later } = state;
  const outcome = outcomeWith(state.outcome, conditions);
  return changed(figure, { state: { outcome, damage, conditions, counters, had, later } });
}

export function resetCounters(
  figure: WorldFigure,
  cause: "round" | "reload",
  ruleset: Ruleset,
): WorldFigure {
  if (figure.state.counters === UNTOUCHED.counters) return figure;
  const all = Object.entries(figure.state.counters);
  const left = all.filter(([name]) => ruleset.counters?.[name]?.resets !== cause);
  if (left.length === all.length) return figure;
  return changed(figure, { state: { ...figure.state, counters: Object.fromEntries(left) } });
}
