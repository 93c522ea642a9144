import { looseName } from "../files/read/suggest.js";
import { formatNumber } from "../format.js";
import { isFields } from "../json.js";
import { type Field, fieldsOf, rulesetFields, rulesOf } from "../ruleset/describe.js";
import type { Assumption } from "../ruleset/meta.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { rulesetFault } from "../runner/guard.js";
import type { Rules, Run } from "../runner/world.js";

/** The assumptions with these ids, in the ruleset's order, each saying only what is still assumed. */
export function assumptionsOf(
  { ruleset, options }: Pick<Rules, "ruleset" | "options">,
  ids: ReadonlySet<string>,
): Assumption[] {
  const { assumptions = [] } = ruleset.meta;
  const unknown = [...ids].find((id) => !assumptions.some((assumption) => assumption.id === id));
  if (unknown !== undefined)
    throw rulesetFault(
      ruleset,
      "meta",
      `it assumes "${unknown}", which is not in meta.assumptions`,
    );
  return assumptions
    .filter(({ id }) => ids.has(id))
    .map(({ parts, kind: _, ...assumption }) => {
      const [given] = assumption.option ? valuesAt(options, assumption.option) : [];
      if (!isFields(given) || Object.keys(given).length === 0) return assumption;
      const text = parts ? partsLeft(parts, given) : keysLeft(ruleset, assumption.option, given);
      return text === undefined ? assumption : { ...assumption, text };
    });
}

/** Marks a result if it is only assumed which grenade this kind stands for. */
export function assumeKind(run: Run, named: string): void {
  const { ruleset, options } = run.rules;
  for (const { id, kind, option } of ruleset.meta.assumptions ?? []) {
    if (kind === undefined || looseName(kind) !== looseName(named)) continue;
    if (option === undefined || valuesAt(options, option).length === 0) run.dice.chance.assume(id);
  }
}

/** What some options hold at a path, in which `*` is any key. */
function valuesAt(options: unknown, path: string): unknown[] {
  const within = (value: unknown, step: string): unknown[] =>
    Object.entries(isFields(value) ? value : {}).flatMap(([key, inner]) =>
      inner !== undefined && (step === "*" || looseName(key) === looseName(step)) ? [inner] : [],
    );
  return path
    .split(".")
    .reduce((values, step) => values.flatMap((v) => within(v, step)), [options]);
}

function partsLeft(parts: NonNullable<Assumption["parts"]>, given: unknown): string | undefined {
  const left = parts.filter(({ replacedBy }) =>
    replacedBy.every((path) => valuesAt(given, path).length === 0),
  );
  if (left.length === 0 || left.length === parts.length) return undefined;
  return left.map(({ text }) => text).join(" ");
}

/** A ruleset's own sentence gives every value of a group or a table, so the rest are listed instead. */
function keysLeft(ruleset: Ruleset, option = "", given: unknown): string | undefined {
  const { fields, usual } = describedOptions(ruleset);
  const group = option
    .split(".")
    .reduce<Field | undefined>(
      (outer, step, depth) =>
        (depth === 0 ? fields : fieldsOf(outer?.schema ?? {})).find(({ key }) => key === step),
      undefined,
    );
  // A stand-in shows as a default, but stays undefined until the user gives a value.
  const standIns = fieldsOf(group?.schema ?? {}).filter(
    (field) => field.default !== undefined && !valuesAt(usual, `${option}.${field.key}`).length,
  );
  const left = standIns.filter(({ key }) => valuesAt(given, key).length === 0);
  if (left.length === 0 || left.length === standIns.length) return undefined;
  const values = left.map((field) => `${field.key} ${inWords(field.default)}`);
  return `${group?.description || option}. Still assumed: ${values.join(", ")}.`;
}

function inWords(value: unknown): string {
  if (typeof value === "number") return formatNumber(value);
  if (Array.isArray(value)) return `(${value.map(inWords).join(", ")})`;
  if (!isFields(value)) return String(value);
  const entries = Object.entries(value).map(([key, inner]) => `${key} ${inWords(inner)}`);
  return `(${entries.join(", ")})`;
}

const described = new WeakMap<Ruleset, { fields: Field[]; usual: unknown }>();

/** Describing a schema takes longer than a throw does, so it is done once. */
function describedOptions(ruleset: Ruleset): { fields: Field[]; usual: unknown } {
  const known = described.get(ruleset) ?? {
    fields: rulesetFields(ruleset, "options"),
    usual: rulesOf(ruleset).options,
  };
  described.set(ruleset, known);
  return known;
}
