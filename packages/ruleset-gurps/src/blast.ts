import type { BlastRule, DetonationContext, Move, Zone } from "@lobber/core";
import { affect } from "./affect.js";
import { concussionRadius } from "./concussion.js";
import { awayFrom, diveFrom } from "./cover.js";
import { travel, yardsPerCell } from "./distance.js";
import { expose } from "./expose.js";
import { fragmentRadius } from "./fragments.js";
import { intercept } from "./reactions.js";
import { parseStatLine } from "./stat-line.js";
import { GRENADES } from "./tables.js";
import type { Gurps } from "./types.js";

export const blast: BlastRule<Gurps> = {
  intercept,
  expose,
  affect,

  reach(context) {
    const { damage, stun, cloud, fire } = context.card;
    const charge = damage === undefined ? undefined : parseStatLine(damage);
    const radii = Object.entries({
      fragments: charge?.fragments && fragmentRadius(charge, context.options),
      concussion: charge && concussionRadius(charge, context.options),
      stun: stun?.radius,
      cloud: cloud?.radius,
      fire: fire?.radius,
    });
    return radii.flatMap(([label, yards]) =>
      yards === undefined ? [] : zone(label, yards, context),
    );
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
