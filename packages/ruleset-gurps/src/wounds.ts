import type { BodyPart, DamageType } from "./tables.js";

/** What one or more hits add up to. It holds no more than the rolls that follow need. */
export interface Wounds {
  readonly injury: number;
  /** The worst modifier to the knockdown roll; null if none is called for. */
  readonly knockdown: number | null;
  readonly crippled: boolean;
}

export const UNHURT: Wounds = { injury: 0, knockdown: null, crippled: false };

function wounding({ cr, cut, burn }: BodyPart, type: DamageType): number {
  if (type === "cut") return cut;
  return type === "cr" ? cr : burn;
}

/** One hit, with DR already taken off. */
export function wound(penetrating: number, type: DamageType, part: BodyPart, hp: number): Wounds {
  if (penetrating <= 0) return UNHURT;
  const { crippledAt, majorWound, isHead } = part;
  const full = Math.max(1, Math.floor(penetrating * wounding(part, type)));
  const crippled = crippledAt > 0 && full > hp / crippledAt;
  const injury = crippled ? Math.floor(hp / crippledAt) + 1 : full;
  if (crippled || injury > hp / 2) return { injury, knockdown: majorWound, crippled };
  return { injury, knockdown: isHead ? 0 : null, crippled };
}

export function together(a: Wounds, b: Wounds): Wounds {
  if (a === UNHURT || b === UNHURT) return a === UNHURT ? b : a;
  const knockdown =
    a.knockdown === null || b.knockdown === null
      ? (a.knockdown ?? b.knockdown)
      : Math.min(a.knockdown, b.knockdown);
  return { injury: a.injury + b.injury, knockdown, crippled: a.crippled || b.crippled };
}

/** The arithmetic of one hit: "7 cut − DR 4 = 3, ×1.5 is 4 injury". */
export function describeHit(
  damage: number,
  dr: number,
  type: DamageType,
  part: BodyPart,
  hp: number,
): string {
  const through = damage - dr;
  if (through <= 0) return damage === 0 ? "no damage" : `${damage} ${type}, stopped by DR ${dr}`;
  const { injury, crippled } = wound(through, type, part, hp);
  const multiplier = wounding(part, type);
  const armored = dr > 0 ? `${damage} ${type} − DR ${dr} = ${through}` : `${damage} ${type}`;
  const times = multiplier === 1 ? "," : `, ×${multiplier},`;
  return `${armored}${times} ${crippled ? `cripples the ${part.location}: ` : "is "}${injury} injury`;
}
