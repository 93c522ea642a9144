import {
  type AffectContext,
  type Chance,
  checkWithMargin,
  needToMake,
  type Subject,
} from "@lobber/core";
import { physicalBySkill, reactionSkills, TEST } from "./assumed.js";
import type { Stats } from "./schemas.js";
import type { Unit9 } from "./types.js";

const REACTION_NAMES = {
  dodge: "Dodge",
  instinctive: "Instinctive Reaction",
  "fast-attack": "Fast Attack",
};

function physicalOf(model: Subject<Stats>, context: AffectContext<Unit9>): number {
  return model.stats.physical ?? physicalBySkill.of(model, context);
}

/** A Standard Test of Physical. It gives the amount by which it fails, or 0 for a pass. */
export function standardTest(model: Subject<Stats>, context: AffectContext<Unit9>): number {
  const { options, assume } = context;
  const { die, mode, target } = options.test;
  const physical = [{ label: "Physical", value: physicalOf(model, context) }];
  const goal =
    (mode ?? assume("standard-test", TEST.mode)) === "roll-under"
      ? { needs: physical, under: true }
      : { needs: target ?? assume("standard-test", TEST.target), modifiers: physical };
  const dice = `1d${die ?? assume("standard-test", TEST.die)}`;
  const test = { label: "Standard Test", dice, ref: "Throwing", ...goal };
  return Math.max(0, -checkWithMargin(test, context).margin);
}

/** Whether a model's reaction wins its Opposed Test against a grenade. */
export function opposedTest(
  model: Subject<Stats>,
  reaction: keyof typeof REACTION_NAMES,
  attackValue: number,
  context: AffectContext<Unit9>,
): boolean {
  const { options, dice, assume } = context;
  const uses = reactionSkills.of(reaction, context);
  const instinct = uses === "instinct" ? model.stats.instinct : undefined;
  return dice.block(oppose, {
    name: REACTION_NAMES[reaction],
    skillName: uses === "instinct" ? "Instinct" : "Physical",
    skill: instinct ?? physicalOf(model, context),
    attackValue,
    die: options.test.die ?? assume("opposed-test", TEST.die),
    winsTies: (options.test.ties ?? assume("opposed-test", TEST.ties)) === "defender",
  });
}

interface Opposition {
  readonly name: string;
  readonly skillName: string;
  readonly skill: number;
  readonly attackValue: number;
  readonly die: number;
  readonly winsTies: boolean;
}

function oppose(test: Opposition, { dice, log }: Chance): boolean {
  const { name, skillName, skill, attackValue, die, winsTies } = test;
  const total = dice.roll(name, `1d${die}`) + skill;
  log?.verdict(`+${skill} for ${skillName} makes ${total}`, "Reactions");

  const toBeat = total + (winsTies ? 1 : 0);
  log?.needs(
    needToMake(
      `1d${die}`,
      [{ label: "Attack Value", value: attackValue }],
      [{ label: winsTies ? `for beating ${total}` : "for matching it", value: toBeat }],
    ),
    "Reactions",
  );
  log?.byThrower();
  const won = dice.roll("Grenade's attack", `1d${die}`, (roll) => roll + attackValue < toBeat);
  log?.verdict(`the ${name} ${won ? "succeeds" : "fails"}`);
  return won;
}
