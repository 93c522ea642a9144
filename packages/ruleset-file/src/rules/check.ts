import {
  type Check,
  type Checked,
  check,
  checkPool,
  checkWithMargin,
  type Degree,
  degreeOf,
  formatNumber,
  type Modifier,
  type Natural,
} from "@lobber/core";
import { isBetter, verdictOf } from "@lobber/core/dice";
import {
  checkIsAmount,
  compileCertain,
  compileFormula,
  compileNumber,
} from "../formula/compile.js";
import { type Formula, parseFormula } from "../formula/parse.js";
import { meaningOf, withNames } from "../formula/scope.js";
import type { Names, Run, Scope, Value } from "../formula/types.js";
import { isRandom, sum, whole } from "../formula/value.js";
import { type Keys, keysOf, mistake, type Written } from "../mistake.js";
import type { CheckRules } from "../schema.js";
import { type Rolled, rolling, type Situation, unmarked } from "../situation.js";
import { inWords, labelOf, namesIn } from "../words.js";
import { NamedRoll } from "./named-roll.js";
import { rowsOf } from "./spans.js";

/** A check of the file, ready to roll. */
export interface FileCheck {
  /** `margin`, `natural` and, for a pool, `banes`. Using one makes the check keep it. */
  readonly names: Names;
  /** Whether its dice are only added up, and set against a number. */
  isPlain(): boolean;
  rules(now: Situation): Check;
  roll(now: Situation, rules: Check): Degree;
}

type Judged = Checked & { readonly dice: Rolled };

interface Part {
  readonly label: Run<string>;
  readonly value: Value;
}

const GOALS = ["needs", "atMost", "under"] as const;

/** The keys of a check, from layers of which a later one wins. The ways to give a goal replace each other. */
export function goalOf(layers: (Written<CheckRules> | undefined)[]): Keys<CheckRules> {
  const goalsIn = (layer: Written<CheckRules> | undefined): string[] =>
    GOALS.filter((key) => layer?.value[key] !== undefined);
  const last = layers.findLast((layer) => goalsIn(layer).length > 0);
  const [one, other] = goalsIn(last);
  if (last && other) mistake(last, `takes ${one} or ${other}, and not both`);
  return (key) => (GOALS.some((goal) => goal === key) ? keysOf(last) : keysOf(...layers))(key);
}

