import { formatCount, type Modifier, type Subject, type ThrowContext } from "@lobber/core";
import { type Profiles, skillOf } from "./character.js";
import { rangeModifier } from "./distance.js";
import type { Options } from "./options.js";
import { partOf } from "./protection.js";
import type { Stats } from "./schemas.js";
import { total } from "./success-roll.js";
import { type Location, UNTRAINED_AT_A_SPOT } from "./tables.js";
import type { Gurps } from "./types.js";

type Context = ThrowContext<Gurps>;

/** The level of a throw by hand at a spot, with nothing declared. */
export function plainLevel(thrower: Subject<Stats>, yards: number, profiles: Profiles): number {
  return total(byHand(thrower, false, profiles)) + rangeModifier(yards, profiles.options);
}

function byHand(thrower: Subject<Stats>, direct: boolean, profiles: Profiles): Modifier[] {
  const { options } = profiles;
  const throwing = skillOf("throwing", thrower, profiles);
  if (throwing !== undefined)
    return [{ label: "Throwing", value: throwing }, atSpot(direct, options)];
  return [
    { label: "DX", value: thrower.stats.dx },
    direct
      ? { label: "untrained", value: options.untrainedThrowing }
      : { label: "at a spot", value: UNTRAINED_AT_A_SPOT[options.untrainedArea] },
  ];
}

function byLauncher(thrower: Subject<Stats>, direct: boolean, profiles: Profiles): Modifier[] {
  const { options } = profiles;
  const guns = skillOf("guns", thrower, profiles);
  if (guns !== undefined) return [{ label: "Guns", value: guns }, atSpot(direct, options)];
  return [
    { label: "DX", value: thrower.stats.dx },
    { label: "untrained", value: options.untrainedGuns },
    atSpot(direct, options),
  ];
}

function atSpot(direct: boolean, { spotBonus }: Options): Modifier {
  return { label: "at a spot", value: direct ? 0 : spotBonus };
}

/** Where a direct throw is aimed. */
export function aimedLocation({ declared, options }: Context): Location {
  return options.hitLocations ? declared.location : "torso";
}

export function aimBonus({ declared: { aim }, card, options }: Context): number {
  if (aim === 0) return 0;
  const bonus = options.aimBonus[Math.min(aim, options.aimBonus.length) - 1] ?? 0;
  return bonus + (card.launcher?.acc ?? 0);
}

/** The skill, and then each modifier that applies. */
export function levelOf(context: Context, yards: number, isUnseen: boolean): Modifier[] {
  const { thrower, target, declared, card, options, log } = context;
  const parts = (card.launcher ? byLauncher : byHand)(thrower, declared.direct, context);
  parts.push({ label: `for ${yards} yd`, value: rangeModifier(yards, options) });
  if (declared.direct) {
    const { location, toHit } = partOf(aimedLocation(context), options.body);
    parts.push(
      { label: "for size", value: target?.stats.sm ?? 0 },
      { label: `for the ${location}`, value: toHit },
    );
  }
  if (isUnseen) parts.push({ label: "unseen", value: options.unseenPenalty });
  if (declared.aim > 0 && isUnseen) log?.note("Aim gives nothing at what is unseen.");
  else if (declared.aim > 0)
    parts.push({
      label: `for ${formatCount(declared.aim, "second")} of Aim`,
      value: aimBonus(context),
    });
  if (declared.determined) parts.push({ label: "determined", value: options.determinedBonus });
  if (declared.popUp) parts.push({ label: "pop-up", value: options.popUpPenalty });
  if (declared.blind) parts.push({ label: "blind", value: options.blindPenalty });
  parts.push(...declared.modifiers);
  if (declared.blind)
    parts.push({
      label: `since blind is ${options.blindLimit} at best`,
      value: Math.min(0, options.blindLimit - total(parts)),
    });
  return parts.filter(({ value }, index) => index === 0 || value !== 0);
}
