import { type Effect, formatNumber, isOut, type Outcome } from "@lobber/core";
import { compileCertain } from "../formula/compile.js";
import { parseFormula } from "../formula/parse.js";
import { meaningOf, withNames } from "../formula/scope.js";
import type { Run, Scope } from "../formula/types.js";
import { type Keys, mistake, type Written } from "../mistake.js";
import { type Situation, unmarked } from "../situation.js";
import type { FileTypes } from "../types.js";
import { capitalised, inWords, namesIn } from "../words.js";
import { type Action, worsen } from "./verbs.js";

/** Deals one blow by some steps, and judges what it comes to. */
export type Strike = (now: Situation, steps: Action) => void;

/** A test of all the damage taken, which says why when it holds. */
export function compileVerdict(
  written: Written<string>,
  verdict: string,
  outer: Scope,
): Run<boolean> {
  const scope = withNames(outer, { damage: (inner) => meaningOf("total", inner) });
  const holds = compileCertain(written, scope);
  const known = new Set(scope.names.flatMap((names) => Object.keys(names)));
  const shown = [...new Set(namesIn(parseFormula(written)))]
    .filter((name) => known.has(name))
    .map((name) => ({ name, value: meaningOf(name, scope) }))
    .filter(({ value }) => !value.choices);
  return (now) => {
    if (holds(now) === 0) return false;
    if (now.log === undefined) return true;
    const quiet = { ...now, assume: unmarked };
    const values = shown
      .map(({ name, value }) => [inWords(name), value.rest(quiet)] as const)
      .filter(([, value]) => value !== 0)
      .map(([name, value]) => `${name} ${formatNumber(value)}`);
    if (values.length > 0)
      now.log.note(`${capitalised(verdict)}, with ${values.join(", ")}.`, written.value);
    return true;
  };
}

/** `hp <= 0` would never hold, since damage counts up and leaves the stat as it is. */
export function checkCountsUp(verdict: Written<string>, stats: readonly { name: string }[]): void {
  const stat = /^(\w+) *(?:<=?|≤|==?|is) *(?:0|[-−] *\w+)$/.exec(verdict.value)?.[1];
  if (stats.some(({ name }) => name === stat))
    mistake(verdict, `${stat} never goes down; damage counts up. Write it like damage >= ${stat}`);
}

export function compileOutcome(
  keys: Keys<{ down?: string | undefined; dead?: string | undefined }>,
  scope: Scope,
): Run<Outcome | undefined> {
  const [isDead, isDown] = (["dead", "down"] as const).map((key) => {
    const written = keys(key);
    return written && compileVerdict(written, key, scope);
  });
  return (now) => {
    if (isDead?.(now)) return "dead";
    // The log does not say that a figure is down if it was out already.
    const isOld = now.log && isOut(now.harm.outcome ?? now.self?.state.outcome ?? "unharmed");
    return isDown?.(isOld ? { ...now, log: undefined } : now) ? "down" : undefined;
  };
}

export function strikeWith(injury: Action, judge: Run<Outcome | undefined>): Strike {
  return (now, steps) => {
    const { harm } = now;
    steps(now);
    harm.stopped = false;
    if (harm.damage === 0) return;
    injury(now);
    harm.stopped = false;
    const outcome = harm.damage > 0 ? judge(now) : undefined;
    if (outcome) worsen(now, outcome);
    harm.earlier += harm.damage;
    harm.damage = 0;
  };
}

/** All that the blows have done, as the engine takes it. */
export function effectOf({ self, harm }: Situation): Effect<FileTypes> | undefined {
  const { outcome, gains, ends, counters, prone, pushed } = harm;
  const damage = Math.round(harm.earlier - (self?.state.damage ?? 0));
  if (damage === 0 && !(outcome || gains || ends || counters || prone || pushed)) return undefined;
  return {
    damage,
    outcome,
    conditions: gains,
    ends,
    counters,
    posture: prone ? "prone" : undefined,
    move: pushed || undefined,
  };
}
