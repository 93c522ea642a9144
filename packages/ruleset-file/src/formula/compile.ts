import { roundHalfUp, roundUp, within } from "@lobber/core";
import { quote, suggest } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { mistake, type Written } from "../mistake.js";
import { diceValue, floored } from "./dice.js";
import { type Formula, type Operator, parseFormula } from "./parse.js";
import { meaningOf } from "./scope.js";
import type { Reading, Run, Scope, Value } from "./types.js";
import { constant, derived, isRandom, picked, sum } from "./value.js";

type Pair = Extract<Formula, { kind: "pair" }>;

const isSame = (a: number, b: number): boolean => within(Math.abs(a - b), 0);

/** Comparisons are immune to float noise, and dividing by 0 gives 0. */
const OPERATORS: Readonly<
  Record<Exclude<Operator, "+" | "and" | "or">, (a: number, b: number) => number>
> = {
  "-": (a, b) => a - b,
  "*": (a, b) => a * b + 0,
  "/": (a, b) => (b === 0 ? 0 : a / b + 0),
  "%": (a, b) => (b === 0 ? 0 : (a % b) + 0),
  "<": (a, b) => +!within(b, a),
  "<=": (a, b) => +within(a, b),
  ">": (a, b) => +!within(a, b),
  ">=": (a, b) => +within(b, a),
  "==": (a, b) => +isSame(a, b),
  "!=": (a, b) => +!isSame(a, b),
};

const OF_ONE: Readonly<Record<string, (value: number) => number>> = {
  floor: (value) => 0 - roundUp(-value),
  ceil: roundUp,
  round: roundHalfUp,
  abs: Math.abs,
  tens: (value) => Math.floor(Math.abs(value) / 10) % 10,
  units: (value) => Math.floor(Math.abs(value)) % 10,
};
const OF_MANY: Readonly<Record<string, (a: number, b: number) => number>> = {
  min: Math.min,
  max: Math.max,
};

const OTHER_FUNCTIONS = ["has", "count", "highest", "lowest", "ladder"];

/** A formula that may roll dice. */
export function compileFormula(written: Written<string>, scope: Scope): Value {
  return scope.budget.recovering(constant(1), () =>
    compileNumber(parseFormula(written), { ...scope, path: written.path }),
  );
}

export function compileAmount(written: Written<string>, scope: Scope): Value {
  checkIsAmount(written);
  return compileFormula(written, scope);
}

/** `5d6 >= 4` is only ever 0 or 1, where a count of dice was surely meant. */
export function checkIsAmount(written: Written<string>): void {
  const formula = parseFormula(written);
  const isTest = formula.kind === "pair" && /^[<>]/.test(formula.sign);
  if (isTest && formula.left.kind === "dice")
    mistake(written, "compares the dice's total. To count dice, leave out the spaces, like 5d6>=4");
}

/** A formula that is worked out where nobody can roll. */
export function compileCertain(written: Written<string>, scope: Scope): Run {
  const value = compileFormula(written, scope);
  if (isRandom(value)) mistake(written, `cannot roll dice, and ${quote(written.value)} does`);
  return value.rest;
}

export function compileNumber(formula: Formula, scope: Scope): Value {
  const value = compile(formula, scope);
  if (value.choices === undefined) return value;
  const name = formula.kind === "name" ? formula.name : "it";
  return mistake(
    scope,
    `${name} is a word; ask about it like this: ${name} is ${value.choices[0]}`,
  );
}

function compile(formula: Formula, scope: Scope): Value {
  scope.budget.spend(scope);
  const part = (inner: Formula): Value => compileNumber(inner, scope);
  switch (formula.kind) {
    case "number":
    case "truth":
      return constant(Number(formula.value));
    case "name":
      return meaningOf(formula.name, scope);
    case "dice":
      return diceValue(formula, scope, part);
    case "length": {
      const factor = scope.convert(formula.unit);
      if (factor === undefined)
        mistake(scope, `this game's measure cannot tell how long 1 ${formula.unit} is`);
      return factor === 1 ? part(formula.of) : mapped(part(formula.of), (value) => value * factor);
    }
    case "negate":
      return mapped(part(formula.of), (value) => 0 - value);
    case "not":
      return mapped(part(formula.of), (value) => +(value === 0));
    case "choice":
      return picked(
        mapped(part(formula.when), (value) => +(value !== 0)),
        [part(formula.no), part(formula.yes)],
      );
    case "pair":
      return pair(formula, scope);
    case "call":
      return call(formula.name, formula.of, scope);
  }
}

function mapped(value: Value, change: (value: number) => number): Value {
  return derived(
    [value],
    ([run]) =>
      (now) =>
        change((run as Run)(now)),
  );
}

