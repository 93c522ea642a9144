import type { BlastRule, DetonationContext, ExposeContext, Figure, Move, Zone } from "@lobber/core";
import { affect } from "./affect.js";
import { awayFrom, coverAt, diveFrom, standAt } from "./cover.js";
import { travel, yardsBetween, yardsPerCell } from "./distance.js";
import { intercept, wouldReact } from "./reactions.js";
import type { Stats } from "./schemas.js";
import { parseStatLine } from "./stat-line.js";
import { GRENADES } from "./tables.js";
import type { Explosion, Exposure, Gurps } from "./types.js";

export const blast: BlastRule<Gurps> = {
  intercept,
  expose,
  affect,

  reach(context) {
    const { damage, stun, cloud, fire } = context.card;
    const { concussion, fragments } = damage === undefined ? {} : parseStatLine(damage);
    const areas = Object.entries({ fragments, concussion, stun, cloud, fire });
    return areas.flatMap(([label, area]) => (area ? zone(label, area.radius, context) : []));
  },

  move: (movers, context) =>
    movers.flatMap(({ figure, move: { dived, knockback } }) => {
      const spot = dived ? diveFrom(context, figure.at).spot : figure.at;
      const moves: Move[] = dived ? [{ figure: figure.id, to: spot, verb: "dives" }] : [];
      if (knockback === 0) return moves;
      const to = travel(context.board, "walking", spot, awayFrom(context, spot), knockback);
      return [...moves, { figure: figure.id, to, verb: "is knocked back" }];
    }),

  linger(context) {
    const { cloud, fire } = context.card;
    if (cloud && cloud === GRENADES.chemical?.cloud) context.assume("cloud");
    if (fire && fire === GRENADES.molotov?.fire) context.assume("fire");
    const area = fire ?? cloud;
    return (
      area && { ...zone(fire ? "a fire" : "a cloud", area.radius, context), rounds: area.seconds }
    );
  },
};

function zone(label: string, yards: number, { board }: DetonationContext<Gurps>): Zone {
  return { label, radius: yards / yardsPerCell(board) };
}

function expose(figure: Figure<Stats>, context: ExposeContext<Gurps>): Exposure | undefined {
  const { card, carry, lingering } = context;
  const obscured = reaches(card.cloud, figure, context) || undefined;
  if (lingering) {
    const burn = reaches(card.fire, figure, context) ? card.fire?.damage : undefined;
    return burn || obscured ? { burn, obscured } : undefined;
  }
  const struck = carry?.struck?.figure === figure.id ? carry.struck : undefined;
  const impact = struck && { damage: struck.damage, location: struck.location };
  const explosion =
    card.damage === undefined ? undefined : explosionAt(figure, card.damage, context);
  const stun = reaches(card.stun, figure, context) ? card.stun?.modifier : undefined;
  if (!impact && !explosion && !obscured && stun === undefined) return undefined;
  return { impact, explosion, stun, burn: struck && card.fire?.struck, obscured };
}

function reaches(
  area: { radius: number } | undefined,
  figure: Figure<Stats>,
  { at, board }: ExposeContext<Gurps>,
): boolean {
  return (
    area !== undefined &&
    yardsBetween(board, at, figure.at) <= area.radius &&
    board.isClear("blast", at, figure.at)
  );
}

function explosionAt(
  figure: Figure<Stats>,
  statLine: string,
  context: ExposeContext<Gurps>,
): Explosion | undefined {
  const { at, board, carry, declared, options } = context;
  const { radius } = parseStatLine(statLine);
  if (!options.headsDown && yardsBetween(board, at, figure.at) > radius) return undefined;
  const cover = coverAt(context, figure.at);
  const stay = standAt(context, figure.at, cover, radius);
  const mayDive =
    cover.hasBlastLine &&
    figure.posture !== "prone" &&
    !carry?.tried?.includes(figure.id) &&
    wouldReact(figure, context);
  if (stay === null && !mayDive) return undefined;
  const dive = mayDive ? diveFrom(context, figure.at) : undefined;
  const { smothered } = carry ?? {};
  const smothers = smothered?.by === figure.id;
  return {
    statLine,
    stay,
    dive: dive && standAt(context, dive.spot, dive.cover, radius),
    airburst: declared.airburst,
    smothers,
    smotheredBy: smothered && !smothers ? { armor: smothered.armor, hp: smothered.hp } : undefined,
  };
}
