import { assumedSchema, tableSchema, z } from "@lobber/core";
import { ACID, SECOND_WOUND, STUN_ROUNDS, SUIT_BY_PROFILE } from "./tables.js";

const modifier = z.int().min(-20).max(20);

export const options = z.object({
  trackAmmo: z.boolean().default(true).describe("Whether each attack spends a grenade"),
  acid: tableSchema(ACID, z.int().min(-1).max(9)).describe(
    "The highest acid total for each result. -1 is never",
  ),
  stunRounds: assumedSchema(z.int().min(0).max(100), STUN_ROUNDS).describe(
    "For how many rounds after this one an Alien stays stunned",
  ),
  secondWound: assumedSchema(z.enum(["wounded", "incapacitated", "dead"]), SECOND_WOUND).describe(
    "What becomes of a wounded Marine who is wounded again",
  ),
  byArmor: tableSchema(SUIT_BY_PROFILE, modifier).describe(
    "A Marine's suit for each generic armor",
  ),
});

export const figure = z.object({
  kind: z.enum(["marine", "alien"]).default("marine").describe("Which column it rolls on"),
  suit: modifier
    .optional()
    .describe("Added to its grenade rolls. By default, 1 for a Marine in heavy armor, or else 0"),
  ammo: z.int().min(0).max(10_000).default(4).describe("The grenades in a full load"),
});

export const declared = z.object({
  modifier: modifier
    .default(0)
    .describe("Added to every grenade roll of this blast; a negative one is deadlier"),
});

export type Options = z.output<typeof options>;
export type Stats = z.output<typeof figure>;
export type Declared = z.output<typeof declared>;