export function compileCheck(
  roll: Written<string>,
  keys: Keys<CheckRules>,
  fixed: Pick<Check, "label" | "words">,
  scope: Scope,
  slot: number,
): FileCheck {
  const goal = keys("needs") ?? keys("atMost") ?? keys("under");
  if (goal === undefined)
    mistake(
      { path: roll.path.slice(0, -1) },
      "must say what the roll has to make, with needs or atMost",
    );
  checkIsAmount(roll);
  const parts = [...partsOf(roll, scope), ...partsOf(keys("bonus"), scope)];
  const dice = parts.map(({ value }) => value).filter((value) => value.dice);
  const notation = dice.length > 0 ? dice.reduce((a, b) => sum(a, b)).dice : undefined;
  if (notation === undefined || dice.reduce((all, { kinds = 0 }) => all + kinds, 0) > 4)
    mistake(
      roll,
      "must add up one to four kinds of dice and any modifiers, such as d20 + attack. Its dice cannot be multiplied, or be inside min or max",
    );
  const modifiers = parts.map(({ label, value }) => ({ label, run: value.rest }));
  const needs = partsOf(goal, scope).map(({ label, value }) => ({ label, run: whole(value) }));
  if (keys("under")) needs.push({ label: () => "to roll under it", run: () => -1 });
  const other = keys("orRoll");
  const otherDice = other && compileFormula(other, scope).dice;
  if (other && !otherDice) mistake(other, "must be dice, such as d6");
  const banes = keys("banes");
  if (banes && (other || dice.length > 1 || /!|^[^<>]*$/.test(roll.value)))
    mistake(banes, "needs a roll of one pool that counts its dice, such as (skill)d6>=6");

  const named = new NamedRoll(roll, scope);
  const result = (key: string): Value => ({ rest: ({ rolled }) => rolled[slot + 1]?.[key] ?? 0 });
  const results: Names = {
    margin: () => result("total"),
    natural: () => named.valueIn(slot),
    ...(banes && { banes: () => result("banes") }),
  };
  // Odds branch only by degree, unless something after the check asks for more. Its meaning is the same.
  let isKept = false;
  const kept = Object.entries(results).map(([name, meaning]): [string, Names[string]] => [
    name,
    (at) => {
      isKept = true;
      return meaning(at);
    },
  ]);
  const keep = (now: Situation, dice: Rolled, margin: number, second = 0): void => {
    now.rolled[slot] = dice;
    now.rolled[slot + 1] = { total: margin, banes: second };
  };
  const within = withNames(scope, results);
  const [critical, fumble, fails] = (["criticalIf", "fumbleIf", "failsIf"] as const).map((key) => {
    const written = keys(key);
    return written && compileCertain(written, within);
  });
  const counting = keys("countsAs");
  const countsAs =
    counting &&
    whole(compileFormula(counting, withNames(scope, { natural: () => named.valueIn(slot) })));
  const testsOf = (now: Situation, dice?: Rolled): Pick<Check, "critical" | "fumble" | "fails"> => {
    const testOf = (test: Run | undefined): Check["critical"] =>
      test &&
      ((margin, natural, second) => {
        keep(now, dice ?? { total: natural }, margin, second);
        return test(now) !== 0;
      });
    return { critical: testOf(critical), fumble: testOf(fumble), fails: testOf(fails) };
  };

  /** For dice that are not simply added up: it rolls them, and judges what they count as. */
  function rollAndRead(now: Situation, rules: Check, label: string, notation: string): Judged {
    const dice = named.rollDice(rolling(now, label), notation);
    now.rolled[slot] = dice;
    const counts = countsAs?.(rolling(now, `${label}, again`)) ?? dice.total;
    const natural = rules.naturals?.[dice.total];
    const read = { ...rules, ...testsOf(now, dice), naturals: { [counts]: natural } };
    const { margin, text } = verdictOf(read, counts);
    now.log?.note(text);
    return { degree: degreeOf(read, counts), margin, natural: dice.total, dice };
  }
  const naturals = naturalsOf(keys("naturals"));
  const orLabel = keys("orRollIs")?.value;
  const called = keys("criticalIs")?.value;
  const words = called ? { ...fixed.words, critical: called } : fixed.words;
  const under = keys("needs") === undefined;
  const opposed = `${fixed.label}, against`;
  const worked = (list: typeof needs, now: Situation): Modifier[] =>
    list.map(({ label, run }) => ({ label: label(now), value: run(now) }));

  return {
    names: Object.fromEntries(kept),
    isPlain: () => !countsAs && !named.isReadByDie,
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
      ...testsOf(now),
    }),
    roll(now, rules) {
      if (countsAs || named.isReadByDie) {
        const { label, orDice } = rules;
        const first = rollAndRead(now, rules, label, rules.dice);
        const other =
          orDice && rollAndRead(now, rules, `${label}, ${orLabel ?? "other die"}`, orDice);
        const { dice, margin, degree } = other && isBetter(other, first) ? other : first;
        keep(now, dice, margin);
        return degree;
      }
      if (!isKept && !banes) return check(rules, now);
      const isPool = banes && /^\d+d[^!+-]*[<>]=\d+$/.test(rules.dice);
      const { natural, margin, second, degree }: Checked & { second?: number } = isPool
        ? checkPool(rules, `<=${banes.value}`, now)
        : checkWithMargin(rules, now);
      keep(now, { total: natural }, margin, second);
      return degree;
    },
  };
}

/** What a formula adds up, each part with a name for the explanation. */
function partsOf(written: Written<string> | undefined, scope: Scope): Part[] {
  if (written === undefined) return [];
  const split = (formula: Formula, isTakenOff: boolean): Formula[] => {
    if (formula.kind !== "pair" || (formula.sign !== "+" && formula.sign !== "-"))
      return [isTakenOff ? { kind: "negate", of: formula } : formula];
    return [
      ...split(formula.left, isTakenOff),
      ...split(formula.right, isTakenOff !== (formula.sign === "-")),
    ];
  };
  const at = { ...scope, path: written.path };
  const partOf = (part: Formula): Part => ({
    value: compileNumber(part, at),
    label: labelFor(part, at),
  });
  const standIn = partOf(parseFormula({ ...written, value: "d6" }));
  return scope.budget.recovering([standIn], () => split(parseFormula(written), false).map(partOf));
}

/** A part that is worked out from a stat is not that stat, so it is told with the stat's own value: "for bs 4". */
function labelFor(part: Formula, scope: Scope): Run<string> {
  const bare = part.kind === "negate" ? part.of : part;
  const [name] = namesIn(bare);
  const isWorked =
    name !== undefined && ["pair", "call"].includes(bare.kind) && !name.includes(":");
  const value = isWorked ? meaningOf(name, scope) : undefined;
  const label = labelOf(bare, "target");
  if (!name || !value || isRandom(value) || value.choices) return () => label;
  return (now) =>
    now.log
      ? `for ${inWords(name)} ${formatNumber(value.rest({ ...now, assume: unmarked }))}`
      : label;
}

const HIGHEST_NATURAL = 1_000;

function naturalsOf(written: Written<Record<string, Natural>> | undefined): Check["naturals"] {
  const naturals: Record<number, Natural> = {};
  for (const { low, high, entry } of rowsOf(written))
    for (let roll = low; roll <= Math.min(high, HIGHEST_NATURAL); roll++)
      naturals[roll] = entry.value;
  return naturals;
}
