import { quote } from "@lobber/core/files";
import jsep from "jsep";
import { FILE_LIMITS } from "../limits.js";
import { mistake, type Written } from "../mistake.js";
import { DIE, NotAFormula, respell, type Unit } from "./spelling.js";

export type Operator = "+" | "-" | "*" | "/" | "%" | Comparison | "and" | "or";
export type Comparison = "<" | "<=" | ">" | ">=" | "==" | "!=";

export interface DiceNode {
  readonly kind: "dice";
  readonly count: Formula;
  /** A formula, or the faces as dice notation spells them. */
  readonly faces: Formula | string;
  readonly explodes: boolean;
  /** `kh`, `kl`, `>=` or `<=`, and its number. */
  readonly reading: { readonly sign: string; readonly limit: Formula } | undefined;
}

export type Formula =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "truth"; readonly value: boolean }
  | { readonly kind: "name"; readonly name: string }
  | DiceNode
  | { readonly kind: "length"; readonly of: Formula; readonly unit: Unit }
  | { readonly kind: "negate" | "not"; readonly of: Formula }
  | {
      readonly kind: "pair";
      readonly sign: Operator;
      readonly left: Formula;
      readonly right: Formula;
    }
  | { readonly kind: "choice"; readonly when: Formula; readonly yes: Formula; readonly no: Formula }
  | { readonly kind: "call"; readonly name: string; readonly of: readonly Formula[] };

const ZERO: Formula = { kind: "number", value: 0 };

/** Habits of rulebooks and spreadsheets that make a formula unreadable, each with its cure. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/^\d+\+$/, "write the number alone, with no +"],
  [/\d ?%$/, "write the number alone, with no %"],
  [/=[<>]/, "write >= or <=, with the = last"],
  [/^if\b/, "put the value first, like 2 if prone else 1"],
  [/[\w)] x [\w(]|\dx\d/, "write * to multiply"],
  [/\d ?[cm]m\b/, "lengths are in m, ft, yd, in or squares. On a tabletop, 25 mm is about 1 in"],
];

/** Each grenade's rules are compiled apart, from mostly the same formulas. */
const parsed = new Map<string, Formula>();

export function parseFormula(written: Written<string>): Formula {
  let formula = parsed.get(written.value);
  if (formula === undefined) {
    formula = parse(written);
    if (parsed.size >= 1_000) parsed.clear();
    parsed.set(written.value, formula);
  }
  return formula;
}

function parse(written: Written<string>): Formula {
  const text = written.value;
  if (text.length > FILE_LIMITS.formulaLength)
    mistake(written, `is over the limit of ${FILE_LIMITS.formulaLength} characters`, "limit");
  try {
    checkBrackets(text);
    return convert(read(respell(text)));
  } catch (error) {
    if (!(error instanceof NotAFormula)) throw error;
    const cause = HABITS.find(([pattern]) => pattern.test(text))?.[1] ?? error.message;
    return mistake(written, `${quote(text)} cannot be read: ${cause}`, "bad-formula");
  }
}

/** The formula, or undefined for text that is none. */
export function tryFormula(text: string): Formula | undefined {
  try {
    return parseFormula({ value: text, path: [] });
  } catch {
    return undefined;
  }
}

function checkBrackets(text: string): void {
  let depth = 0;
  for (const mark of text) {
    depth += mark === "(" ? 1 : mark === ")" ? -1 : 0;
    if (depth < 0) throw new NotAFormula("it closes a bracket that it has not opened");
    if (depth > FILE_LIMITS.depth)
      throw new NotAFormula(`its brackets go deeper than the limit of ${FILE_LIMITS.depth}`);
  }
  if (depth > 0) throw new NotAFormula("a bracket is not closed");
}

function read(spelt: string): jsep.Expression {
  try {
    return jsep(spelt);
  } catch {
    throw new NotAFormula("a sign or a word such as + or and lacks something on one side");
  }
}

