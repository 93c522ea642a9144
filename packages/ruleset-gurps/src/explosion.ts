import type { Chance } from "@lobber/core";
import { type Concussed, concuss, concussionRadius, UNSHAKEN } from "./concussion.js";
import { fragmentRadius, spray } from "./fragments.js";
import type { Options } from "./options.js";
import { parseStatLine } from "./stat-line.js";
import type { Contact } from "./types.js";
import { together } from "./wounds.js";

/** The larger of a stat line's two radii, in yards. */
export function blastRadius(statLine: string, options: Options): number {
  const charge = parseStatLine(statLine);
  return Math.max(concussionRadius(charge, options), fragmentRadius(charge, options));
}

/** Concussion, then fragments. */
export function explode(contact: Contact, chance: Chance): Concussed {
  const { explosion, stand, options } = contact;
  const charge = parseStatLine(explosion.statLine);
  const first =
    stand.yards <= concussionRadius(charge, options)
      ? chance.dice.block(concuss, contact)
      : UNSHAKEN;
  if (charge.fragments === undefined || stand.yards > fragmentRadius(charge, options)) return first;
  const wounds = spray(contact, charge.fragments, chance);
  return { wounds: together(first.wounds, wounds, contact.toughness), knockback: first.knockback };
}
