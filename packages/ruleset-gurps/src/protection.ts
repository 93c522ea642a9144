import type { Posture } from "@lobber/core";
import type { Dr, SplitDr } from "./schemas.js";
import { BODY, type DamageType, LOCATIONS, type Location } from "./tables.js";
import type { Explosion } from "./types.js";

/** Everything between a blow and a figure's skin. */
export interface Protection {
  readonly armor: Dr;
  readonly wall: number;
  readonly low: number;
  /** How the figure stands behind the low wall. */
  readonly posture: Posture;
  readonly body: Explosion["smotheredBy"];
}

export function armorAlone(armor: Dr): Protection {
  return { armor, wall: 0, low: 0, posture: "standing", body: undefined };
}

function armorAt(armor: Dr, location: Location, type: DamageType): number {
  if (typeof armor === "number") return armor;
  // Armour that is split by type has no location among its keys, and is the same everywhere.
  const here =
    (armor as Record<Location, SplitDr | undefined>)[location] ??
    (armor as Exclude<SplitDr, number>);
  return typeof here === "number" ? here : (here[type] ?? here.all ?? 0);
}

export function coverDr(
  { wall, low, posture, body }: Protection,
  location: Location,
  type: DamageType,
): number {
  const hidden = low > 0 && BODY[location].hiddenWhen.includes(posture);
  return wall + (hidden ? low : 0) + (body ? armorAt(body.armor, "torso", type) + body.hp : 0);
}

export function drAt(protection: Protection, location: Location, type: DamageType): number {
  return (
    armorAt(protection.armor, location, type) +
    BODY[location].bone +
    coverDr(protection, location, type)
  );
}

/** B400: the mean of the torso's DR and the lowest, rounded up. */
export function largeAreaDr(protection: Protection, type: DamageType): number {
  const torso = drAt(protection, "torso", type);
  let lowest = torso;
  for (const location of LOCATIONS)
    if (lowest > 0) lowest = Math.min(lowest, drAt(protection, location, type));
  return Math.ceil((torso + lowest) / 2);
}
