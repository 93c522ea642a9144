import type { RulesetMeta } from "@lobber/core";
import manifest from "../package.json" with { type: "json" };
import {
  armorByProfile,
  armorStops,
  assumedCloud,
  assumedTests,
  conditionRounds,
  physicalBySkill,
  reactionSkills,
} from "./assumed.js";
import type { Unit9 } from "./types.js";

export const meta: RulesetMeta = {
  id: "unit9",
  title: "UNIT9",
  version: manifest.version,
  apiVersion: 1,
  requires: "0.1.2",
  summary:
    "A cyberpunk skirmish at close quarters: short throws, all-or-nothing dodges, flashbangs, gas and EMP, and a quick model can send the grenade back.",
  source:
    'UNIT9\'s "Grenades: Unified Rules" post, August 2025, for the Augmented Edition. The rulebook, which defines Standard and Opposed Tests, was not available.',
  skill: { hand: "physical" },
  measure: { unit: "inch", option: "inch" },
  hitPoints: { stat: "health", label: "health", guard: 5, veteran: 10 },
  rulings: [
    { text: "One cell is one inch, as on a battle mat.", option: "inch" },
    {
      text: "A blast, and the range to a model named as the target, are measured to the edge of its base. Lines run to its centre, and a throw starts from the thrower's.",
    },
    { text: "Short, long, left and right are as the thrower sees them." },
    { text: "A blast reaches only the models that have a blast line.", option: "wallsShield" },
    {
      text: "Fast Attacks come first, in the scene's order, until one succeeds. Then that blast does not happen at all, even to those who failed, and they may react afresh if it comes back.",
    },
    {
      text: "A return costs no AP, takes the catcher's own Standard Test, and aims at whoever threw last, or as far that way as 8\" and walls allow.",
    },
    {
      text: "A model tries a Fast Attack only if it has a grenade line to the grenade, is not on the last thrower's team and has not caught it before, and the grenade was not placed. Otherwise it dodges.",
    },
    {
      text: "There is no reaction to a card with no Attack Value, such as gas or EMP. Giving it one allows them.",
      option: "catalogue",
    },
    {
      text: "A reaction is made once, as the grenade goes off. A model that evades a gas grenade is safe from clouds for that round, and is hurt in later ones if it stays.",
    },
    { text: "Only throwing spends AP here. A stunned model still throws and reacts." },
  ],
  assumptions: [
    physicalBySkill.meta,
    armorByProfile.meta,
    ...assumedTests,
    reactionSkills.meta,
    armorStops.meta,
    assumedCloud,
    conditionRounds.meta,
  ],
  decisive: [{ stat: "reaction", values: ["dodge", "instinctive", "fast-attack", "none"] }],
};

export function damageOf(card: Unit9["card"]): string | undefined {
  return card.damage > 0 ? String(card.damage) : undefined;
}
