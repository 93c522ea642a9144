import {
  type Figure,
  formatCount,
  formatNumber,
  type Modifier,
  type Refusal,
  refuse,
  type ThrowContext,
  type ThrowRule,
} from "@lobber/core";
import { basicLift, dodgeOf, impactDice, isAlert, longestThrow, throwingOf } from "./character.js";
import { rangeModifier, yardsBetween } from "./distance.js";
import { fuseOf, weightOf } from "./grenades.js";
import type { Carry, Options, Stats } from "./schemas.js";
import { parseFuse } from "./stat-line.js";
import { isCriticalFailure, isCriticalSuccess, margin, tellLevel, total } from "./success-roll.js";
import { DODGE_BY_POSTURE, LOCATION_PENALTY, UNTRAINED_AT_A_SPOT } from "./tables.js";
import type { Gurps } from "./types.js";

type Context = ThrowContext<Gurps>;

export const LOWEST_LEVEL = 3;
const BEST_BLIND = 9;

export const throwGrenade: ThrowRule<Gurps> = (context) => {
  const { thrower, declared, card, options, returned, log, assume } = context;
  const yards = yardsBetween(context.board, context.from, context.aim);
  const throwing = throwingOf(thrower, context);
  const parts = levelOf(context, throwing, yards);
  const refusal = outOfReach(context, throwing, yards) ?? forbidden(context, total(parts));
  if (refusal) return refusal;

  const commits = declared.determined && !(options.determinedReacts ?? assume("determined", false));
  const counters = commits ? { committed: 1 } : undefined;
  if (!returned)
    log?.note(
      `Two Ready manoeuvres draw and arm it${card.title ? ` (${card.title})` : ""}; they are not tracked.`,
    );
  const timer = returned ? timerAfterReturn(returned.carry) : arm(context);
  if (timer && timer.left <= 0) {
    log?.warn(`It goes off in ${thrower.id}'s hand.`);
    return { aim: context.from, carry: { cookedOff: true }, counters };
  }
  const { scatter, struck = returned?.carry.struck } = attack(context, parts, yards);
  return { carry: { scatter, timer, struck }, fuse: timer?.rounds, counters };
};

/** The level of a throw at a spot, with nothing declared. */
export function plainLevel(
  stats: Stats,
  throwing: number | undefined,
  yards: number,
  options: Options,
): Modifier[] {
  const range = { label: `for ${yards} yd`, value: rangeModifier(yards) };
  return throwing === undefined
    ? [
        { label: "DX", value: stats.dx },
        { label: "at a spot", value: UNTRAINED_AT_A_SPOT[options.untrainedArea] },
        range,
      ]
    : [{ label: "Throwing", value: throwing }, { label: "at a spot", value: 4 }, range];
}

function levelOf(
  { thrower, target, declared, options }: Context,
  throwing: number | undefined,
  yards: number,
): Modifier[] {
  const parts = plainLevel(thrower.stats, throwing, yards, options);
  if (declared.direct) {
    const location = options.hitLocations ? declared.location : "torso";
    parts[1] = { label: "untrained", value: throwing === undefined ? -3 : 0 };
    parts.push(
      { label: "for size", value: target?.stats.sm ?? 0 },
      { label: `for the ${location}`, value: LOCATION_PENALTY[location] },
    );
  }
  parts.push(
    {
      label: `for ${declared.aim} seconds of Aim`,
      value: Math.min(2, Math.max(0, declared.aim - 1)),
    },
    { label: "determined", value: declared.determined ? 1 : 0 },
    { label: "pop-up", value: declared.popUp ? -2 : 0 },
    { label: "blind", value: declared.blind ? -10 : 0 },
    ...declared.modifiers,
  );
  if (declared.blind)
    parts.push({
      label: `since blind is ${BEST_BLIND} at best`,
      value: Math.min(0, BEST_BLIND - total(parts)),
    });
  return parts.filter(({ value }, index) => index === 0 || value !== 0);
}

function outOfReach(
  { thrower, card }: Context,
  throwing: number | undefined,
  yards: number,
): Refusal | undefined {
  const weight = weightOf(card);
  const longest = longestThrow(thrower.stats, throwing, weight);
  if (longest === undefined) {
    const most = formatNumber(8 * basicLift(thrower.stats.st));
    return refuse(
      "too-heavy",
      `the grenade weighs ${weight} lb; the most that ${thrower.id} can throw is ${most} lb`,
    );
  }
  if (yards <= longest) return undefined;
  return refuse(
    "out-of-range",
    `the aim point is at ${yards} yd; ${thrower.id}'s longest throw is ${longest} yd`,
  );
}