function convert(expression: jsep.Expression): Formula {
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      if (typeof node.value === "boolean") return { kind: "truth", value: node.value };
      if (typeof node.value !== "number") break;
      return number(node.value);
    case "Identifier":
    case "MemberExpression":
      return { kind: "name", name: nameOf(node) };
    case "UnaryExpression":
      return node.operator === "-"
        ? { kind: "negate", of: convert(node.argument) }
        : convert(node.argument);
    case "BinaryExpression":
      return pair(node);
    case "CallExpression": {
      const name = node.callee.type === "Identifier" ? String(node.callee.name) : undefined;
      if (name === undefined) break;
      const text = String(node.arguments[0]?.value);
      if (name === "$word") return { kind: "name", name: text };
      if (name === "$dice") return dice(text, number(Number(/^\d+/.exec(text)?.[0] ?? 1)));
      return { kind: "call", name, of: node.arguments.map(convert) };
    }
    case "Compound":
      if (node.body.length === 0) throw new NotAFormula("it is empty");
  }
  throw new NotAFormula("two things stand side by side, with no sign such as + or * between them");
}

function number(value: number): Formula {
  if (value > FILE_LIMITS.number) throw new NotAFormula("a number is over the limit of a million");
  return { kind: "number", value };
}

function nameOf(node: jsep.Identifier | jsep.MemberExpression): string {
  const parts = node.type === "Identifier" ? [node] : [node.object, node.property];
  if (parts.some(({ type, name }) => type !== "Identifier" || String(name).startsWith("$")))
    throw new NotAFormula('"not" or a unit is out of place; try brackets');
  return parts.map(({ name }) => name).join(".");
}

function pair({ operator, left, right }: jsep.BinaryExpression): Formula {
  if (operator === "||" || operator === "&&") return choice(operator, left, right);
  if (operator === "&") {
    if (left.name !== "$") throw new NotAFormula('"not" is out of place; try brackets');
    return { kind: "not", of: convert(right) };
  }
  if (operator === "**") {
    if (typeof right.value !== "string") throw new NotAFormula("it has two * in a row");
    const count = convert(left);
    // jsep binds a minus sign more tightly than the dice that follow a bracket.
    if (count.kind === "negate") return { kind: "negate", of: dice(right.value, count.of) };
    return dice(right.value, count);
  }
  if (operator === "*" && /^\$\w/.test(String(right.name)))
    return { kind: "length", of: convert(left), unit: String(right.name).slice(1) as Unit };
  const sign = operator === "^" ? "and" : operator === "|" ? "or" : (operator as Operator);
  const [first, second] = [convert(left), convert(right)];
  // Both of these would be read without complaint, and give the same answer for every roll.
  if (/^[<>]/.test(sign) && first.kind === "pair" && /^[<>]/.test(first.sign))
    throw new NotAFormula("ask one thing at a time, like roll >= 3 and roll <= 5");
  if ((sign === "or" || sign === "and") && second.kind === "number")
    throw new NotAFormula("ask each thing in full, like roll is 1 or roll is 2");
  return { kind: "pair", sign, left: first, right: second };
}

/** `a if b else c if d else e`, which jsep groups from the left. With no `else`, it is 0. */
function choice(operator: string, left: jsep.Expression, right: jsep.Expression): Formula {
  if (operator === "&&")
    return { kind: "choice", yes: convert(left), when: convert(right), no: ZERO };
  const otherwise = (formula: Formula): Formula => {
    if (formula === ZERO) return convert(right);
    if (formula.kind !== "choice") throw new NotAFormula('it has an "else" without an "if"');
    return { ...formula, no: otherwise(formula.no) };
  };
  return otherwise(convert(left));
}

function dice(text: string, count: Formula): Formula {
  const [, faces = "6", bang, sign, limit = ""] = DIE.exec(text) ?? [];
  if (faces === "66") throw new NotAFormula("for tens and units, write 10 * d6 + d6");
  const inner = (part: string): Formula => convert(read(respell(part)));
  return {
    kind: "dice",
    count,
    faces: faces.startsWith("(") ? inner(faces) : faces,
    explodes: bang === "!",
    reading: sign ? { sign, limit: inner(limit) } : undefined,
  };
}
