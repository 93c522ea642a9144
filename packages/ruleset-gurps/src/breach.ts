import type { BlastRule } from "@lobber/core";
import { concussionAt, concussionRadius, describeConcussion, inRoom } from "./concussion.js";
import { yardsTo } from "./distance.js";
import { explosionOf } from "./expose.js";
import { smotheringDr } from "./protection.js";
import { parseStatLine } from "./stat-line.js";
import type { Explosion, Gurps } from "./types.js";

interface WallExposure {
  readonly explosion: Explosion;
  readonly yards: number;
}

/** A wall with HP takes the concussion at its nearest point. */
export const breach: NonNullable<BlastRule<Gurps>["breach"]> = {
  expose({ stats, nearest, elevation }, context): WallExposure | undefined {
    const { card, options } = context;
    if (stats?.hp === undefined || card.damage === undefined) return undefined;
    const yards = yardsTo({ at: nearest, elevation }, context);
    if (yards > concussionRadius(parseStatLine(card.damage), options)) return undefined;
    return { explosion: explosionOf(card.damage, context), yards };
  },

  affect({ kind, stats, damage: before }, exposure, { options, dice, log, shared }) {
    const { explosion, yards } = exposure as WallExposure;
    const { hp = Infinity, dr: own = kind === "low" ? options.lowWallDr : 0 } = stats ?? {};
    const { dice: notation, type } = parseStatLine(explosion.statLine).concussion;
    if (shared === undefined) log?.byThrower();
    const here = (roll: number): number => concussionAt(yards, roll, options);
    const basic = shared === undefined ? dice.roll("Concussion", notation, here) : here(shared);
    const blow = inRoom(basic, explosion, options);
    const dr = own + smotheringDr(explosion, type);
    const damage = Math.max(0, blow - dr);
    if (log) {
      const working = describeConcussion(
        yards,
        explosion,
        options,
        describeBlow(blow, dr, before, hp),
      );
      if (shared === undefined) log.verdict(working, "B414");
      else log.note(`The shared concussion: ${working}.`, "B414");
    }
    return { damage, broken: before + damage >= hp };
  },
};

function describeBlow(blow: number, dr: number, before: number, hp: number): string {
  if (blow <= dr) return blow === 0 ? "no damage" : `${blow}, stopped by DR ${dr}`;
  const through = dr > 0 ? `${blow} − DR ${dr} = ${blow - dr}` : `${blow}`;
  return `${through} damage, against ${before > 0 ? `the last ${hp - before} of ` : ""}its ${hp} HP`;
}
