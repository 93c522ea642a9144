import type { Ruleset } from "@lobber/core";
import { type Field, fieldsOf, type JsonSchema, rulesetFields } from "@lobber/core/plugins";
import { PARTS, type Part } from "./declarations.js";

/** One key of one of a ruleset's schemas, set to other than its default. */
export interface Setting {
  readonly part: Part;
  readonly path: readonly string[];
  readonly value: unknown;
}

/** Each boolean both ways, each member of each enumeration, and each number nudged. */
export function settingsOf(ruleset: Ruleset): Setting[] {
  const within = (part: Part, fields: readonly Field[], path: readonly string[]): Setting[] =>
    fields.flatMap(({ key, schema }) => [
      ...valuesOf(schema, schema.default)
        .filter((value) => value !== schema.default)
        .map((value) => ({ part, path: [...path, key], value })),
      ...within(part, fieldsOf(schema), [...path, key]),
    ]);
  return PARTS.flatMap((part) => within(part, rulesetFields(ruleset, part), []));
}

function valuesOf(schema: JsonSchema, usual: unknown): unknown[] {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap((choice) => valuesOf(choice, usual));
  if (schema.enum) return schema.enum;
  if (schema.const !== undefined) return [schema.const];
  if (schema.type === "boolean") return [true, false];
  if (schema.type !== "integer" && schema.type !== "number") return [];
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const above = Math.max(minimum, typeof usual === "number" ? usual + 1 : 1);
  return [above <= maximum ? above : maximum - 1];
}
