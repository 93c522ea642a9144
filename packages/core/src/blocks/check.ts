import type { Chance } from "../dice/dice.js";
import { parseDice } from "../dice/notation.js";
import { rollPool } from "../dice/pool.js";
import {
  describeChanges,
  describeDice,
  describeNeed,
  describeSum,
  UNNAMED,
} from "../dice/wording.js";
import { formatNumber } from "../format.js";
import { canReact, type Subject } from "../ruleset/figure.js";
import type { Modifier, Need } from "../ruleset/log.js";

const DEGREES = ["fumble", "failure", "success", "critical"] as const;

/** How well a check went. */
export type Degree = (typeof DEGREES)[number];

/** What a natural roll does: it gives a degree outright, or one `better` or `worse`. */
export type Natural = Degree | "better" | "worse";

/** `second` is a pool's second count, and 0 for any other roll. */
type DegreeTest = (margin: number, natural: number, second: number) => boolean;

/** A roll against a number. */
export interface Check {
  readonly label: string;
  /** Dice notation, such as `1d20`. */
  readonly dice: string;
  /** A second roll, such as a wild die. The better of the two counts. */
  readonly orDice?: string | undefined;
  /** What the explanation calls that second roll. */
  readonly orLabel?: string | undefined;
  /** The number to reach. A list gives its parts: a base, then what changes it. */
  readonly needs: number | readonly Modifier[];
  /** The roll must come to `needs` or less. */
  readonly under?: boolean | undefined;
  /** Added to the roll. */
  readonly modifiers?: readonly Modifier[] | undefined;
  /** Whether a pass is critical, or a failure a fumble. A pass has a margin of 0 or more. */
  readonly critical?: DegreeTest | undefined;
  readonly fumble?: DegreeTest | undefined;
  /** Whether a roll that would pass fails all the same. */
  readonly fails?: DegreeTest | undefined;
  /** By what the dice show, applied last: `{ 1: "failure", 20: "success" }`. */
  readonly naturals?: Readonly<Record<number, Natural | undefined>> | undefined;
  /** The game's own words for the degrees: `{ success: "hits", failure: "misses" }`. */
  readonly words?: Readonly<Partial<Record<Degree, string>>> | undefined;
  readonly ref?: string | undefined;
}

export interface Checked {
  readonly degree: Degree;
  /** How much it passed by (0 or more), or failed by (below 0). */
  readonly margin: number;
  /** What the dice showed. */
  readonly natural: number;
}

const WORDS: Readonly<Record<Degree, string>> = {
  fumble: "a critical failure",
  failure: "fails",
  success: "passes",
  critical: "a critical success",
};

export function passes(degree: Degree): boolean {
  return degree === "success" || degree === "critical";
}

/** Makes a check. Odds branch only by degree, so prefer this to `checkWithMargin`. */
export function check(rules: Check, chance: Chance): Degree {
  const target = targetOf(rules);
  const roll = (label: string, notation: string): Degree => {
    announce(rules, notation, chance);
    return chance.dice.roll(label, notation, (natural) => read(rules, target, natural, chance));
  };
  const first = roll(rules.label, rules.dice);
  if (rules.orDice === undefined) return first;
  const second = roll(secondLabel(rules), rules.orDice);
  return DEGREES.indexOf(second) > DEGREES.indexOf(first) ? second : first;
}

/** Makes a check, for rules that go on to use its margin or its natural roll. */
export function checkWithMargin(rules: Check, chance: Chance): Checked {
  const target = targetOf(rules);
  const roll = (label: string, notation: string): Checked => {
    announce(rules, notation, chance);
    const natural = chance.dice.roll(label, notation);
    const margin = marginOf(rules, target, natural);
    return { degree: read(rules, target, natural, chance, margin), margin, natural };
  };
  const first = roll(rules.label, rules.dice);
  if (rules.orDice === undefined) return first;
  const second = roll(secondLabel(rules), rules.orDice);
  return isBetter(second, first) ? second : first;
}

/** A natural roll can make the higher of two dice the worse, so the degree counts first. */
export function isBetter(one: Checked, other: Checked): boolean {
  const above = DEGREES.indexOf(one.degree) - DEGREES.indexOf(other.degree);
  return (above || one.margin - other.margin) > 0;
}

/** Makes a check with a pool such as `5d6>=6`, and counts a second thing in it, such as `<=1`. */
export function checkPool(
  rules: Check,
  second: string,
  chance: Chance,
): Checked & { readonly second: number } {
  announce(rules, rules.dice, chance);
  const [natural, counted] = rollPool(chance.dice, rules.label, rules.dice, second);
  const degree = degreeOf(rules, natural, counted);
  chance.log?.note(`${rules.label}: ${rules.words?.[degree] ?? WORDS[degree]}.`, rules.ref);
  return { degree, margin: marginOf(rules, targetOf(rules), natural), natural, second: counted };
}

