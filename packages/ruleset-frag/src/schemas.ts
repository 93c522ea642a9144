import { pointSchema, z } from "@lobber/core";
import {
  accuracyBySkill,
  accuracySchema,
  armorByProfile,
  armorSchema,
  armorStops,
  attack,
  damageRoll,
  sidesSchema,
} from "./assumed.js";
import { catalogue } from "./tables.js";

const squares = z.int().min(0).max(1_000);
const offset = z.int().min(-1).max(1);
const step = z
  .tuple([offset, offset])
  .refine(([x, y]) => x !== 0 || y !== 0, "must lead to a neighbouring square, so not [0, 0]");

export const options = z.object({
  bounces: z.int().min(1).max(3).default(2).describe("How many times a miss bounces"),
  bounceDistance: z
    .object({
      die: sidesSchema.default(6).describe("The sides of the die"),
      divisor: z.int().min(1).max(100).default(2).describe("What it is divided by, rounding up"),
    })
    .prefault({})
    .describe("How many squares each bounce goes"),
  template: z
    .union([z.enum(["d8", "d6"]), z.array(step).min(1).max(100)])
    .default("d8")
    .describe("The bounce template, or your own: a step for each face, [0, -1] being straight on"),
  travelLimit: z
    .boolean()
    .default(false)
    .describe("A grenade stops once it has gone as far as travel says"),
  travel: z
    .object({
      hand: squares.default(10).describe("The squares that a thrown grenade can go"),
      launcher: squares.default(20).describe("The squares that a launched one can go"),
    })
    .prefault({})
    .describe("How far a grenade goes under travelLimit"),
  beyondReach: z
    .enum(["allow", "refuse"])
    .default("allow")
    .describe("What to do with a shot whose range is more than its dice can make"),
  handShare: z
    .number()
    .min(0.01)
    .max(1)
    .default(0.5)
    .describe("The share of accuracy that counts by hand, rounded up"),
  impact: z.boolean().default(false).describe("No bouncing: a miss is displaced once"),
  wallBounce: z
    .enum(["article", "mirror"])
    .default("article")
    .describe("A glancing rebound slides two squares along the wall (article) or one (mirror)"),
  unprimedFuse: z
    .int()
    .min(1)
    .max(100)
    .default(2)
    .describe(
      "How many rounds end before an unprimed grenade goes off, the throw's being the first",
    ),
  unprimedContact: z
    .enum(["stops", "explodes"])
    .default("stops")
    .describe("What an unprimed grenade does when it meets a figure"),
  damage: z
    .enum(["points", "dice"])
    .default("points")
    .describe("Whether the blast's 4 and 2 are points of damage or attack dice"),
  ...catalogue.option,
  ...attack.option,
  ...damageRoll.option,
  ...armorStops.option,
  ...accuracyBySkill.option,
  ...armorByProfile.option,
});

export const figure = z.object({
  accuracy: accuracySchema.optional().describe("Its dice to hit. By default, from its skill"),
  health: z.int().min(1).max(100).default(3).describe("The damage that kills it"),
  armor: armorSchema.optional().describe("Its armour. By default, from its generic armor"),
  ammo: z.int().min(0).max(10_000).default(4).describe("The rounds in a full launcher"),
});

export const declared = z.object({
  primed: z
    .boolean()
    .default(true)
    .describe("False for a hand grenade that lies until the next round ends"),
  bank: z
    .union([z.literal("auto"), pointSchema()])
    .optional()
    .describe("Banks the shot off a wall: at the best point, or at this one"),
});

/** A grenade that lies live carries nothing. */
export const carry = z.object({});

export type Options = z.output<typeof options>;
export type Stats = z.output<typeof figure>;
export type Declared = z.output<typeof declared>;
