import type { DetonationContext, ExposeContext, Figure, Obstacle } from "@lobber/core";
import { coverAt, isWithin, standAt } from "./cover.js";
import { yardsTo } from "./distance.js";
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
  const obscured = isWithin(card.cloud, figure, context) || undefined;
  const exploded =
    card.damage === undefined ? undefined : toExplosion(figure, card.damage, context);
  const struck = carry?.struck?.figure === figure.id ? carry.struck : undefined;
  const stun = isWithin(card.stun, figure, context) ? card.stun?.modifier : undefined;
  if (!struck && !obscured && stun === undefined) return exploded;
  const impact = struck && { damage: struck.damage, location: struck.location };
  const { explosion, stay, dive, smothers } = exploded ?? {};
  const burn = struck && card.fire?.struck;
  return { explosion, stay, dive, smothers, impact, stun, burn, obscured };
}

function toCloud(figure: Figure<Stats>, context: Context): Exposure | undefined {
  const { cloud, fire } = context.card;
  if (isWithin(cloud, figure, context)) return { obscured: true };
  if (!fire || !isWithin(fire, figure, context)) return undefined;
  return { burn: fire.damage, burnsOn: context.age + 1 < (context.cloud?.rounds ?? 0) };
}

const partsRooms = ({ kind, edge }: Obstacle): boolean => kind !== "low" && !edge;

/** `spot` is where a figure stands. A room that is declared for the throw is that of the aim point. */
export function explosionOf(
  statLine: string,
  { aim, at, board, carry, declared, options }: DetonationContext<Gurps>,
  spot = at,
): Explosion {
  const body = carry?.smothered;
  const isOutside =
    declared.enclosed && (board.meets(aim, at, partsRooms) || board.meets(at, spot, partsRooms));
  return {
    statLine,
    enclosed: (isOutside ? undefined : declared.enclosed) ?? options.enclosed,
    airburst: declared.airburst,
    smotheredBy: body && { armor: body.armor, hp: body.hp },
  };
}

function toExplosion(
  figure: Figure<Stats>,
  statLine: string,
  context: DetonationContext<Gurps>,
): Exposure | undefined {
  const { carry, options } = context;
  const radius = blastRadius(statLine, options);
  if (!options.headsDown && yardsTo(figure, context) > radius) return undefined;
  const cover = coverAt(context, figure);
  const stay = standAt(context, figure, cover, radius) ?? undefined;
  const mayDive =
    cover.hasBlastLine &&
    figure.posture !== "prone" &&
    !figure.flying &&
    !carry?.tried?.includes(figure.id) &&
    wouldReact(figure, context);
  if (!stay && !mayDive) return undefined;
  const dive = mayDive ? diveFrom(context, figure) : undefined;
  return {
    explosion: explosionOf(statLine, context, figure.at),
    stay,
    dive: dive && standAt(context, { at: dive.spot }, dive.cover, radius),
    smothers: carry?.smothered?.by === figure.id,
  };
}
