import type { AffectContext, Chance, Subject } from "@lobber/core";
import type { Stats } from "./schemas.js";
import { PHYSICAL_BY_SKILL, REACTION_SKILLS, TEST } from "./tables.js";
import type { Unit9 } from "./types.js";

const REACTION_NAMES = {
  dodge: "Dodge",
  instinctive: "Instinctive Reaction",
  "fast-attack": "Fast Attack",
};

function physicalOf({ stats, skill }: Subject<Stats>, context: AffectContext<Unit9>): number {
  const { options, assume } = context;
  return stats.physical ?? options.bySkill[skill] ?? assume("skill", PHYSICAL_BY_SKILL[skill]);
}

/** A Standard Test of Physical. It gives the amount by which it fails, or 0 for a pass. */
export function standardTest(model: Subject<Stats>, context: AffectContext<Unit9>): number {
  const { options, dice, log, assume } = context;
  const die = options.test.die ?? assume("standard-test", TEST.die);
  const mode = options.test.mode ?? assume("standard-test", TEST.mode);
  const physical = physicalOf(model, context);

  let shortfall: (roll: number) => number;
  if (mode === "roll-under") {
    shortfall = (roll) => roll - physical;
    log?.needs({ atMost: physical, from: [{ label: "Physical", value: physical }] }, "Throwing");
  } else {
    const target = options.test.target ?? assume("standard-test", TEST.target);
    shortfall = (roll) => target - physical - roll;
    log?.needs(
      {
        atLeast: target - physical,
        from: [
          { label: "target", value: target },
          { label: "for Physical", value: 0 - physical },
        ],
      },
      "Throwing",
    );
  }
  const failedBy = dice.roll("Standard Test", `1d${die}`, (roll) => Math.max(0, shortfall(roll)));
  log?.verdict(failedBy === 0 ? "passes" : `fails by ${failedBy}`);
  return failedBy;
}

/** Whether a model's reaction wins its Opposed Test against a grenade. */
export function opposedTest(
  model: Subject<Stats>,
  reaction: keyof typeof REACTION_NAMES,
  attackValue: number,
  context: AffectContext<Unit9>,
): boolean {
  const { options, dice, assume } = context;
  const uses = options.reactionSkills[reaction] ?? assume("reactions", REACTION_SKILLS[reaction]);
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
    {
      atLeast: toBeat - attackValue,
      from: [
        { label: winsTies ? `to beat ${total} takes` : "to match", value: toBeat },
        { label: "for Attack Value", value: 0 - attackValue },
      ],
    },
    "Reactions",
  );
  const won = dice.roll("Grenade's attack", `1d${die}`, (roll) => roll + attackValue < toBeat);
  log?.verdict(`the ${name} ${won ? "succeeds" : "fails"}`);
  return won;
}
