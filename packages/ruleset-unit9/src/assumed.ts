import { type Assumption, assumed, assumedGroup, statByArmor, statBySkill, z } from "@lobber/core";

// Stand-ins for the rulebook, which was not available.

export const valueSchema = z.int().min(0).max(100);
export const pointsSchema = z.int().min(0).max(1_000);

export const physicalBySkill = statBySkill({
  name: "Physical",
  schema: valueSchema,
  standIn: { untrained: 3, average: 5, trained: 6, expert: 8 },
});

export const armorByProfile = statByArmor({
  name: "Armour",
  text: "Light armour is 1 and heavy armour 2.",
  schema: pointsSchema,
  standIn: { none: 0, light: 1, heavy: 2 },
});

/** Both kinds of test roll the same die, so they share one option. */
export const TEST = { die: 10, mode: "roll-over", target: 10, ties: "defender" } as const;

export const assumedTests: readonly Assumption[] = [
  {
    id: "standard-test",
    text: "A Standard Test passes if d10 + skill makes 10, and fails by what it lacks.",
    option: "test",
    parts: [
      { text: "A Standard Test rolls a d10.", replacedBy: ["die"] },
      { text: "A Standard Test adds the skill, and fails by what it lacks.", replacedBy: ["mode"] },
      { text: "A Standard Test that adds the skill must make 10.", replacedBy: ["target"] },
    ],
  },
  {
    id: "opposed-test",
    text: "An Opposed Test is d10 + skill against d10 + Attack Value, and the model wins a tie.",
    option: "test",
    parts: [
      { text: "An Opposed Test is d10 + skill against d10 + Attack Value.", replacedBy: ["die"] },
      { text: "The model wins a tied Opposed Test.", replacedBy: ["ties"] },
    ],
  },
];

const skill = z.enum(["physical", "instinct"]);

export const reactionSkills = assumedGroup({
  id: "reactions",
  option: "reactionSkills",
  about: "The skill that each reaction rolls",
  text: "Dodge and Fast Attack roll Physical, and an Instinctive Reaction rolls Instinct, against the Attack Value.",
  schemas: {
    dodge: skill.describe("For a Dodge"),
    instinctive: skill.describe("For an Instinctive Reaction"),
    "fast-attack": skill.describe("For a Fast Attack"),
  },
  standIn: { dodge: "physical", instinctive: "instinct", "fast-attack": "physical" },
});

export const armorStops = assumed({
  id: "armor-stops",
  option: "armorStops",
  about: "The damage that each point of armour stops",
  text: "Each point of armour stops 1 point of a card's damage.",
  schema: valueSchema,
  standIn: 1,
});

/** The post leaves gas to the scenario. */
export const CLOUD = { rounds: 3, damage: 1 };

export const assumedCloud: Assumption = {
  id: "cloud",
  text: "A cloud lasts 3 rounds, and does 1 damage as each ends, whatever the armour.",
  option: "catalogue",
  parts: [
    { text: "A cloud lasts 3 rounds.", replacedBy: ["*.cloud.rounds"] },
    {
      text: "A cloud does 1 damage as each round ends, whatever the armour.",
      replacedBy: ["*.cloud.damage"],
    },
  ],
};

export const conditionRounds = assumed({
  id: "conditions",
  option: "conditionRounds",
  about: "For how many rounds after this one a condition lasts",
  text: "Stun and disabled cybergear last until the next round ends.",
  schema: valueSchema,
  standIn: 1,
});