/** Whether a figure gets to roll a save. If it does not, the log says why. */
export function maySave(figure: Subject, label: string, { log }: Pick<Chance, "log">): boolean {
  if (canReact(figure)) return true;
  log?.note(`Cannot react, and so fails without a roll (${label}).`);
  return false;
}

/** A check that is a reaction: a figure that is surprised or down fails it without a roll. */
export function save(figure: Subject, rules: Check, chance: Chance): Degree {
  return maySave(figure, rules.label, chance) ? check(rules, chance) : "failure";
}

/** What the dice themselves must show. */
function targetOf({ needs, modifiers }: Pick<Check, "needs" | "modifiers">): number {
  return (typeof needs === "number" ? needs : sum(needs)) - sum(modifiers ?? []);
}

/** The degree that a natural roll would give. */
export function degreeOf(rules: Check, natural: number, second = 0): Degree {
  const margin = marginOf(rules, targetOf(rules), natural);
  return overruled(rules, byMargin(rules, margin, natural, second), margin, natural, second);
}

/** What a check comes to when its dice count as `counts`, in a sentence. */
export function verdictOf(rules: Check, counts: number): { margin: number; text: string } {
  const degree = degreeOf(rules, counts);
  const needs = describeNeed(needOf(rules, "the roll"));
  const word = rules.words?.[degree] ?? WORDS[degree];
  return {
    margin: marginOf(rules, targetOf(rules), counts),
    text: `${needs}, and the dice count as ${formatNumber(counts)}: ${word}.`,
  };
}

function announce(rules: Check, notation: string, { log }: Chance): void {
  if (log === undefined) return;
  // An empty pool makes no roll, so what it needs would be told of the next one.
  if (parseDice(notation).count === 0) log.note(`${rules.label}. There are no dice to roll.`);
  else log.needs(needOf(rules, notation), rules.ref);
}

function secondLabel({ label, orLabel = "other die" }: Check): string {
  return `${label}, ${orLabel}`;
}

function sum(parts: readonly Modifier[]): number {
  let total = 0;
  for (const { value } of parts) total += value;
  return total;
}

/** What the dice must show, and how that comes about. */
function needOf(rules: Pick<Check, "needs" | "modifiers" | "under">, notation: string): Need {
  const { needs, modifiers = [], under } = rules;
  const against = typeof needs === "number" ? [{ label: UNNAMED, value: needs }] : needs;
  const [base, ...changes] = against;
  const parts = [...changes, ...modifiers.map(({ label, value }) => ({ label, value: 0 - value }))];
  const from = parts.map(({ label, value }) => ({
    label: label === UNNAMED || /^for /.test(label) ? label : `for ${label}`,
    value,
  }));
  const isBare =
    base === undefined || (base.label === UNNAMED && from.every(({ value }) => !value));
  const added = describeChanges(modifiers).join(" ");
  const dice = describeDice(notation).replace(/^1d/, "d");
  return {
    ...(under ? { atMost: targetOf(rules) } : { atLeast: targetOf(rules) }),
    ...(!isBare && { from: [base, ...from] }),
    ...(added && { working: `${dice} ${added} against ${describeSum(against) || 0}` }),
  };
}

/** For `log.needs`: what some dice must show to make a number, once modifiers are added to them. */
export function needToMake(
  dice: string,
  modifiers: readonly Modifier[],
  needs: readonly Modifier[],
): Need & { readonly atLeast: number } {
  return { ...needOf({ needs, modifiers }, dice), atLeast: targetOf({ needs, modifiers }) };
}

function marginOf({ under }: Check, target: number, natural: number): number {
  return under ? target - natural : natural - target;
}

function byMargin(rules: Check, margin: number, natural: number, second = 0): Degree {
  if (margin >= 0) return rules.critical?.(margin, natural, second) ? "critical" : "success";
  return rules.fumble?.(margin, natural, second) ? "fumble" : "failure";
}

/** What the dice alone make of a degree. */
function overruled(
  rules: Check,
  plain: Degree,
  margin: number,
  natural: number,
  second = 0,
): Degree {
  const degree = passes(plain) && rules.fails?.(margin, natural, second) ? "failure" : plain;
  const effect = rules.naturals?.[natural];
  if (effect !== "better" && effect !== "worse") return effect ?? degree;
  return DEGREES[DEGREES.indexOf(degree) + (effect === "better" ? 1 : -1)] ?? degree;
}

function read(rules: Check, target: number, natural: number, { log }: Chance, by = 0): Degree {
  const margin = marginOf(rules, target, natural);
  const plain = byMargin(rules, margin, natural);
  const degree = overruled(rules, plain, margin, natural);
  if (log === undefined) return degree;
  const word = rules.words?.[degree] ?? WORDS[degree];
  if (degree !== plain) log.verdict(`${word}, on a natural ${natural}`);
  else log.verdict(by === 0 ? word : `${word} by ${formatNumber(Math.abs(by))}`);
  return degree;
}
