import { z } from "@lobber/core";
import { amount, level, yards } from "./schemas.js";
import {
  BODY,
  DISTANCE_MULTIPLIERS,
  HIT_LOCATIONS,
  IMPACT_PER_DIE,
  LOCATIONS,
  type Location,
  type PartNumbers,
  PLACES,
  type Place,
  RANGE_MODIFIERS,
  type Row,
} from "./tables.js";

// The numbers that the books print, as options for house rules.

const factor = z.number().min(0).max(100);
const share = z.number().min(1).max(100);
const perDie = z.number().min(0).max(20);

/** A table that is replaced whole. It stays undefined until it is given, which keeps the options small. */
function rows<Value>(
  printed: readonly Row<Value>[],
  upTo: string,
  value: z.ZodType<Value>,
): z.ZodType<Row<Value>[] | undefined> {
  return z
    .array(z.object({ upTo: z.number().positive().describe(upTo), value }))
    .min(1)
    .refine((given) => given.every((row, i) => row.upTo > (given[i - 1]?.upTo ?? 0)), {
      error: "must have its rows in rising order of upTo",
    })
    .optional()
    .meta({ default: printed });
}

/** A few named numbers, each of which can be changed alone. */
function named<Name extends string>(
  printed: Record<Name, number>,
  value: z.ZodNumber,
): z.ZodType<Record<Name, number>> {
  const keys = Object.entries<number>(printed).map(([name, number]) => [
    name,
    value.default(number).describe(`The value for ${name}`),
  ]);
  const table: z.ZodType = z.object(Object.fromEntries(keys)).default(printed);
  return table as z.ZodType<Record<Name, number>>;
}

export const throwNumbers = {
  spotBonus: level.default(4).describe("The bonus for aiming at a spot, and not at a figure"),
  untrainedThrowing: level.default(-3).describe("Added to DX for an untrained throw at a figure"),
  untrainedGuns: level.default(-4).describe("Added to DX for an untrained shot"),
  aimBonus: z
    .array(level)
    .min(1)
    .default([0, 1, 2])
    .describe("The bonus for 1, 2, 3 or more seconds of Aim, besides a launcher's own"),
  determinedBonus: level.default(1).describe("The modifier for a determined throw"),
  popUpPenalty: level.default(-2).describe("The modifier for a pop-up throw"),
  unseenPenalty: level
    .default(-4)
    .describe("The modifier for a lob at what the thrower cannot see"),
  blindPenalty: level.default(-10).describe("The modifier for a blind throw"),
  blindLimit: level.default(9).describe("The best level that a blind throw can have"),
  lowestLevel: level.default(3).describe("A throw at a lower level is refused"),
  scatterLimit: factor.default(0.5).describe("The longest scatter, as a share of the range"),
  diveBonus: level.default(3).describe("Added to Dodge for a dive"),
  dodgeByPosture: named({ standing: 0, kneeling: -2, prone: -3 }, level).describe(
    "The modifier to Dodge in each posture",
  ),
  throwBackSeconds: z
    .int()
    .min(1)
    .max(10)
    .default(2)
    .describe("The time that it takes to pick a grenade up and throw it back"),
  rangeModifiers: rows(RANGE_MODIFIERS, "Yards", level.describe("The modifier")).describe(
    "The modifier by range. Past the last row, ten times the range is another −6",
  ),
  throwDistances: rows(
    DISTANCE_MULTIPLIERS,
    "Weight divided by Basic Lift",
    factor.positive().describe("Yards for each point of ST"),
  ).describe("The longest throw, by weight"),
  impactPerDie: rows(
    IMPACT_PER_DIE,
    "Weight divided by Basic Lift",
    z.number().min(-10).max(10).describe("Added for each die of thrust"),
  ).describe("The damage of a direct hit, by weight"),
};

export type Body = {
  [L in Location]?: { [N in keyof PartNumbers]?: number | undefined } | undefined;
};

const PART_NUMBERS: Record<keyof PartNumbers, [schema: z.ZodType, description: string]> = {
  toHit: [level, "The modifier to a direct throw"],
  cr: [factor, "The multiplier for crushing"],
  cut: [factor, "The multiplier for cutting"],
  burn: [factor, "The multiplier for burning"],
  dr: [amount, "Its own DR, under any armour"],
  crippledAt: [factor, "More than HP divided by this cripples it; 0 for never"],
  knockdown: [level, "The modifier to the knockdown roll after a major wound"],
};

function changesTo(location: Location): z.ZodType {
  const keys = Object.entries(PART_NUMBERS).map(([key, [schema, description]]) => [
    key,
    schema.optional().meta({ description, default: BODY[location][key as keyof PartNumbers] }),
  ]);
  return z.object(Object.fromEntries(keys)).optional().describe(`The numbers of the ${location}`);
}

const body = z
  .object(Object.fromEntries(LOCATIONS.map((name) => [name, changesTo(name)])))
  .default({}) as z.ZodType<Body>;

export const blastNumbers = {
  concussionRadius: perDie.default(2).describe("The yards that concussion reaches for each die"),
  concussionDivisor: named({ air: 3, water: 1, vacuum: 10 }, amount.min(1)).describe(
    "Concussion is divided by the yards times this",
  ),
  enclosedMultiplier: named({ vented: 1.5, sealed: 2 }, factor).describe(
    "What a room multiplies concussion by",
  ),
  fragmentRadius: perDie.default(5).describe("The yards that fragments reach for each die"),
  fragmentSkill: level.default(15).describe("The level at which fragments attack"),
  fragmentMargin: amount.min(1).default(3).describe("The margin that gives one more fragment hit"),
  contactHits: z.int().min(0).max(20).default(5).describe("The fragments that hit at 0 yards"),
  posturePenalty: level.default(-2).describe("The fragments' modifier against kneeling or prone"),
  proneCoverPenalty: level.default(-2).describe("Their further modifier with proneCover"),
  lowWallDr: amount
    .default(36)
    .describe("The DR of a low wall that gives none: a foot of sandbags"),
  lowWallYards: yards.default(2).describe("How near a figure a low wall must be, to be its cover"),
  knockbackSt: level.default(-2).describe("Added to ST, for the damage that knocks back one yard"),
  injury: z
    .object({
      majorWoundAt: share.default(2).describe("More than HP divided by this is a major wound"),
      slowedAt: share.default(3).describe("Under HP divided by this, Move and Dodge are halved"),
      knockoutMargin: amount.default(5).describe("A knockdown roll failed by this knocks out"),
      deathMargin: amount.default(3).describe("A death roll failed by this kills"),
      certainDeath: z
        .int()
        .min(1)
        .max(20)
        .default(5)
        .describe("Death is certain at this many times −HP"),
    })
    .prefault({})
    .describe("The thresholds of injury"),
  locationRolls: rows(
    HIT_LOCATIONS,
    "The roll of 3d6",
    z.enum(Object.keys(PLACES) as Place[]).describe("Where it hits"),
  ).describe("Where a fragment hits. Past the last row, it is the torso"),
  body: body.describe(
    "Changes to a location's numbers, such as the skull's multiplier for cutting",
  ),
};
