import { type Counter, hasCondition, LobberError, parseDice, rollDamage } from "@lobber/core";
import { totalRange } from "@lobber/core/dice";
import { own } from "@lobber/core/json";
import { compileFormula } from "../formula/compile.js";
import { floored } from "../formula/dice.js";
import { withNames } from "../formula/scope.js";
import type { Run, Scope } from "../formula/types.js";
import { whole } from "../formula/value.js";
import { FILE_LIMITS } from "../limits.js";
import { type Keys, keysOf, mistake, type Written } from "../mistake.js";
import type { ConditionRules, Step } from "../schema.js";
import { type Harm, rolling, type Situation } from "../situation.js";
import { capitalised, inWords } from "../words.js";
import { counterOf } from "./names.js";
import type { Strike } from "./outcome.js";
import { compileSteps } from "./steps.js";
import { type Action, type Setting, setCounter } from "./verbs.js";

// What a condition deals each round is kept as its detail, so that results show it: "2d6". One that
// stacks has a detail for each time that it was given: "1d4", "1d6 #2".

export type Conditions = Readonly<Record<string, Written<ConditionRules>>>;

/** Set while a figure is in a cloud, for conditions that last until it leaves. */
const IN_CLOUD = "inCloud";

const slotOf = (detail: string): number => Number(/ #(\d+)$/.exec(detail)?.[1] ?? 1);
const diceOf = (detail: string): string => detail.replace(/ #\d+$/, "");

function triesCounter(name: string, slot: number): string {
  return `${name.replace(/-+(.)/g, (_, letter: string) => letter.toUpperCase())}Tries${slot > 1 ? slot : ""}`;
}

export function countersOf(conditions: Conditions): Record<string, Counter> {
  const counters: Record<string, Counter> = {};
  for (const [name, { value }] of Object.entries(conditions)) {
    if (value.afterCloud !== undefined)
      counters[IN_CLOUD] = {
        description: "1 if it has been in a cloud this round",
        resets: "round",
      };
    const slots = value.eachRound === undefined ? 0 : value.stacks ? FILE_LIMITS.stacks : 1;
    for (let slot = 1; slot <= slots; slot++)
      counters[triesCounter(name, slot)] = {
        description: `The rounds that ${name}${slot > 1 ? ` #${slot}` : ""} has run`,
      };
  }
  return counters;
}

/** A condition's details as the steps so far have left them, or undefined if the figure is free of it. */
function detailsOf({ self, harm }: Situation, name: string): string[] | undefined {
  const had = harm.ends?.includes(name) ? [] : (self?.state.conditions ?? []);
  const all = [...had, ...(harm.gains ?? [])].filter((condition) => condition.name === name);
  return all.length === 0 ? undefined : all.flatMap(({ details = [] }) => details);
}

function gain(harm: Harm, name: string, rounds?: number, details: string[] = []): void {
  const condition = {
    name,
    ...(rounds !== undefined && { rounds: rounds - 1 }),
    ...(details.length > 0 && { details }),
  };
  harm.gains = [...(harm.gains ?? []), condition];
}

function end(harm: Harm, name: string): void {
  harm.ends = [...(harm.ends ?? []), name];
  if (harm.gains) harm.gains = harm.gains.filter((condition) => condition.name !== name);
}

/** The mean of a detail's dice. A scene may give any text as a detail, which then counts for nothing. */
function meanOf(detail: string): number | undefined {
  if (!/\d/.test(detail)) return undefined;
  try {
    const spec = parseDice(diceOf(detail));
    const [lowest, highest] = totalRange({
      ...spec,
      terms: spec.terms.map((term) => ({ ...term, explodesOn: undefined })),
    });
    return ((lowest + highest) / 2 + spec.add) * spec.times;
  } catch (error) {
    if (error instanceof LobberError) return undefined;
    throw error;
  }
}

/** Dice and an add, as notation that is rolled later. */
function compileNotation(
  written: Written<string>,
  times: Written<string> | undefined,
  scope: Scope,
): Run<string> {
  const { dice, rest } = compileFormula(written, scope);
  const multiplier = times && whole(compileFormula(times, scope));
  return (now) => {
    const [rolled, add] = [dice?.(rolling(now, "Damage", true)), Math.floor(rest(now))];
    const by = floored(multiplier?.(now) ?? 1);
    if (!rolled || by === 0) return String(floored(add * by));
    return `${rolled}${add > 0 ? "+" : ""}${add || ""}${by === 1 ? "" : `x${by}`}`;
  };
}

/** The step that gives a condition. Unless it stacks, the one that deals more on average stays. */
export function compileGiving(keys: Keys<Step>, scope: Scope, conditions: Conditions): Action {
  const { value: name } = keys("condition") as Written<string>;
  const rules = own(conditions, name)?.value;
  const [lasting, dealing, times] = [keys("rounds"), keys("damage"), keys("times")];
  if (times && !dealing) mistake(times, "needs a damage to multiply");
  if (dealing && rules?.damage === undefined)
    mistake(dealing, `needs ${name} under conditions, with the damage that it deals by default`);
  if (lasting && rules?.stacks)
    mistake(lasting, `cannot be given, since ${name} stacks; end it in its eachRound`);
  const length = lasting && whole(compileFormula(lasting, scope));
  const notation = dealing && compileNotation(dealing, times, scope);
  const label = `Rounds ${inWords(name)}`;
  const restart = (now: Situation, slot: number): void => {
    if (rules?.eachRound !== undefined && counterOf(now, triesCounter(name, slot)) !== 0)
      setCounter(now, triesCounter(name, slot), 0);
  };

  return (now) => {
    const rounds = length && floored(length(rolling(now, label, true)));
    if (rounds === 0) return;
    const [detail, details] = [notation?.(now), detailsOf(now, name)];
    if (rules?.stacks) {
      const used = details?.length === 0 ? [1] : (details ?? []).map(slotOf);
      let slot = 1;
      while (used.includes(slot)) slot++;
      if (slot > FILE_LIMITS.stacks)
        return now.log?.note(`It is ${name} ${used.length} times over already.`);
      restart(now, slot);
      const first = details?.length === 0 ? [name] : [];
      return gain(now.harm, name, undefined, [
        ...first,
        `${detail ?? name}${slot > 1 ? ` #${slot}` : ""}`,
      ]);
    }
    const strongest = Math.max(0, ...(details ?? []).map((old) => meanOf(old) ?? 0));
    const replaces = detail !== undefined && (meanOf(detail) ?? 0) > strongest;
    if (replaces && details) end(now.harm, name);
    if (replaces || !details) restart(now, 1);
    if (replaces) now.log?.note(`${capitalised(name)} will deal ${detail} a round.`);
    gain(now.harm, name, rounds, replaces ? [detail] : []);
  };
}

/** What one condition does as a round ends. Its damage and its steps need a `wait`. */
export function compileUpkeep(
  name: string,
  written: Written<ConditionRules>,
  outer: Scope,
  setting: Setting,
  strike: Strike,
): (now: Situation, waited: boolean) => void {
  const keys = keysOf(written);
  const scope = withNames(outer, { tries: () => ({ rest: ({ harm }) => harm.tries ?? 0 }) });
  const [damage, eachRound, afterCloud] = [keys("damage"), keys("eachRound"), keys("afterCloud")];
  const usual = damage && compileNotation(damage, undefined, scope);
  const steps = compileSteps(eachRound, scope, { ...setting, isCondition: true });
  const lingering = afterCloud && whole(compileFormula(afterCloud, scope));
  const label = capitalised(inWords(name));

  /** Whether it goes on. */
  const run = (now: Situation, detail: string): boolean => {
    const { harm } = now;
    const counter = triesCounter(
      name,
      Math.min(slotOf(detail), written.value.stacks ? FILE_LIMITS.stacks : 1) || 1,
    );
    harm.tries = eachRound ? counterOf(now, counter) : 0;
    harm.ended = false;
    now.type = written.value.type;
    strike(now, () => {
      const notation = meanOf(detail) === undefined ? usual?.(now) : usual && diceOf(detail);
      if (notation) harm.damage = floored(rollDamage(notation, now, label));
      if (notation && !notation.includes("d")) now.log?.note(`${label} deals ${harm.damage}.`);
      steps(now);
    });
    if (eachRound) setCounter(now, counter, harm.ended ? 0 : harm.tries + 1);
    return !harm.ended;
  };

  return (now, waited) => {
    const { self, harm } = now;
    const details = self && hasCondition(self, name) ? detailsOf(now, name) : undefined;
    if (details === undefined) return;
    if (waited && (usual || eachRound)) {
      const all =
        details.length === 0
          ? [name]
          : written.value.stacks
            ? details.toSorted((a, b) => slotOf(a) - slotOf(b))
            : details.slice(0, 1);
      const left = all.filter((detail) => harm.outcome === "dead" || run(now, detail));
      if (left.length < all.length) end(harm, name);
      if (left.length === 0) return;
      if (left.length < all.length) gain(harm, name, undefined, left);
    }
    const isOpen = self?.state.conditions.some(
      (each) => each.name === name && each.until === undefined,
    );
    if (!lingering || !isOpen || counterOf(now, IN_CLOUD) !== 0) return;
    const rounds = floored(lingering(rolling(now, `Rounds still ${inWords(name)}`)));
    end(harm, name);
    if (rounds > 0) gain(harm, name, rounds, details);
  };
}

/** A figure in a cloud keeps the conditions that last until it leaves. */
export function stayInCloud(now: Situation, names: readonly string[]): void {
  setCounter(now, IN_CLOUD, 1);
  for (const { name, until } of now.self?.state.conditions ?? [])
    if (until !== undefined && names.includes(name)) gain(now.harm, name);
}
