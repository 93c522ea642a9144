import {
  formatNumber,
  formatSigned,
  type Modifier,
  type Refusal,
  refuse,
  type ThrowContext,
  within,
} from "@lobber/core";
import { aimUnseen } from "./assumptions.js";
import { heaviestThrow, longestThrow } from "./character.js";
import { measuredYards, yardsBetween } from "./distance.js";
import { mistimedAirburst } from "./fuse.js";
import { grenades, weightOf } from "./grenades.js";
import { total } from "./success-roll.js";
import type { Gurps } from "./types.js";
import { wayRound } from "./way-round.js";

type Context = ThrowContext<Gurps>;

/** Why the rules forbid a throw at this range and level, if they do. */
export function refusalOf(
  context: Context,
  yards: number,
  level: readonly Modifier[],
): Refusal | undefined {
  return (
    wrongDelivery(context) ??
    (context.card.launcher ? beyondLauncher : beyondArm)(context, yards) ??
    badlyDeclared(context) ??
    mistimedAirburst(context) ??
    roofedOff(context) ??
    tooHard(context, level)
  );
}

function wrongDelivery({ grenade, card, delivery, options }: Context): Refusal | undefined {
  if ((delivery === "launcher") === (card.launcher !== undefined)) return undefined;
  if (card.launcher)
    return refuse(
      "no-such-delivery",
      `the ${grenade} grenade is fired, so its delivery must be launcher`,
    );
  const fired = Object.entries(grenades(options)).flatMap(([id, entry]) =>
    typeof entry !== "string" && entry.launcher ? id : [],
  );
  return refuse(
    "no-such-delivery",
    `the ${grenade} grenade is thrown by hand. A launcher fires: ${fired.join(", ")}`,
  );
}

function beyondLauncher(context: Context, yards: number): Refusal | undefined {
  const { grenade, card, options, assume } = context;
  const { min = 0, max = Infinity } = card.launcher ?? {};
  const outside = (limit: string): Refusal =>
    refuse("out-of-range", `the aim point is at ${yards} yd; the launcher's ${limit}`);
  if (yards > max) return outside(`longest range is ${max} yd`);
  const isAssumed = grenade === "40mm" && options.catalogue[grenade]?.launcher?.min === undefined;
  if (isAssumed) assume("arming");
  if (yards >= min) return undefined;
  const advice = " (an assumed rule; rules.gurps.catalogue.40mm.launcher.min changes it)";
  return outside(`shortest range is ${min} yd${isAssumed ? advice : ""}`);
}

function beyondArm(context: Context, yards: number): Refusal | undefined {
  const { thrower, card, board, from, aim, options } = context;
  const weight = weightOf(card);
  const longest = longestThrow(thrower, weight, context);
  if (longest === undefined) {
    const most = formatNumber(heaviestThrow(thrower.stats, options));
    return refuse(
      "too-heavy",
      `the grenade weighs ${weight} lb; the most that ${thrower.id} can throw is ${most} lb`,
    );
  }
  // A range that was rounded up past the longest throw may be within it.
  const unrounded = yards + measuredYards(board, from, aim) - yardsBetween(board, from, aim);
  if (yards <= longest || within(unrounded, longest)) return undefined;
  return refuse(
    "out-of-range",
    `the aim point is at ${yards} yd; ${thrower.id}'s longest throw is ${longest} yd`,
  );
}

function badlyDeclared(context: Context): Refusal | undefined {
  const { declared, target } = context;
  if (declared.direct && !target)
    return refuse("not-allowed", "a direct throw needs a figure, not a point, as its aim");
  if (declared.aim === 0 || !(declared.popUp || declared.blind)) return undefined;
  if (aimUnseen.of(context)) return undefined;
  return refuse(
    "not-allowed",
    "Aim cannot go with a pop-up or blind throw (an assumed rule; rules.gurps.aimUnseen allows it)",
  );
}

function roofedOff({ thrower, declared, board, from, aim }: Context): Refusal | undefined {
  if (!declared.blind || !board.ceiling || wayRound(board, from, aim)) return undefined;
  return refuse(
    "no-line",
    `under a ceiling, a blind throw needs a way round with one turn, and ${thrower.id} has none to the aim point`,
  );
}

function tooHard(
  { options: { lowestLevel } }: Context,
  parts: readonly Modifier[],
): Refusal | undefined {
  const level = total(parts);
  if (level >= lowestLevel) return undefined;
  const working = parts.map(({ label, value }, i) =>
    i === 0 ? `${label} ${formatNumber(value)}` : `${formatSigned(value)} ${label}`,
  );
  return refuse(
    "skill-too-low",
    `the effective level is ${formatNumber(level)} (${working.join(", ")}); a throw needs at least ${formatNumber(lowestLevel)}`,
  );
}