function forbidden(context: Context, level: number): Refusal | undefined {
  const { declared, target, card, options, assume } = context;
  if (declared.direct && !target)
    return refuse("not-allowed", "a direct throw needs a figure, not a point, as its aim");
  if (
    declared.aim > 0 &&
    (declared.popUp || declared.blind) &&
    !(options.aimUnseen ?? assume("aim", false))
  ) {
    return refuse(
      "not-allowed",
      "Aim cannot go with a pop-up or blind throw (an assumed rule; rules.gurps.aimUnseen allows it)",
    );
  }
  if (declared.airburst) {
    const [shortest, longest] = parseFuse(fuseOf(card)) ?? [];
    const need = "an airburst needs a fixed fuse with exactly 1 second left";
    if (shortest === undefined || shortest !== longest)
      return refuse("not-allowed", `${need}; this fuse is ${fuseOf(card)}`);
    const left = shortest - secondsHeld(context);
    if (left !== 1)
      return refuse(
        "not-allowed",
        `${need}; this one has ${left}, so cook it ${declared.cook + left - 1} in all`,
      );
  }
  if (level >= LOWEST_LEVEL) return undefined;
  return refuse(
    "skill-too-low",
    `the effective level is ${formatNumber(level)}; a throw needs at least ${LOWEST_LEVEL}`,
  );
}

function secondsHeld({ declared, options }: Context): number {
  return declared.cook + (options.fuse === "pin" ? declared.aim : 0);
}

function arm(context: Context): Carry["timer"] {
  const { card, dice, log } = context;
  const [shortest, longest] = parseFuse(fuseOf(card)) ?? [];
  if (shortest === undefined) return undefined;
  const seconds =
    shortest === longest ? shortest : dice.roll("Fuse", `1d[${shortest}..${longest}]`);
  const held = secondsHeld(context);
  const left = Math.max(0, seconds - held);
  if (held > 0)
    log?.note(
      `The fuse is ${formatCount(seconds, "second")}; holding it for ${held} leaves ${left}.`,
    );
  return { left, rounds: left };
}

function timerAfterReturn({ timer }: Carry): Carry["timer"] {
  return timer && { ...timer, left: timer.left - 2 };
}

function attack(
  context: Context,
  parts: Modifier[],
  yards: number,
): Pick<Carry, "scatter" | "struck"> {
  const { thrower, target, declared, card, options, dice, log } = context;
  const scatterBy = (by: number, dodged: boolean): Pick<Carry, "scatter"> => {
    const most = Math.ceil(yards / 2);
    if (by > most)
      log?.note(`Scatter is at most half the ${yards} yd thrown, so ${most} yd.`, "B414");
    return { scatter: { yards: Math.min(by, most), dodged } };
  };

  const level = total(parts);
  if (log) tellLevel(log, parts, "B414, B550");
  const roll = dice.roll("Throw", "3d6");
  const made = margin(roll, level);
  const critical = isCriticalSuccess(roll, level);
  log?.verdict(made < 0 ? `misses by ${-made}` : `${critical ? "a critical hit" : "hits"}`);
  if (isCriticalFailure(roll, level))
    log?.warn("A critical miss. It scatters as usual; anything worse is the GM's call.");
  if (made < 0) return scatterBy(-made, false);
  if (!declared.direct || !target || target.state.outcome === "dead") return {};

  const dodgedBy = critical || !isAlert(target) ? -1 : dodge(context, target);
  if (dodgedBy >= 0) return scatterBy(Math.max(1, dodgedBy), true);
  const location = options.hitLocations ? declared.location : "torso";
  const damage = dice.roll(
    "Impact",
    impactDice(thrower.stats.st, weightOf(card), context),
    (result) => Math.max(0, result),
  );
  log?.verdict(`${damage} crushing to ${target.id}'s ${location}, counted with the blast`, "B355");
  return { struck: { figure: target.id, damage, location } };
}

function dodge({ thrower, dice, log }: Context, target: Figure<Stats>): number {
  const parts = [
    { label: "Dodge", value: dodgeOf(target.stats) },
    { label: target.posture, value: DODGE_BY_POSTURE[target.posture] },
  ];
  log?.about(target.id);
  if (log) tellLevel(log, parts, "B414");
  const made = dice.roll("Dodge", "3d6", (roll) => Math.max(-1, margin(roll, total(parts))));
  log?.verdict(made < 0 ? "fails, and is struck" : `dodges by ${made}`);
  log?.about(thrower.id);
  return made;
}
