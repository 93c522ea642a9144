import type { DetonationContext, ExposeContext, Figure } from "@lobber/core";
import { coverAt, diveFrom, standAt } from "./cover.js";
import { yardsBetween } from "./distance.js";
import { blastRadius } from "./explosion.js";
import { wouldReact } from "./reactions.js";
import type { Stats } from "./schemas.js";
import type { Explosion, Exposure, Gurps } from "./types.js";

type Context = ExposeContext<Gurps>;

export function expose(figure: Figure<Stats>, context: Context): Exposure | undefined {
  const { card, carry, lingering } = context;
  const obscured = reaches(card.cloud, figure, context) || undefined;
  if (lingering) {
    const burn = reaches(card.fire, figure, context) ? card.fire?.damage : undefined;
    return burn || obscured ? { burn, obscured } : undefined;
  }
  const exploded =
    card.damage === undefined ? undefined : toExplosion(figure, card.damage, context);
  const struck = carry?.struck?.figure === figure.id ? carry.struck : undefined;
  const stun = reaches(card.stun, figure, context) ? card.stun?.modifier : undefined;
  if (!struck && !obscured && stun === undefined) return exploded;
  const impact = struck && { damage: struck.damage, location: struck.location };
  return { ...exploded, impact, stun, burn: struck && card.fire?.struck, obscured };
}

function reaches(
  area: { radius: number } | undefined,
  figure: Figure<Stats>,
  { at, board }: Context,
): boolean {
  return (
    area !== undefined &&
    yardsBetween(board, at, figure.at) <= area.radius &&
    board.isClear("blast", at, figure.at)
  );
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

function toExplosion(
  figure: Figure<Stats>,
  statLine: string,
  context: Context,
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
