import { z } from "@lobber/core";
import { aimUnseen, byArmor, bySkill, determinedReacts, stPerDie } from "./assumptions.js";
import { blastNumbers, throwNumbers } from "./numbers.js";
import { card, enclosed, flag } from "./schemas.js";

export const options = z.object({
  hitLocations: z
    .boolean()
    .default(true)
    .describe("Roll where each fragment hits. If false, everything hits the torso"),
  scatterDie: z
    .enum(["d6", "d12"])
    .default("d6")
    .describe("Six directions of scatter, or twelve for play without a grid"),
  enclosed: enclosed
    .default(false)
    .describe("A vented or sealed room multiplies concussion (HT181)"),
  medium: z
    .enum(["air", "water", "vacuum"])
    .default("air")
    .describe("Concussion carries farther in water, and less far in a vacuum (B415)"),
  proneCover: flag.describe("Lying prone hides a figure's lower half from fragments (B551)"),
  stunRecovery: flag.describe("Stun lasts until an HT roll passes, and not for one round"),
  knockback: z.boolean().default(true).describe("Crushing concussion knocks figures back"),
  untrainedArea: z
    .enum(["dx", "dx+1", "dx+4"])
    .default("dx")
    .describe("The level of an untrained throw at a spot"),
  blastDr: z
    .enum(["large-area", "torso"])
    .default("large-area")
    .describe("Which DR counts against concussion"),
  blastRoll: z
    .enum(["each", "shared"])
    .default("each")
    .describe("A concussion roll for each figure, or one for all"),
  contactFragments: z
    .enum(["five", "roll"])
    .default("five")
    .describe("Fragment hits at 0 yards: five, or rolled but at least one"),
  dodgeScatter: z
    .enum(["any", "forward"])
    .default("any")
    .describe("Which ways a dodged grenade can scatter"),
  headsDown: flag.describe("Everyone who can see the grenade reacts, not only those in range"),
  fuse: z
    .enum(["pin", "lever"])
    .default("pin")
    .describe("The fuse burns from arming, or from release (HT190)"),
  catalogue: z
    .record(z.string(), card)
    .default({})
    .describe("More grenades, or changes to the listed ones, by id"),
  ...bySkill.option,
  ...byArmor.option,
  ...determinedReacts.option,
  ...aimUnseen.option,
  ...stPerDie.option,
  ...throwNumbers,
  ...blastNumbers,
});

export type Options = z.output<typeof options>;
