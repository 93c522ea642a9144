import { assumed, assumedGroup, lengthSchema, statByArmor, statBySkill, z } from "@lobber/core";

// Stand-ins for the post's pictures and the core rulebook, which were not available.

export const pointsSchema = z.int().min(0).max(1_000);
export const modifierSchema = z.int().min(-1_000).max(1_000);

export const nimbalityBySkill = statBySkill({
  name: "Nimbality",
  schema: pointsSchema,
  standIn: { untrained: 6, average: 10, trained: 12, expert: 16 },
});

export const armorByProfile = statByArmor({
  name: "Armour",
  text: "Light armour is 1 and heavy armour 3.",
  schema: pointsSchema,
  standIn: { none: 0, light: 1, heavy: 3 },
});

const ceiling = z.object({
  upTo: lengthSchema().describe("The highest ceiling that this row covers"),
  penalty: modifierSchema.describe("What it adds to the number to hit"),
});

export const ceilings = assumed({
  id: "ceiling",
  option: "ceilings",
  about: "What a ceiling adds. The lowest row that covers it counts",
  text: "A ceiling under 10 ft adds 2, as one of 10 ft does, and a higher one adds nothing.",
  schema: z.array(ceiling).max(100),
  standIn: [{ upTo: "10 ft", penalty: 2 }],
});

export const panic = assumedGroup({
  option: "panic",
  about: "The Blind Panic roll",
  text: "Blind Panic passes on d20 + bonus of 11 or more. A pass halves the damage and avoids the condition.",
  schemas: {
    target: modifierSchema.describe("What d20 + bonus must make"),
    share: z.number().min(0).max(1).describe("The share of the damage taken on a pass"),
  },
  standIn: { target: 11, share: 0.5 },
});

export const armorStops = assumed({
  id: "armor-stops",
  option: "armorStops",
  about: "The damage that each point of armour stops",
  text: "Each point of armour stops 1 point of damage.",
  schema: pointsSchema,
  standIn: 1,
});
