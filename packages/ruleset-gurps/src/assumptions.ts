import { assumed, statByArmor, statBySkill, z } from "@lobber/core";
import { dr, level } from "./schemas.js";
import type { Dr } from "./tables.js";

// Stand-ins for what the source uses but does not print. Those of the grenades are in meta.ts.

export const bySkill = statBySkill<number | undefined>({
  name: "The level of Throwing and Guns",
  text: "Throwing and Guns are 10 for an average figure, 12 for a trained one and 15 for an expert.",
  schema: level,
  standIn: { untrained: undefined, average: 10, trained: 12, expert: 15 },
});

export const byArmor = statByArmor<Dr>({
  name: "DR",
  about: "The DR for each generic armour",
  text: "Light armour is DR 4 on torso, groin and skull; heavy is DR 8 everywhere.",
  schema: dr,
  standIn: { none: 0, light: { torso: 4, groin: 4, skull: 4 }, heavy: 8 },
});

export const determinedReacts = assumed({
  id: "determined",
  option: "determinedReacts",
  about: "Whether a determined thrower may still react that round",
  text: "A determined thrower makes no reaction until that round ends.",
  schema: z.boolean(),
  standIn: false,
});

export const aimUnseen = assumed({
  id: "aim",
  option: "aimUnseen",
  about: "Whether Aim may go with a pop-up or blind throw",
  text: "Aim cannot go with a pop-up or blind throw.",
  schema: z.boolean(),
  standIn: false,
});

export const stPerDie = assumed({
  id: "thrust",
  option: "stPerDie",
  about: "Above ST 40, the ST that adds a die of thrust",
  text: "Above ST 40, thrust gains a die for each full 10 ST.",
  schema: z.int().min(1).max(100),
  standIn: 10,
});
