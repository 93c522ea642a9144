import { assumedSchema, pointSchema, tableSchema, z } from "@lobber/core";
import { ACCURACY_BY_SKILL, ARMOR_BY_PROFILE, ARMOR_STOPS, ATTACK, DAMAGE_ROLL } from "./tables.js";

const accuracy = z.int().min(1).max(100);
const armor = z.int().min(0).max(100);
const sides = z.int().min(2).max(100);
const offset = z.int().min(-1).max(1);
const step = z
  .tuple([offset, offset])
  .refine(([x, y]) => x !== 0 || y !== 0, "must lead to a neighbouring square, so not [0, 0]");

export const options = z.object({
  bounces: z.int().min(1).max(3).default(2).describe("How many times a miss bounces"),
  template: z
    .union([z.enum(["d8", "d6"]), z.array(step).min(1).max(100)])
    .default("d8")
    .describe("The bounce template, or your own: a step for each face, [0, -1] being straight on"),
  travelLimit: z
    .boolean()
    .default(false)
    .describe("A grenade stops after 20 squares from a launcher, or 10 by hand"),
  impact: z.boolean().default(false).describe("No bouncing: a miss is displaced once"),
  wallBounce: z
    .enum(["article", "mirror"])
    .default("article")
    .describe("A glancing rebound slides two squares along the wall (article) or one (mirror)"),
  unprimedContact: z
    .enum(["stops", "explodes"])
    .default("stops")
    .describe("What an unprimed grenade does when it meets a figure"),
  damage: z
    .enum(["points", "dice"])
    .default("points")
    .describe("Whether the blast's 4 and 2 are points of damage or attack dice"),
  attack: z
    .object({
      die: assumedSchema(sides, ATTACK.die).describe("The sides of each accuracy die"),
      diagonals: assumedSchema(z.boolean(), ATTACK.diagonals).describe(
        "Whether range may be counted along diagonals",
      ),
    })
    .default({})
    .describe("The base game's attack roll and range count"),
  damageRoll: z
    .object({
      die: assumedSchema(sides, DAMAGE_ROLL.die).describe(
        "The sides of each attack and defence die",
      ),
      round: assumedSchema(z.enum(["down", "up"]), DAMAGE_ROLL.round).describe(
        "How attack divided by defence is rounded",
      ),
    })
    .default({})
    .describe("The base game's damage roll, for damage: dice"),
  armorStops: assumedSchema(armor, ARMOR_STOPS).describe(
    "The damage that each point of armour stops, for damage: points",
  ),
  bySkill: tableSchema(ACCURACY_BY_SKILL, accuracy).describe("Accuracy for each generic skill"),
  byArmor: tableSchema(ARMOR_BY_PROFILE, armor).describe("Armour for each generic armor"),
});

export const figure = z.object({
  accuracy: accuracy.optional().describe("Its dice to hit. By default, from its skill"),
  health: z.int().min(1).max(100).default(3).describe("The damage that kills it"),
  armor: armor.optional().describe("Its armour. By default, from its generic armor"),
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
