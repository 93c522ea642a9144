import { diceSchema, z } from "@lobber/core";
import { acidTable, secondWound, stunRounds, suitByProfile } from "./assumed.js";
import { byRange, catalogue, modifierSchema, results } from "./tables.js";

export const options = z.object({
  trackAmmo: z.boolean().default(true).describe("Whether each attack spends a grenade"),
  handRange: z.int().min(0).max(1_000).default(8).describe("How many squares a throw by hand goes"),
  die: diceSchema().default("1d[0..9]").describe("What the grenade and acid rolls are made with"),
  byRange: byRange
    .prefault({})
    .describe("The range table: at each range from 0 to 6, a modifier, dead or safe"),
  results: results.prefault({}).describe("The results table: the highest total for each result"),
  clutterAdds: z.int().min(0).max(10).default(1).describe("What each clutter square adds to range"),
  acidModifier: modifierSchema.default(-2).describe("Added to the acid roll of a grenade's kill"),
  ...catalogue.option,
  ...acidTable.option,
  ...stunRounds.option,
  ...secondWound.option,
  ...suitByProfile.option,
});

export const figure = z.object({
  kind: z.enum(["marine", "alien"]).default("marine").describe("Which column it rolls on"),
  suit: modifierSchema
    .optional()
    .describe("Added to its grenade rolls. By default, 1 for a Marine in heavy armor, or else 0"),
  ammo: z.int().min(0).max(10_000).default(4).describe("The grenades in a full load"),
});

export const declared = z.object({
  modifier: modifierSchema
    .default(0)
    .describe("Added to every grenade roll of this blast; a negative one is deadlier"),
});

export type Options = z.output<typeof options>;
export type Stats = z.output<typeof figure>;
export type Declared = z.output<typeof declared>;