function pair(formula: Pair, scope: Scope): Value {
  const { sign } = formula;
  const measured = testOfDistance(formula, scope);
  if (measured) return measured;
  const isEquality = sign === "==" || sign === "!=";
  const left = (isEquality ? compile : compileNumber)(formula.left, scope);
  const right = left.choices
    ? wordIn(left.choices, formula.right, scope)
    : compileNumber(formula.right, scope);
  if (sign === "+") return sum(left, right);
  if (sign === "-" && left.dice)
    return sum(
      left,
      mapped(right, (value) => 0 - value),
    );
  if (sign === "and" || sign === "or") {
    const decided = sign === "or";
    return derived(
      [left, right],
      ([a, b]) =>
        (now) =>
          +(((a as Run)(now) !== 0) === decided ? decided : (b as Run)(now) !== 0),
    );
  }
  const operate = OPERATORS[sign];
  return derived(
    [left, right],
    ([a, b]) =>
      (now) =>
        operate((a as Run)(now), (b as Run)(now)),
  );
}

/** Odds are shared between figures that are exposed alike, so only the answer is handed on. */
function testOfDistance({ sign, left, right }: Pair, scope: Scope): Value | undefined {
  if (!scope.measured || left.kind !== "name" || left.name !== "distance") return undefined;
  if (sign !== "<" && sign !== "<=" && sign !== ">" && sign !== ">=") return undefined;
  if (right.kind !== "number" && right.kind !== "length") return undefined;
  const bound = compileNumber(right, scope).constant;
  if (bound === undefined) return undefined;
  return scope.measured(`${sign}${bound}`, (distance) => OPERATORS[sign](distance, bound));
}

function wordIn(choices: readonly string[], formula: Formula, scope: Scope): Value {
  const word =
    formula.kind === "name" ? formula.name : formula.kind === "number" ? `${formula.value}` : "";
  if (choices.includes(word)) return constant(choices.indexOf(word));
  return mistake(
    scope,
    `${quote(word)} is not one of the choices. ${suggest(word, choices)}`,
    "unknown-name",
  );
}

function call(name: string, given: readonly Formula[], scope: Scope): Value {
  const [first] = given;
  if (name === "has") return condition(first, scope);
  if (name === "count" || name === "highest" || name === "lowest")
    return reading(name, given, scope);
  if (name === "ladder") return ladder(given, scope);
  const [ofOne, ofMany] = [own(OF_ONE, name), own(OF_MANY, name)];
  if (ofOne === undefined && ofMany === undefined) {
    const known = [...Object.keys(OF_MANY), ...Object.keys(OF_ONE), ...OTHER_FUNCTIONS];
    mistake(scope, `there is no function ${quote(name)}. ${suggest(name, known)}`, "unknown-name");
  }
  const parts = given.map((part) => compileNumber(part, scope));
  if (ofOne && parts.length === 1) return mapped(parts[0] as Value, ofOne);
  if (ofMany === undefined || parts.length < 2)
    mistake(
      scope,
      `${name} takes ${ofOne ? "one value" : "two or more values, with commas between them"}`,
    );
  return parts.reduce((left, right) =>
    derived(
      [left, right],
      ([a, b]) =>
        (now) =>
          ofMany((a as Run)(now), (b as Run)(now)),
    ),
  );
}

/** `highest(pool)` or `count(pool >= 5)`: another look at the dice of a roll that has a name. */
function reading(kind: Reading["kind"], [first, ...more]: readonly Formula[], scope: Scope): Value {
  const test = kind === "count" && first?.kind === "pair" && /^[<>=]/.test(first.sign) && first;
  const roll = test ? test.left : kind !== "count" && first;
  const read = roll && roll.kind === "name" && more.length === 0 && compile(roll, scope).read;
  if (!read) {
    const like = kind === "count" ? "count(natural >= 5)" : `${kind}(natural)`;
    mistake(scope, `${kind} looks at a roll that has a name, or at natural. Write it like ${like}`);
  }
  const counted = test && { sign: test.sign, bound: test.right };
  return read({ kind, key: JSON.stringify([kind, counted]), ...counted }, scope);
}

/** `ladder(step, d4, d6, d8)` is d4 on step 1. Below and above its rungs, it stays on the nearest. */
function ladder([step, ...rungs]: readonly Formula[], scope: Scope): Value {
  if (step === undefined || rungs.length < 2)
    mistake(scope, "ladder takes a step and then its rungs, like ladder(skill, d4, d6, d8)");
  const rungOf = (value: number): number => Math.min(rungs.length, Math.max(1, floored(value))) - 1;
  return picked(
    mapped(compileNumber(step, scope), rungOf),
    rungs.map((rung) => compileNumber(rung, scope)),
  );
}

/** A figure's conditions are among its names, as `has:burning`. */
function condition(formula: Formula | undefined, scope: Scope): Value {
  const key = formula?.kind === "name" ? formula.name : "";
  const known = scope.names.flatMap((names) => Object.keys(names));
  if (known.includes(key)) return meaningOf(key, scope);
  const [whose, name = ""] = key.split("has:");
  const others = known.filter((other) => other.startsWith(`${whose}has:`));
  const hint = suggest(name, [...new Set(others.map((other) => other.replace(/.*:/, "")))]);
  return mistake(
    scope,
    `there is no condition ${quote(name)} ${scope.where}. ${hint}`,
    "unknown-name",
  );
}
