import { assumed, assumedGroup, statByArmor, statBySkill, z } from "@lobber/core";

// Stand-ins for the rules of the base game, whose book was not available.

export const accuracySchema = z.int().min(1).max(100);
export const armorSchema = z.int().min(0).max(100);
export const sidesSchema = z.int().min(2).max(100);

export const accuracyBySkill = statBySkill({
  name: "Accuracy",
  schema: accuracySchema,
  standIn: { untrained: 1, average: 2, trained: 3, expert: 4 },
});

export const armorByProfile = statByArmor({
  name: "Armour",
  text: "Light armour is 1 and heavy armour 2.",
  schema: armorSchema,
  standIn: { none: 0, light: 1, heavy: 2 },
});

export const attack = assumedGroup({
  option: "attack",
  about: "The base game's attack roll and range count",
  text: "A shot hits if a d6 for each point of accuracy adds up to the range, counted without diagonals. This is the base game's attack, from memory.",
  schemas: {
    die: sidesSchema.describe("The sides of each accuracy die"),
    diagonals: z.boolean().describe("Whether range may be counted along diagonals"),
  },
  standIn: { die: 6, diagonals: false },
});

export const armorStops = assumed({
  id: "armor-stops",
  option: "armorStops",
  about: "The damage that each point of armour stops, for damage: points",
  text: "Each point of armour stops 1 point of damage.",
  schema: armorSchema,
  standIn: 1,
});

export const damageRoll = assumedGroup({
  id: "damage-roll",
  option: "damageRoll",
  about: "The base game's damage roll, for damage: dice",
  text: "Damage is the blast's d6s divided by a d6 for each point of health left and of armour, rounded down. This is the base game's roll, from memory.",
  schemas: {
    die: sidesSchema.describe("The sides of each attack and defence die"),
    round: z.enum(["down", "up"]).describe("How attack divided by defence is rounded"),
  },
  standIn: { die: 6, round: "down" },
});
