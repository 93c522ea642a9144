import {
  type Check,
  type Checked,
  check,
  checkPool,
  checkWithMargin,
  type Degree,
  type Modifier,
  type Natural,
} from "@lobber/core";
import {
  checkIsAmount,
  compileCertain,
  compileFormula,
  compileNumber,
} from "../formula/compile.js";
import { type Formula, parseFormula } from "../formula/parse.js";
import { type Names, type Scope, withNames } from "../formula/scope.js";
import { type Run, sum, type Value, whole } from "../formula/value.js";
import { type Keys, keysOf, mistake, type Written } from "../mistake.js";
import type { CheckRules } from "../schema.js";
import { rolling, type Situation } from "../situation.js";
import { labelOf } from "../words.js";
import { rowsOf } from "./spans.js";

/** A check of the file, ready to roll. */
export interface FileCheck {
  /** `margin`, `natural` and, for a pool, `banes`. Using one makes the check keep it. */
  readonly names: Names;
  rules(now: Situation): Check;
  roll(now: Situation, rules: Check): Degree;
}

interface Part {
  readonly label: string;
  readonly value: Value;
}

/** The keys of a check, from layers of which a later one wins. `needs` and `atMost` replace each other. */
export function goalOf(layers: (Written<CheckRules> | undefined)[]): Keys<CheckRules> {
  const last = layers.findLast(
    (layer) => (layer?.value.needs ?? layer?.value.atMost) !== undefined,
  );
  if (last?.value.needs !== undefined && last.value.atMost !== undefined)
    mistake(last, "takes needs or atMost, and not both");
  return (key) => (key === "needs" || key === "atMost" ? keysOf(last) : keysOf(...layers))(key);
}

export function compileCheck(
  roll: Written<string>,
  keys: Keys<CheckRules>,
  fixed: Pick<Check, "label" | "words">,
  scope: Scope,
  slot: number,
): FileCheck {
  const goal = keys("needs") ?? keys("atMost");
  if (goal === undefined)
    mistake(
      { path: roll.path.slice(0, -1) },
      "must say what the roll has to make, with needs or atMost",
    );
  checkIsAmount(roll);
  const parts = [...partsOf(roll, "target", scope), ...partsOf(keys("bonus"), "target", scope)];
  const dice = parts.map(({ value }) => value).filter((value) => value.dice);
  const notation = dice.length > 0 ? dice.reduce((a, b) => sum(a, b, Number)).dice : undefined;
  if (notation === undefined || dice.reduce((all, { kinds = 0 }) => all + kinds, 0) > 4)
    mistake(
      roll,
      "must add up one to four kinds of dice and any modifiers, such as d20 + attack. Its dice cannot be multiplied, or be inside min or max",
    );
  const modifiers = parts.map(({ label, value }) => ({ label, run: value.rest }));
  const needs = partsOf(goal, "target", scope).map(({ label, value }) => ({
    label,
    run: whole(value),
  }));
  const other = keys("orRoll");
  const otherDice = other && compileFormula(other, scope).dice;
  if (other && !otherDice) mistake(other, "must be dice, such as d6");
  const banes = keys("banes");
  if (banes && (other || dice.length > 1 || /!|^[^<>]*$/.test(roll.value)))
    mistake(banes, "needs a roll of one pool that counts its dice, such as (skill)d6>=6");

  let isKept = false;
  const read = (offset: number): Value => ({ rest: ({ rolled }) => rolled[slot + offset] ?? 0 });
  const kept = (offset: number) => (): Value => {
    isKept = true;
    return read(offset);
  };
  const within = withNames(scope, {
    margin: () => read(0),
    natural: () => read(1),
    ...(banes && { banes: () => read(2) }),
  });
  const [critical, fumble, fails] = (["criticalIf", "fumbleIf", "failsIf"] as const).map((key) => {
    const written = keys(key);
    return written && compileCertain(written, within);
  });
  const testOf = (test: Run | undefined, now: Situation): Check["critical"] =>
    test &&
    ((margin, natural, second) => {
      now.rolled[slot] = margin;
      now.rolled[slot + 1] = natural;
      now.rolled[slot + 2] = second;
      return test(now) !== 0;
    });
  const naturals = naturalsOf(keys("naturals"));
  const orLabel = keys("orRollIs")?.value;
  const called = keys("criticalIs")?.value;
  const words = called ? { ...fixed.words, critical: called } : fixed.words;
  const under = keys("atMost") !== undefined;
  const opposed = `${fixed.label}, against`;
  const worked = (list: typeof needs, now: Situation): Modifier[] =>
    list.map(({ label, run }) => ({ label, value: run(now) }));

  return {
    names: { margin: kept(0), natural: kept(1), ...(banes && { banes: kept(2) }) },
    rules: (now) => ({
      label: fixed.label,
      words,
      needs: worked(needs, rolling(now, opposed, true)),
      modifiers: worked(modifiers, rolling(now, fixed.label)),
      dice: notation(now) || "0",
      orDice: otherDice?.(now) || undefined,
      orLabel,
      under,
      naturals,
      critical: testOf(critical, now),
      fumble: testOf(fumble, now),
      fails: testOf(fails, now),
    }),
    roll(now, rules) {
      if (!isKept && !banes) return check(rules, now);
      const isPool = banes && /^\d+d[^!+-]*[<>]=\d+$/.test(rules.dice);
      const result: Checked & { second?: number } = isPool
        ? checkPool(rules, `<=${banes.value}`, now)
        : checkWithMargin(rules, now);
      now.rolled[slot] = result.margin;
      now.rolled[slot + 1] = result.natural;
      now.rolled[slot + 2] = result.second ?? 0;
      return result.degree;
    },
  };
}

/** What a formula adds up, each part with a name for the explanation. */
function partsOf(written: Written<string> | undefined, unnamed: string, scope: Scope): Part[] {
  if (written === undefined) return [];
  const split = (formula: Formula, isTakenOff: boolean): Formula[] => {
    if (formula.kind !== "pair" || (formula.sign !== "+" && formula.sign !== "-"))
      return [isTakenOff ? { kind: "negate", of: formula } : formula];
    return [
      ...split(formula.left, isTakenOff),
      ...split(formula.right, isTakenOff !== (formula.sign === "-")),
    ];
  };
  return split(parseFormula(written), false).map((part) => ({
    label: labelOf(part, unnamed),
    value: compileNumber(part, { ...scope, path: written.path }),
  }));
}

const HIGHEST_NATURAL = 1_000;

function naturalsOf(written: Written<Record<string, Natural>> | undefined): Check["naturals"] {
  const naturals: Record<number, Natural> = {};
  for (const { low, high, entry } of rowsOf(written))
    for (let roll = low; roll <= Math.min(high, HIGHEST_NATURAL); roll++)
      naturals[roll] = entry.value;
  return naturals;
}
