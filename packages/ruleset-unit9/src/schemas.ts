import { assumedSchema, LobberError, parsedText, parseLength, z } from "@lobber/core";
import {
  armorByProfile,
  armorStops,
  CLOUD,
  conditionRounds,
  physicalBySkill,
  pointsSchema as points,
  reactionSkills,
  TEST,
  valueSchema as value,
} from "./assumed.js";

const inches = z.number().min(0).max(100);

const inch = parsedText((text) => {
  const { feet } = parseLength(text);
  if (feet >= 0.01 && feet <= 1_000) return;
  throw new LobberError("input", "bad-value", "must be from 0.01 ft to 1,000 ft");
});

const test = z.object({
  die: assumedSchema(z.int().min(2).max(100), TEST.die).describe("The sides of the die"),
  mode: assumedSchema(z.enum(["roll-over", "roll-under"]), TEST.mode).describe(
    "A Standard Test needs die + skill to make the target, or the die to be at most the skill",
  ),
  target: assumedSchema(z.int().min(0).max(200), TEST.target).describe(
    "What a roll-over test must make",
  ),
  ties: assumedSchema(z.enum(["defender", "attacker"]), TEST.ties).describe(
    "Who wins a tied Opposed Test: the model (defender) or the grenade (attacker)",
  ),
});

const card = z.object({
  damage: points.optional().describe("Before armour. None on a new card"),
  attackValue: z
    .union([value, z.literal("none")])
    .optional()
    .describe("What reactions roll against. With none, there are no reactions"),
  radius: inches.optional().describe("In inches. 2 on a new card"),
  condition: z.string().min(1).optional().describe("What it does to those it catches, or none"),
  cloud: z
    .object({
      rounds: assumedSchema(value, CLOUD.rounds).describe("How many round ends it acts at"),
      damage: assumedSchema(points, CLOUD.damage).describe("Each time, whatever the armour"),
    })
    .optional()
    .describe("Leaves a harmful cloud"),
});

const deviation = z
  .object({
    inches: inches.default(1).describe("How far it strays for each point that the test fails by"),
    short: value.default(2).describe("How many faces of the die, the lowest, fall short"),
    left: value.default(3).describe("How many after those go left"),
    right: value.default(3).describe("How many after those go right"),
    long: value.default(2).describe("How many, the highest, fall long"),
  })
  .refine(
    ({ short, left, right, long }) => short + left + right + long > 0,
    "needs some direction",
  );

export const options = z.object({
  inch: inch
    .optional()
    .describe("The length that an inch stands for, such as 2 m. By default, one cell"),
  range: inches.default(8).describe("The longest throw, in inches"),
  apCost: value.default(1).describe("The action points that a throw takes"),
  deviation: deviation.prefault({}).describe("How far a failed throw strays, and which way"),
  test: test.default({}).describe("How Standard and Opposed Tests are rolled"),
  wallsShield: z.boolean().default(true).describe("Whether a wall keeps a blast off a model"),
  catalogue: z
    .record(z.string().min(1), card)
    .default({})
    .describe("Cards to change or add, by id: { damage, attackValue, radius, condition, cloud }"),
  ...reactionSkills.option,
  ...conditionRounds.option,
  ...armorStops.option,
  ...physicalBySkill.option,
  ...armorByProfile.option,
});

export const figure = z.object({
  physical: value.optional().describe("For throws and dodges. By default, from its skill"),
  instinct: value.optional().describe("For Instinctive Reactions. By default, its Physical"),
  health: points.min(1).default(5).describe("The damage that puts it down"),
  armor: points.optional().describe("Its armour. By default, from its generic armor"),
  ap: value.default(2).describe("Its action points each round"),
  cybergear: z.boolean().default(true).describe("Whether it has anything for an EMP to disable"),
  base: inches.default(0).describe("The diameter of its base, in inches"),
  reaction: z
    .enum(["dodge", "instinctive", "fast-attack", "none"])
    .default("dodge")
    .describe("What it does about a grenade"),
});

export const carry = z.object({
  failedBy: z.int().min(0).optional().describe("The margin of a failed throw, until it lands"),
  caught: z.array(z.string()).default([]).describe("The models that have sent it back, sorted"),
  fumbled: z.array(z.string()).optional().describe("Those whose Fast Attack on it has just failed"),
});

export type Options = z.output<typeof options>;
export type Stats = z.output<typeof figure>;
export type Carry = z.output<typeof carry>;
