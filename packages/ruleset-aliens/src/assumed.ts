import { assumed, assumedGroup, statByArmor, z } from "@lobber/core";
import { modifierSchema, totalSchema } from "./tables.js";

// Stand-ins for the rules of the base game, whose book was not available.

export const suitByProfile = statByArmor({
  name: "A Marine's suit",
  text: "A Marine's heavy armour is a HARDCore suit, worth +1. Light armour gives nothing.",
  schema: modifierSchema,
  standIn: { none: 0, light: 0, heavy: 1 },
});

export const acidTable = assumedGroup({
  option: "acid",
  about: "The highest acid total for each result",
  text: "An acid total of 0 kills, 1 incapacitates, and 2 or 3 wounds.",
  schemas: {
    dead: totalSchema("kills"),
    incapacitated: totalSchema("incapacitates"),
    wounded: totalSchema("wounds"),
  },
  standIn: { dead: 0, incapacitated: 1, wounded: 3 },
});

export const stunRounds = assumed({
  id: "stun",
  option: "stunRounds",
  about: "For how many rounds after this one an Alien stays stunned",
  text: "An Alien stays stunned until the next round ends.",
  schema: z.int().min(0).max(100),
  standIn: 1,
});

export const secondWound = assumed({
  id: "second-wound",
  option: "secondWound",
  about: "What becomes of a wounded Marine who is wounded again",
  text: "A wounded Marine who is wounded again, even in the same blast, is incapacitated.",
  schema: z.enum(["wounded", "incapacitated", "dead"]),
  standIn: "incapacitated",
});
