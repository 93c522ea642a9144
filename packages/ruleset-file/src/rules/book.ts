import type { Counter, Outcome } from "@lobber/core";
import type { Budget } from "../formula/budget.js";
import { parseFormula } from "../formula/parse.js";
import type { Names, Run, Scope } from "../formula/types.js";
import { constant } from "../formula/value.js";
import { entriesOf, type Keys, keysOf, type Written } from "../mistake.js";
import type { RulesetFile } from "../schema.js";
import type { Situation } from "../situation.js";
import { conditionsIn, wordsOf } from "../text.js";
import { type Cards, cardsOf, typeOf } from "./cards.js";
import { type Conditions, compileGiving, compileUpkeep, countersOf } from "./conditions.js";
import { checkName, type Inputs } from "./inputs.js";
import { harmNames, optionNames, stateNames, statNames, termNames } from "./names.js";
import { checkCountsUp, compileOutcome, type Strike, strikeWith } from "./outcome.js";
import { compileSteps } from "./steps.js";
import { type Units, unitsOf } from "./units.js";
import type { Setting } from "./verbs.js";

/** The stages that a ruleset has only if its file needs them, since each costs time in odds. */
export type Need = "aim" | "intercept" | "launcher" | "push" | "upkeep" | "walls";

/** The rules of a file that are the same for every grenade. */
export interface Book {
  readonly keys: Keys<RulesetFile>;
  readonly inputs: Inputs;
  readonly units: Units;
  readonly cards: Cards;
  readonly conditions: readonly string[];
  /** Those that last until a figure leaves a cloud. */
  readonly cloudConditions: readonly string[];
  readonly counters: Record<string, Counter>;
  readonly needs: Set<Need>;
  /** The keys of cards that some formula reads. */
  readonly read: Set<string>;
  /** Whether any formula reads what the range adds. */
  readonly asked: { range: boolean };
  /** The stats and state of the figure in hand, and of the throw's target. */
  readonly self: Names;
  readonly target: Names;
  readonly harm: Names;
  readonly setting: Setting;
  readonly strike: Strike;
  readonly judge: Run<Outcome | undefined>;
  upkeep(now: Situation, waited: boolean): void;
  /** A scope with the options and terms, and these names before them. */
  scope(where: string, ...names: Names[]): Scope;
  readonly budget: Budget;
  /** These names of the format's, but for any that the file has given a meaning of its own. */
  unlessTaken(names: Names): Names;
  /** Whether the file has its own rule for an aim that the thrower cannot see. */
  readonly readsUnseen: boolean;
}

export function bookOf(file: RulesetFile, inputs: Inputs, budget: Budget): Book {
  const keys = keysOf({ value: file, path: [] });
  const units = unitsOf(file);
  const terms = entriesOf(keys("terms"));
  const declared = entriesOf(keys("counters"));
  const taken = new Set(
    [inputs.stats, inputs.options, inputs.declarations].flat().map(({ name }) => name),
  );
  for (const [name, at] of [...terms, ...declared]) checkName(name, at, taken);
  for (const [, term] of terms) parseFormula(term);

  const rules: Conditions = Object.fromEntries(entriesOf(keys("conditions")));
  const conditions = [
    ...new Set([...Object.keys(rules), ...conditionsIn(file).map(({ value }) => value)]),
  ];
  const counters = {
    ...countersOf(rules),
    ...Object.fromEntries(declared.map(([name, { value }]) => [name, { description: value }])),
  };
  const general = [optionNames(inputs.options), termNames(terms), typeName(file.damageTypes)];
  const scope = (where: string, ...names: Names[]): Scope => ({
    names: [...names, ...general],
    where,
    convert: units.convert,
    budget,
    path: [],
    within: [],
  });
  const figureNames = (of: Run<Situation["self"]>): Names => ({
    ...unless(taken, stateNames(of, conditions)),
    ...statNames(inputs.stats, of),
  });
  const self = figureNames((now) => now.self);
  const own = declared.map(([name]) => name);
  const harm = harmNames(own);

  let slots = 0;
  const setting: Setting = {
    checks: keys("checks"),
    counters: own,
    slots(count) {
      slots += count;
      return slots - count;
    },
    keep(counter, description) {
      counters[counter] = { description };
    },
    gives: (step, within) => compileGiving(step, within, rules),
  };
  const alone = (where: string): Scope =>
    scope(where, harm, self, { behindLowWall: () => constant(0) });
  for (const meaning of Object.values(self))
    meaning(scope("in a stat's default", self, { behindLowWall: () => constant(0) }));
  for (const [, verdict] of entriesOf(keys("outcome") as Written<Record<string, string>>))
    checkCountsUp(verdict, inputs.stats);
  const judge = compileOutcome(keysOf(keys("outcome")), alone("in the outcome"));
  const strike = strikeWith(
    compileSteps(keys("injury"), alone("in the injury steps"), setting),
    judge,
  );
  for (const written of Object.values(rules)) typeOf(keysOf(written)("type"), file);
  const upkeeps = Object.entries(rules).map(([name, written]) =>
    compileUpkeep(name, written, alone("as a round ends"), setting, strike),
  );

  return {
    keys,
    inputs,
    units,
    cards: cardsOf(file),
    conditions,
    cloudConditions: Object.keys(rules).filter(
      (name) => rules[name]?.value.afterCloud !== undefined,
    ),
    counters,
    needs: new Set(upkeeps.length > 0 ? ["upkeep"] : []),
    read: new Set(["radius"]),
    asked: { range: false },
    self,
    target: figureNames((now) => now.target),
    harm,
    // The steps of two grenades never run together, so each may number its slots from the same
    // start.
    get setting() {
      let used = slots;
      return {
        ...setting,
        slots(count: number) {
          used += count;
          return used - count;
        },
      };
    },
    strike,
    judge,
    upkeep(now, waited) {
      for (const upkeep of upkeeps) if (now.harm.outcome !== "dead") upkeep(now, waited);
    },
    scope,
    budget,
    unlessTaken: (names) => unless(taken, names),
    readsUnseen: !taken.has("unseen") && wordsOf(file).some(({ word }) => word === "unseen"),
  };
}

/** A name of the file's own wins over a newer one of the format's. */
function unless(taken: ReadonlySet<string>, names: Names): Names {
  return Object.fromEntries(Object.entries(names).filter(([name]) => !taken.has(name)));
}

function typeName(choices: readonly string[] | undefined): Names {
  if (choices === undefined) return {};
  return { type: () => ({ rest: ({ type = "" }) => choices.indexOf(type), choices }) };
}
