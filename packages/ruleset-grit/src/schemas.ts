import { diceSchema, lengthSchema, modifiersSchema, z } from "@lobber/core";
import {
  armorByProfile,
  armorStops,
  ceilings,
  modifierSchema,
  nimbalityBySkill,
  panic,
  pointsSchema,
} from "./assumed.js";
import { catalogue } from "./grenades.js";

const row = z.string().regex(/^(0|-?[1-9]\d*)$/, "must be a whole number, such as 11");

export const options = z.object({
  die: z.int().min(2).max(100).default(20).describe("The sides of the die to hit"),
  feetPerPoint: z
    .number()
    .min(0.1)
    .max(1_000)
    .default(5)
    .describe("Each stretch of this many feet begun adds 1 to the number to hit"),
  arc: z
    .enum(["flat", "per-side"])
    .default("flat")
    .describe("Corners in the Arc Triangle count once (flat), or for each side that crosses"),
  arcTriangle: z
    .object({
      base: lengthSchema().default("20 ft").describe("Its width at the aim point"),
      flat: modifierSchema.default(4).describe("What corners add, for arc: flat"),
      perSide: modifierSchema.default(2).describe("What each side adds, for arc: per-side"),
    })
    .prefault({})
    .describe("The room that a lob needs, and what corners in it cost"),
  scatter: z
    .object({
      close: diceSchema().default("1d8").describe("For a throw that is Close"),
      miss: diceSchema().default("1d10+10").describe("For a Miss"),
    })
    .prefault({})
    .describe("How many feet a grenade strays"),
  matrix: z
    .record(row, z.int().min(1).max(101))
    .default({})
    .describe("Rows of the matrix, as need: lowest Spot On roll, such as { 11: 18 }. 21 is never"),
  ...ceilings.option,
  ...catalogue.option,
  bonuses: z
    .record(row, modifierSchema)
    .default({})
    .describe("Rows of the bonus table, as Nimbality: bonus, such as { 10: 1 }"),
  ...panic.option,
  ...armorStops.option,
  ...nimbalityBySkill.option,
  ...armorByProfile.option,
});

export const figure = z.object({
  nimbality: pointsSchema.optional().describe("Its Nimbality. By default, from its skill"),
  bonus: modifierSchema.optional().describe("Its Nimbality bonus. By default, from its Nimbality"),
  skillBonus: modifierSchema.default(0).describe("Any further bonus to hit"),
  hp: z.int().min(1).max(100_000).default(10).describe("The damage that puts it down"),
  armor: pointsSchema.optional().describe("Its armour. By default, from its generic armor"),
});

export const declared = z.object({
  modifiers: modifiersSchema().describe("Other modifiers; a negative value makes the throw harder"),
  arcSides: z
    .int()
    .min(0)
    .max(2)
    .optional()
    .describe("How many sides of the Arc Triangle cross corners. By default, measured on the map"),
  heading: z
    .number()
    .min(-360)
    .max(360)
    .optional()
    .describe("Where 12 o'clock points, in degrees clockwise from up. By default, along the throw"),
});

export type Options = z.output<typeof options>;
export type Stats = z.output<typeof figure>;
export type Declared = z.output<typeof declared>;
