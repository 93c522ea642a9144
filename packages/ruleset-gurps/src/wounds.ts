import type { Log } from "@lobber/core";
import type { BodyPart, DamageType } from "./tables.js";

/** What one or more hits add up to. It holds no more than the rules that follow need. */
export interface Wounds {
  readonly injury: number;
  /** The worst modifier to the knockdown roll; null if none is called for. */
  readonly knockdown: number | null;
  /** The worst that was crippled, as one of the ranks below. A hand counts as an arm, and a foot as a leg. */
  readonly crippled: number;
  /** The crippled limbs by name. They are kept only for a log, since they would multiply the states of the odds. */
  readonly limbs?: readonly string[];
}

export const NO_LIMB = 0;
const AN_ARM = 1;
export const A_LEG = 2;

export const UNHURT: Wounds = { injury: 0, knockdown: null, crippled: NO_LIMB };

/** A figure's HP, and the injuries that mean more to it than their number. */
export interface Toughness {
  readonly hp: number;
  /** One hit of more than this is a major wound. */
  readonly major: number;
  /** This much in all is certain death. */
  readonly fatal: number;
}

/** One blow, before DR. */
export interface Hit {
  readonly damage: number;
  readonly type: DamageType;
  readonly dr: number;
  readonly part: BodyPart;
  /** The location with its side, if it has one. */
  readonly place?: string;
}

export function wound(
  { damage, type, dr, part, place }: Hit,
  { hp, major }: Toughness,
  log?: Log,
): Wounds {
  if (damage <= dr) return UNHURT;
  const { location, crippledAt, knockdown } = part;
  const injury = Math.max(1, Math.floor((damage - dr) * part[type]));
  if (crippledAt > 0 && injury > hp / crippledAt) {
    const crippled = location === "leg" || location === "foot" ? A_LEG : AN_ARM;
    const wounds: Wounds = { injury: Math.floor(hp / crippledAt) + 1, knockdown, crippled };
    return log ? { ...wounds, limbs: [place ?? location] } : wounds;
  }
  if (injury > major) return { injury, knockdown, crippled: NO_LIMB };
  const isHead = location === "skull" || location === "face";
  return { injury, knockdown: isHead ? 0 : null, crippled: NO_LIMB };
}

export function together(a: Wounds, b: Wounds, { fatal }: Toughness): Wounds {
  if (a.injury === 0 || b.injury === 0) return a.injury === 0 ? b : a;
  const injury = a.injury + b.injury;
  const crippled = Math.max(a.crippled, b.crippled);
  // The dead roll nothing and fall anyway. Forgetting the differences halves the states of the odds.
  const both =
    injury >= fatal
      ? { injury, knockdown: null, crippled: Math.min(crippled, AN_ARM) }
      : { injury, knockdown: worseKnockdown(a.knockdown, b.knockdown), crippled };
  return a.limbs || b.limbs ? { ...both, limbs: [...(a.limbs ?? []), ...(b.limbs ?? [])] } : both;
}

function worseKnockdown(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.min(a, b);
}

/** The arithmetic of one hit: "7 cut − DR 4 = 3, ×1.5, is 4 injury". */
export function describeHit(hit: Hit, toughness: Toughness): string {
  const { damage, type, dr, part, place = part.location } = hit;
  if (damage <= dr) return damage === 0 ? "no damage" : `${damage} ${type}, stopped by DR ${dr}`;
  const { injury, crippled } = wound(hit, toughness);
  const armored = dr > 0 ? `${damage} ${type} − DR ${dr} = ${damage - dr}` : `${damage} ${type}`;
  const times = part[type] === 1 ? "," : `, ×${part[type]},`;
  return `${armored}${times} ${crippled === NO_LIMB ? "is" : `cripples the ${place}:`} ${injury} injury`;
}
