import type { DetonationContext, ExposeContext, Figure } from "@lobber/core";
import { coverAt, isWithin, standAt } from "./cover.js";
import { yardsBetween } from "./distance.js";
import { diveFrom } from "./dive.js";
import { blastRadius } from "./explosion.js";
import { assumeLingering } from "./grenades.js";
import { wouldReact } from "./reactions.js";
import type { Stats } from "./schemas.js";
import type { Explosion, Exposure, Gurps } from "./types.js";

type Context = ExposeContext<Gurps>;

export function expose(figure: Figure<Stats>, context: Context): Exposure | undefined {
  const { card, carry, lingering } = context;
  if (lingering) {
    // A saved game may begin with the cloud already there.
    assumeLingering(context);
    return toCloud(figure, context);
  }
  const obscured = isWithin(card.cloud, figure.at, context) || undefined;
  const exploded =
    card.damage === undefined ? undefined : toExplosion(figure, card.damage, context);
  const struck = carry?.struck?.figure === figure.id ? carry.struck : undefined;
  const stun = isWithin(card.stun, figure.at, context) ? card.stun?.modifier : undefined;
  if (!struck && !obscured && stun === undefined) return exploded;
  const impact = struck && { damage: struck.damage, location: struck.location };
  const { explosion, stay, dive, smothers } = exploded ?? {};
  const burn = struck && card.fire?.struck;
  return { explosion, stay, dive, smothers, impact, stun, burn, obscured };
}

function toCloud({ at }: Figure<Stats>, context: Context): Exposure | undefined {
  const { cloud, fire } = context.card;
  if (isWithin(cloud, at, context)) return { obscured: true };
  if (!fire || !isWithin(fire, at, context)) return undefined;
  return { burn: fire.damage, burnsOn: context.age + 1 < (context.cloud?.rounds ?? 0) };
}

export function explosionOf(
  statLine: string,
  { carry, declared, options }: DetonationContext<Gurps>,
): Explosion {
  const body = carry?.smothered;
  return {
    statLine,
    enclosed: declared.enclosed ?? options.enclosed,
    airburst: declared.airburst,
    smotheredBy: body && { armor: body.armor, hp: body.hp },
  };
}

export function toExplosion(
  figure: Figure<Stats>,
  statLine: string,
  context: DetonationContext<Gurps>,
): Exposure | undefined {
  const { at, board, carry, options } = context;
  const radius = blastRadius(statLine, options);
  if (!options.headsDown && yardsBetween(board, at, figure.at) > radius) return undefined;
  const cover = coverAt(context, figure.at);
  const stay = standAt(context, figure.at, cover, radius) ?? undefined;
  const mayDive =
    cover.hasBlastLine &&
    figure.posture !== "prone" &&
    !carry?.tried?.includes(figure.id) &&
    wouldReact(figure, context);
  if (!stay && !mayDive) return undefined;
  const dive = mayDive ? diveFrom(context, figure.at) : undefined;
  return {
    explosion: explosionOf(statLine, context),
    stay,
    dive: dive && standAt(context, dive.spot, dive.cover, radius),
    smothers: carry?.smothered?.by === figure.id,
  };
}
