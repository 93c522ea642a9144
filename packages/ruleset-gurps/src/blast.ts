import type { BlastRule, DetonationContext, Zone } from "@lobber/core";
import { affect } from "./affect.js";
import { breach } from "./breach.js";
import { concussionRadius, sharedConcussion } from "./concussion.js";
import { awayFrom } from "./cover.js";
import { travel, yardsPerCell } from "./distance.js";
import { diveFrom } from "./dive.js";
import { expose } from "./expose.js";
import { escapeFire } from "./fire.js";
import { fragmentRadius } from "./fragments.js";
import { assumeLingering } from "./grenades.js";
import { intercept } from "./intercept.js";
import { parseStatLine } from "./stat-line.js";
import type { Gurps } from "./types.js";

export const blast: BlastRule<Gurps> = {
  intercept,
  shared: sharedConcussion,
  expose,
  affect,
  breach,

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

  moveEach(figure, { dived, knockback, escapes }, context) {
    const { at } = figure;
    if (escapes !== undefined) return escapeFire(at, escapes, context);
    const spot = dived ? diveFrom(context, figure).spot : at;
    const moves = dived ? [{ to: spot, verb: "dives" }] : [];
    if (knockback === 0) return moves;
    const to = travel(context.board, "walking", spot, awayFrom(context, spot), knockback);
    return [...moves, { to, verb: "is knocked back" }];
  },

  linger(context) {
    const { cloud, fire } = context.card;
    assumeLingering(context);
    const area = fire ?? cloud;
    return (
      area && { ...zone(fire ? "a fire" : "a cloud", area.radius, context), rounds: area.seconds }
    );
  },
};

function zone(label: string, yards: number, { board }: DetonationContext<Gurps>): Zone {
  return { label, radius: yards / yardsPerCell(board) };
}
