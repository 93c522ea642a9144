import {
  type FigureResult,
  LobberError,
  type Point,
  type Result,
  type Ruleset,
  resolve,
  type Scene,
} from "@lobber/core";
import { readDocument } from "@lobber/core/files";
import { own, sameValue } from "@lobber/core/json";

/** What a case must come to. Whatever is left out is not checked. */
export interface Expected {
  /** Where each grenade goes off, to three decimals. */
  readonly detonations?: readonly Point[];
  readonly figures?: Readonly<Record<string, Partial<FigureResult>>>;
  /** The labels of all the rolls, in order. */
  readonly rolls?: readonly string[];
  /** The ids of all the assumptions used. */
  readonly assumptions?: readonly string[];
  /** Each must be found in the explanation, or in the refusal's message. A text's letter case is ignored. */
  readonly says?: readonly (string | RegExp)[];
  /** The code with which the rules refuse the throw. */
  readonly refused?: string;
}

export interface Case {
  readonly name: string;
  /** A scene, or the text of one. */
  readonly scene?: Scene | string;
  /** An ASCII map, added to the scene. */
  readonly map?: string;
  /** One total for each roll. Missing, leftover and impossible ones fail the case. */
  readonly dice?: readonly (number | readonly number[])[];
  readonly expect: Expected;
}

/** Registers each case as a test: `testCases(ruleset, cases, it)` with vitest or `node:test`. */
export function testCases(
  ruleset: Ruleset,
  cases: readonly Case[],
  test: (name: string, body: () => void) => unknown,
): void {
  for (const entry of cases) test(entry.name, () => runCase(ruleset, entry));
}

const EXPECTABLE = ["detonations", "figures", "rolls", "assumptions", "says", "refused"];

/** Throws an error that lists every difference, and shows the working, unless the case holds. */
export function runCase(
  ruleset: Ruleset,
  { name, scene = {}, map, dice = [], expect }: Case,
): void {
  const keys = Object.keys(expect ?? {});
  if (keys.length === 0 || keys.some((key) => !EXPECTABLE.includes(key))) {
    throw new Error(
      `${name}: expect takes one or more of ${EXPECTABLE.join(", ")}, and nothing else`,
    );
  }
  // Checked only once the map is added, since that may hold the figures that the text names.
  const written = typeof scene === "string" ? (readDocument(scene, name).value as Scene) : scene;
  let problems: string[];
  let working: string;
  try {
    const result = resolve(map === undefined ? written : { ...written, map }, ruleset, { dice });
    working = result.events
      .map(({ text, figure }) => (figure === undefined ? text : `${figure}: ${text}`))
      .join("\n");
    problems = differences(result, expect);
  } catch (error) {
    if (!(error instanceof LobberError) || error.kind !== "refusal") throw error;
    working = error.message;
    problems = compared("the refusal", expect.refused, error.code);
  }
  const unsaid = expect.says?.filter((text) =>
    typeof text === "string"
      ? !working.toLowerCase().includes(text.toLowerCase())
      : !text.test(working),
  );
  problems.push(...(unsaid ?? []).map((text) => `it does not say: ${text}`));
  if (problems.length > 0) throw new Error(`${name}: ${problems.join("\n")}\n\n${working}`);
}

function differences(result: Result, expect: Expected): string[] {
  const problems = compared("the refusal", expect.refused, undefined);
  const check = (what: string, expected: unknown, actual: unknown): void => {
    if (expected !== undefined) problems.push(...compared(what, expected, actual));
  };
  check(
    "detonations",
    expect.detonations,
    result.detonations.map(({ at }) => at),
  );
  check(
    "rolls",
    expect.rolls,
    result.rolls.map(({ label }) => label),
  );
  check(
    "assumptions",
    expect.assumptions?.toSorted(),
    result.assumptions.map(({ id }) => id).sort(),
  );
  for (const [id, expected] of Object.entries(expect.figures ?? {})) {
    const figure = own(result.figures, id);
    if (figure === undefined) problems.push(`there is no figure ${id}`);
    for (const [key, value] of figure ? Object.entries(expected) : []) {
      check(
        `${id}'s ${key}`,
        key === "conditions" ? expected.conditions?.toSorted() : value,
        figure?.[key as keyof FigureResult],
      );
    }
  }
  return problems;
}

function compared(what: string, expected: unknown, actual: unknown): string[] {
  const show = (value: unknown): string => JSON.stringify(value) ?? "none";
  return isClose(expected, actual)
    ? []
    : [`${what}: expected ${show(expected)}, got ${show(actual)}`];
}

function isClose(expected: unknown, actual: unknown): boolean {
  if (typeof expected === "number" && typeof actual === "number")
    return Math.abs(expected - actual) < 1e-3;
  if (!Array.isArray(expected) || !Array.isArray(actual)) return sameValue(expected, actual);
  return expected.length === actual.length && expected.every((item, i) => isClose(item, actual[i]));
}
