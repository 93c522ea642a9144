import { type Figure, lob, type Modifier, type ThrowContext, type ThrowRule } from "@lobber/core";
import { determinedReacts } from "./assumptions.js";
import { dodgeOf, dodgeParts, impactDice, isAlert } from "./character.js";
import { thrownYards, yardsBetween } from "./distance.js";
import { arm } from "./fuse.js";
import { weightOf } from "./grenades.js";
import { aimBonus, aimedLocation, levelOf } from "./level.js";
import { refusalOf } from "./refusals.js";
import type { Carry, Stats } from "./schemas.js";
import { isCriticalFailure, isCriticalSuccess, margin, tellLevel, total } from "./success-roll.js";
import type { Gurps } from "./types.js";

type Context = ThrowContext<Gurps>;

export const throwGrenade: ThrowRule<Gurps> = (context) => {
  const { thrower, declared, returned, board, options, log } = context;
  const looking = declared.popUp
    ? { ...context, thrower: { ...thrower, posture: "standing" as const } }
    : context;
  const ifUnseen = declared.blind ? 0 : declared.direct ? "refused" : options.unseenPenalty;
  const lobbed = lob(looking, ifUnseen);
  if ("refused" in lobbed) return lobbed;
  const ground = yardsBetween(board, context.from, context.aim);
  const yards = thrownYards(ground, lobbed.rise, board);
  if (yards !== ground)
    log?.note(`${ground} yd ${yards > ground ? "uphill" : "downhill"} counts as ${yards}.`, "B408");
  const parts = levelOf(context, yards, lobbed.unseen && !declared.blind);
  const refusal = refusalOf(context, yards, parts);
  if (refusal) return refusal;

  const commits = declared.determined && !determinedReacts.of(context);
  const counters = commits ? { committed: 1 } : undefined;
  if (log && declared.aim === 1 && aimBonus(context) === 0)
    log.note("One second of Aim gives nothing: it adds only Accuracy, and this grenade has none.");
  const fuse = returned ? returned.left : arm(context);
  if (fuse === 0) {
    log?.warn(`It goes off in ${thrower.id}'s hand.`);
    return { aim: context.from, carry: { cookedOff: true }, counters };
  }
  // A throw back leaves the hand as a round ends, so it counts as landing in the next.
  const landedWith = returned ? returned.left - 1 : fuse;
  const { scatter, struck = returned?.carry.struck } = attack(context, parts, ground);
  return {
    carry: { scatter, landedWith, struck, running: returned?.carry.running },
    // At 0 yd a miss has nowhere to go, and is a miss all the same.
    hit: scatter === undefined,
    fuse,
    counters,
  };
};

function attack(
  context: Context,
  parts: Modifier[],
  yards: number,
): Pick<Carry, "scatter" | "struck"> {
  const { target, declared, dice, log } = context;
  const level = total(parts);
  if (log) tellLevel(log, parts, "B414, B550");
  const roll = dice.roll("Throw", "3d6");
  const made = margin(roll, level);
  const critical = isCriticalSuccess(roll, level);
  log?.verdict(made < 0 ? `misses by ${-made}` : `${critical ? "a critical hit" : "hits"}`);
  if (isCriticalFailure(roll, level))
    log?.warn("A critical miss. It scatters as usual; anything worse is the GM's call.");
  if (made < 0) {
    if (target?.flying) log?.note("A miss at a flier goes the square of its margin.", "B414");
    const strays = target?.flying ? made ** 2 : -made;
    return { scatter: { yards: limited(strays, yards, context), dodged: false } };
  }
  if (!declared.direct || !target || target.state.outcome === "dead") return {};

  const dodgedBy = critical || !isAlert(target) ? -1 : dodge(context, target);
  if (dodgedBy < 0) return { struck: strike(context, target) };
  return { scatter: { yards: limited(Math.max(1, dodgedBy), yards, context), dodged: true } };
}

function limited(scatter: number, thrown: number, { options, log }: Context): number {
  const { scatterLimit } = options;
  const most = Math.ceil(thrown * scatterLimit - 1e-9) + 0;
  if (scatter <= most) return scatter;
  const share = scatterLimit === 0.5 ? "half" : `${scatterLimit} of`;
  log?.note(`Scatter is at most ${share} the ${thrown} yd thrown, so ${most} yd.`, "B414");
  return most;
}

function dodge({ thrower, options, dice, log }: Context, target: Figure<Stats>): number {
  const level = dodgeOf(target, options);
  log?.about(target.id);
  if (log) tellLevel(log, dodgeParts(target, options), "B414");
  const made = dice.roll("Dodge", "3d6", (roll) => Math.max(-1, margin(roll, level)));
  log?.verdict(made < 0 ? "fails, and is struck" : `dodges by ${made}`);
  log?.about(thrower.id);
  return made;
}

function strike(context: Context, { id }: Figure<Stats>): Carry["struck"] {
  const { thrower, card, dice, log } = context;
  const location = aimedLocation(context);
  if (card.launcher) return { figure: id, damage: 0, location };
  const thrust = impactDice(thrower.stats.st, weightOf(card), context);
  const damage = dice.roll("Impact", thrust, (result) => Math.max(0, result));
  log?.verdict(`${damage} crushing to ${id}'s ${location}, counted with the blast`, "B355");
  return { figure: id, damage, location };
}
