import type { Posture } from "@lobber/core";
import type { Dr, SplitDr } from "./schemas.js";
import { BODY, type BodyPart, type DamageType, type Location } from "./tables.js";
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
  part: BodyPart,
  type: DamageType,
): number {
  const hidden = low > 0 && part.hiddenWhen.includes(posture);
  return wall + (hidden ? low : 0) + (body ? armorAt(body.armor, "torso", type) + body.hp : 0);
}

export function drAt(protection: Protection, part: BodyPart, type: DamageType): number {
  return (
    armorAt(protection.armor, part.location, type) + part.bone + coverDr(protection, part, type)
  );
}

const PARTS = Object.values(BODY);

/** B400: the mean of the torso's DR and the lowest, rounded up. */
export function largeAreaDr(protection: Protection, type: DamageType): number {
  const torso = drAt(protection, BODY.torso, type);
  if (torso === 0) return 0;
  const lowest = PARTS.reduce(
    (least, part) => Math.min(least, drAt(protection, part, type)),
    torso,
  );
  return Math.ceil((torso + lowest) / 2);
}
