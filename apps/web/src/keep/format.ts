import { parseScene, type Ruleset, z } from "@lobber/core";
import { badInput, isFields, POSTURES, validate } from "@lobber/core/internal";
import { playStep, type Table } from "../game/table.js";
import { rulesetNamed } from "../rulesets/load.js";

// The form in which work is stored and linked. Every later release must read every earlier version.

const VERSION = 1;

const schema = z.object({
  version: z.int().min(1),
  ruleset: z.string(),
  scene: z.unknown(),
  last: z
    .object({
      scene: z.unknown(),
      seed: z.string(),
      dice: z.array(z.union([z.number(), z.enum(["roll", "auto"])])).optional(),
      wait: z.boolean(),
    })
    .optional(),
  start: z
    .array(
      z.object({
        id: z.string(),
        at: z.tuple([z.number(), z.number()]),
        posture: z.enum(POSTURES),
      }),
    )
    .optional(),
  showsResult: z.boolean().optional(),
  /** The picture itself is too large to go with the rest. */
  hasPicture: z.boolean().optional(),
});

export interface Kept {
  readonly table: Table;
  readonly showsResult?: boolean | undefined;
  readonly hasPicture?: boolean | undefined;
}

export function textOf({ table: { ruleset, scene, last, start }, ...flags }: Kept): string {
  return JSON.stringify({ version: VERSION, ruleset, scene, last, start, ...flags });
}

export function tableFrom(
  text: string,
  rulesets: readonly Ruleset[],
): Kept & { readonly hasLostStep?: boolean } {
  const value = jsonIn(text);
  if (typeof value.version === "number" && value.version > VERSION) {
    const cause = `it has format version ${value.version}, from a newer Lobber`;
    throw badInput("newer-version", `${cause}. Update Lobber to open it`);
  }
  const { version: _, showsResult, hasPicture, ...kept } = validate(schema, value).value;
  const ruleset = rulesetNamed(rulesets, kept.ruleset);
  const scene = parseScene(kept.scene, { rulesets });
  const last = kept.last && { ...kept.last, scene: parseScene(kept.last.scene, { rulesets }) };
  const table = { ruleset: ruleset.meta.id, scene, start: kept.start };
  try {
    if (last) playStep(last, ruleset);
    return { table: { ...table, last }, showsResult, hasPicture };
  } catch {
    // Typed dice may not fit a ruleset that has changed since. The scene holds what came of them.
    return { table, hasPicture, hasLostStep: true };
  }
}

function jsonIn(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    if (isFields(value)) return value;
  } catch {
    // Told below, with the case of a value that is no object.
  }
  throw badInput("bad-syntax", "it is damaged");
}
