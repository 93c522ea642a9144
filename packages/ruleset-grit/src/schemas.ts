import {
  assumedSchema,
  diceSchema,
  lengthSchema,
  modifiersSchema,
  tableSchema,
  z,
} from "@lobber/core";
import {
  ARMOR_BY_PROFILE,
  ARMOR_STOPS,
  CEILINGS,
  GRENADES,
  grenadeId,
  NIMBALITY_BY_SKILL,
  PANIC,
} from "./tables.js";

const nimbality = z.int().min(0).max(1_000);
const modifier = z.int().min(-1_000).max(1_000);
const armor = z.int().min(0).max(1_000);
const row = z.string().regex(/^(0|-?[1-9]\d*)$/, "must be a whole number, such as 11");

const ceiling = z.object({
  upTo: lengthSchema().describe("The highest ceiling that this row covers"),
  penalty: modifier.describe("What it adds to the number to hit"),
});

const card = z.object({
  radius: lengthSchema().optional().describe("How far the blast reaches"),
  damage: diceSchema().optional().describe("Rolled for each figure caught"),
  condition: z.string().min(1).optional().describe("Given to whoever fails Blind Panic, or none"),
});

const catalogue = z.record(z.string().min(1), card).check(({ value, issues }) => {
  for (const [name, entry] of Object.entries(value)) {
    if (GRENADES.has(grenadeId(name)) || (entry.radius && entry.damage)) continue;
    const message = "is a new grenade, so it needs both a radius and a damage";
    issues.push({ code: "custom", input: entry, path: [name], message });
  }
});

export const options = z.object({
  arc: z
    .enum(["flat", "per-side"])
    .default("flat")
    .describe("Corners in the Arc Triangle add 4 (flat), or 2 for each side that crosses"),
  matrix: z
    .record(row, z.int().min(1).max(21))
    .default({})
    .describe("Rows of the matrix, as need: lowest Spot On roll, such as { 11: 18 }. 21 is never"),
  ceilings: assumedSchema(z.array(ceiling).max(100), CEILINGS).describe(
    "What a ceiling adds. The lowest row that covers it counts",
  ),
  catalogue: catalogue
    .default({})
    .describe("Grenades to change or add, by id, each as { radius, damage, condition }"),
  bonuses: z
    .record(row, modifier)
    .default({})
    .describe("Rows of the bonus table, as Nimbality: bonus, such as { 10: 1 }"),
  panic: z
    .object({
      target: assumedSchema(modifier, PANIC.target).describe("What d20 + bonus must make"),
      share: assumedSchema(z.number().min(0).max(1), PANIC.share).describe(
        "The share of the damage taken on a pass",
      ),
    })
    .default({})
    .describe("The Blind Panic roll"),
  armorStops: assumedSchema(armor, ARMOR_STOPS).describe(
    "The damage that each point of armour stops",
  ),
  bySkill: tableSchema(NIMBALITY_BY_SKILL, nimbality).describe("Nimbality for each generic skill"),
  byArmor: tableSchema(ARMOR_BY_PROFILE, armor).describe("Armour for each generic armor"),
});

export const figure = z.object({
  nimbality: nimbality.optional().describe("Its Nimbality. By default, from its skill"),
  bonus: modifier.optional().describe("Its Nimbality bonus. By default, from its Nimbality"),
  skillBonus: modifier.default(0).describe("Any further bonus to hit"),
  hp: z.int().min(1).max(100_000).default(10).describe("The damage that puts it down"),
  armor: armor.optional().describe("Its armour. By default, from its generic armor"),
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
