import type { Ruleset } from "@lobber/core";
import { own } from "@lobber/core/json";
import {
  type Field,
  fieldsOf,
  type JsonSchema,
  readPart,
  rulesetFields,
  rulesOf,
  verifyRuleset,
} from "@lobber/core/plugins";
import { grenadesOf } from "@lobber/core/runner";
import { messageOf } from "./findings.js";

// What can be checked without playing.

export const PARTS = ["options", "figure", "throw", "wall"] as const;
export type Part = (typeof PARTS)[number];

export function shapeProblem(ruleset: Ruleset): string | undefined {
  try {
    verifyRuleset(ruleset, "it");
    for (const part of PARTS) {
      rulesetFields(ruleset, part);
      const problem = defaultsProblem(ruleset, part);
      if (problem !== undefined) return problem;
    }
    return grenadesProblem(ruleset);
  } catch (error) {
    return messageOf(error);
  }
}

/** A scene that was written for other rulesets gives this one nothing. */
function defaultsProblem(ruleset: Ruleset, part: Part): string | undefined {
  try {
    readPart(ruleset, part, {}, []);
    return undefined;
  } catch (error) {
    return `every key of schemas.${part} must be optional or have a default: ${messageOf(error)}`;
  }
}

function grenadesProblem(ruleset: Ruleset): string | undefined {
  const grenades = grenadesOf(rulesOf(ruleset));
  for (const [id, entry] of Object.entries(grenades)) {
    const card = typeof entry === "string" ? own(grenades, entry) : entry;
    if (card === undefined || typeof card === "string")
      return `the grenade "${id}" is neither a card nor the id of one`;
  }
  return Object.keys(grenades).length === 0 ? "it has no grenades" : undefined;
}

export function descriptionsProblem(ruleset: Ruleset): string | undefined {
  const bare = [...PARTS, "counters" as const].flatMap((part) =>
    undescribed(rulesetFields(ruleset, part), part),
  );
  return bare.length === 0 ? undefined : `give a description to ${[...new Set(bare)].join(", ")}`;
}

function undescribed(fields: readonly Field[], path: string): string[] {
  return fields.flatMap(({ key, description, schema }) => [
    ...(description.trim() === "" ? [`${path}.${key}`] : []),
    ...undescribed(fieldsWithin(schema), `${path}.${key}`),
  ]);
}

function fieldsWithin(schema: JsonSchema): Field[] {
  const inner = [schema.anyOf, schema.oneOf, schema.items, schema.additionalProperties].flat();
  return [
    ...fieldsOf(schema),
    ...inner.flatMap((part) => (typeof part === "object" ? fieldsWithin(part) : [])),
  ];
}
