import { parseScene, type Scene, z } from "@lobber/core";
import { badInput, configSchema, sceneSchema, validate } from "@lobber/core/files";
import { isFields } from "@lobber/core/json";
import { compareSchema } from "../game/compare-choices.js";
import { part } from "../game/edits.js";
import { checkPlanned, withoutActions } from "../game/order.js";
import { type Picture, playSchema, sceneAt, stepSchema, type Table } from "../game/table.js";
import { NO_TRAIL, type Trail, trailSchema } from "../game/trail.js";
import { type Member, memberSchema } from "../party/member.js";
import { fromVersion1 } from "./version-1.js";

// The form in which a table is stored, linked and downloaded. Every later release must read every
// earlier version.

const VERSION = 2;

/** A picture without its bytes, which only a downloaded table holds. */
const pictureSchema = z.object({
  id: z.string(),
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  mime: z.string().optional(),
  base64: z.string().optional(),
});

const schema = z.object({
  name: z.string(),
  ruleset: z.string(),
  start: part<Scene>(),
  steps: z.array(stepSchema),
  asked: playSchema.optional(),
  realDice: z.boolean().optional(),
  players: z.array(z.string()).optional(),
  roundByRound: z.boolean().optional(),
  files: z.record(z.string(), z.string()).optional(),
  drafts: z.record(z.string(), z.string()).optional(),
  compare: compareSchema.optional(),
  config: configSchema().optional(),
  picture: pictureSchema.optional(),
  party: z.array(memberSchema).optional(),
});

export type Kept = Omit<Table, "id" | "picture"> & {
  readonly picture?: z.infer<typeof pictureSchema> | undefined;
  /** A link may bring its sender's party. A stored table never has one. */
  readonly party?: readonly Member[] | undefined;
  /** Version 1 kept its one picture apart, with its place. */
  readonly hasOldPicture?: boolean | undefined;
};

/** A table as JSON can hold it. */
export function formOf({ id: _, picture, ...table }: Table): object {
  return { version: VERSION, ...table, picture: picture && placeOf(picture) };
}

export function textOf(table: Table, more: object = {}): string {
  return JSON.stringify({ ...formOf(table), ...more });
}

/** The Undo and Redo lists of a stored table. A link or a download has none. */
export function trailIn(text: string): Trail {
  return trailSchema.safeParse(jsonIn(text).trail).data ?? NO_TRAIL;
}

export function placeOf({ blob: _, ...place }: Picture): Kept["picture"] {
  return place;
}

/** Whether a file holds a table of any version, and not a scene or a result. */
export function isKept(text: string): boolean {
  try {
    const value = jsonIn(text);
    return "steps" in value || ("scene" in value && typeof value.ruleset === "string");
  } catch {
    return false;
  }
}

export function keptFrom(text: string, isLinked = false): Kept {
  const value = jsonIn(text);
  if (typeof value.version === "number" && value.version > VERSION) {
    const cause = `it has format version ${value.version}, from a newer Lobber`;
    throw badInput("newer-version", `${cause}. Update Lobber to open it`);
  }
  if (value.version === 1) return fromVersion1(value, isLinked);
  const { data, success } = schema.safeParse(value);
  if (!success) throw damaged();
  const { throw: order, actions } = data.start;
  const plans = validate(
    sceneSchema,
    order ? { throw: order } : actions ? { actions } : {},
  ).written;
  const kept = {
    ...data,
    start: { ...parseScene(withoutActions(data.start)), ...(plans as Scene) },
  };
  try {
    checkPlanned(sceneAt(kept));
  } catch {
    throw damaged();
  }
  return kept;
}

const damaged = (): Error => badInput("bad-syntax", "it is damaged");

function jsonIn(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    if (isFields(value)) return value;
  } catch {
    // Text that is not JSON gets the same message as JSON that is no object, below.
  }
  throw damaged();
}
