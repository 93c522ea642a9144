import type { Body } from "./numbers.js";
import type { Options } from "./options.js";
import type { Dr, SplitDr } from "./tables.js";
import { BODY, type BodyPart, type DamageType, LOCATIONS, type Location } from "./tables.js";
import type { Contact, Explosion } from "./types.js";

/** Everything between a blow and a figure's skin. */
export interface Protection {
  readonly armor: Dr;
  /** The DR of cover that hides the whole figure. */
  readonly cover: number;
  /** The DR of a low wall, which hides the legs. */
  readonly low: number;
  /** Whether the low wall hides the torso too. */
  readonly kneels: boolean;
}

export function armorAlone(armor: Dr): Protection {
  return { armor, cover: 0, low: 0, kneels: false };
}

/** Covers that come to the same give equal values, so that figures behind them share their odds. */
export function protectionOf(contact: Contact, type: DamageType): Protection {
  const { explosion, stand, posture, smothers, armor } = contact;
  const { wall, low } = stand;
  const cover = wall + (smothers ? 0 : smotheringDr(explosion, type));
  return posture === "prone"
    ? { armor, cover: cover + low, low: 0, kneels: false }
    : { armor, cover, low, kneels: low > 0 && posture === "kneeling" };
}

/** B415: a body on the grenade is cover, with its torso DR and its HP. */
export function smotheringDr({ smotheredBy: body }: Explosion, type: DamageType): number {
  return body ? armorAt(body.armor, "torso", type) + body.hp : 0;
}

/** A location, with any house rules for it. */
export function partOf(location: Location, body: Body): BodyPart {
  const changes = body[location];
  return changes ? ({ ...BODY[location], ...changes } as BodyPart) : BODY[location];
}

function armorAt(armor: Dr, location: Location, type: DamageType): number {
  if (typeof armor === "number") return armor;
  // Armour that is split by type has no location among its keys, and is the same everywhere.
  const here =
    (armor as Record<Location, SplitDr | undefined>)[location] ??
    (armor as Exclude<SplitDr, number>);
  return typeof here === "number" ? here : (here[type] ?? here.all ?? 0);
}

export function coverDr({ cover, low, kneels }: Protection, { height }: BodyPart): number {
  return height === "legs" || (height === "trunk" && kneels) ? cover + low : cover;
}

export function drAt(protection: Protection, part: BodyPart, type: DamageType): number {
  return armorAt(protection.armor, part.location, type) + part.dr + coverDr(protection, part);
}

/** The DR against something that covers the whole body. By B400, it is the mean of the torso's and the lowest. */
export function wholeBodyDr(protection: Protection, type: DamageType, options: Options): number {
  const torso = drAt(protection, partOf("torso", options.body), type);
  if (torso === 0 || !options.hitLocations || options.blastDr === "torso") return torso;
  let lowest = torso;
  for (const location of LOCATIONS)
    lowest = Math.min(lowest, drAt(protection, partOf(location, options.body), type));
  return Math.ceil((torso + lowest) / 2);
}

/** DR under an armour divisor. */
export function divided(dr: number, divisor: number): number {
  return Math.floor(dr / divisor + 1e-9);
}
