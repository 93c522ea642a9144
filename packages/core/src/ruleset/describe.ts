import { z } from "zod";
import type { Rules } from "../runner/world.js";
import { type RulePart, readPart, schemaOf } from "../scene/rule-parts.js";
import type { Ruleset } from "./ruleset.js";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** One key of a schema, for help text, forms and reference tables. */
export interface Field {
  readonly key: string;
  readonly description: string;
  /** In words: "d8, d6 or a list". */
  readonly values: string;
  readonly default: unknown;
  readonly schema: JsonSchema;
}

export function fieldsOf(schema: z.ZodType | JsonSchema): Field[] {
  const json =
    "_zod" in schema
      ? z.toJSONSchema(schema as z.ZodType, { io: "input", unrepresentable: "any" })
      : schema;
  return Object.entries(json.properties ?? {}).map(([key, property]) => {
    const field = typeof property === "object" ? property : {};
    return {
      key,
      description: field.description ?? "",
      values: describeValues(field),
      default: field.default,
      schema: field,
    };
  });
}

/** The keys that a ruleset takes at one level of a scene. */
export function rulesetFields(ruleset: Ruleset, part: RulePart): Field[] {
  return fieldsOf(schemaOf(ruleset, part));
}

/** A ruleset with the given scene options, or its default ones. */
export function rulesOf(ruleset: Ruleset, options?: unknown): Rules {
  return {
    ruleset,
    options: readPart(ruleset, "options", options, []).value,
    undeclared: readPart(ruleset, "throw", {}, []).value,
    breakable: [],
  };
}

const SHOWN_RANGE = 100;

function describeValues(schema: JsonSchema): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(describeValues))].join(", or ");
  if (schema.enum) return schema.enum.join(", ");
  if (schema.const !== undefined) return String(schema.const);
  const { minimum = -Infinity, maximum = Infinity } = schema;
  switch (schema.type) {
    case "boolean":
      return "true, false";
    case "integer":
    case "number":
      if (maximum - minimum <= SHOWN_RANGE) return `${minimum} to ${maximum}`;
      return schema.type === "integer" ? "a whole number" : "a number";
    case "string":
      return "text";
    case "array":
      if (schema.prefixItems) return "[x, y]";
      return typeof schema.items === "object" &&
        !Array.isArray(schema.items) &&
        Object.keys(schema.items.properties ?? {}).length <= 3
        ? `a list of ${describeValues(schema.items).replace(/^a /, "")}`
        : "a list";
    case "object":
      return schema.properties ? `{ ${Object.keys(schema.properties).join(", ")} }` : "a table";
    default:
      return schema.type === "null" ? "null" : "anything";
  }
}
