export interface Card {
  readonly radius: string;
  readonly damage: string;
  readonly condition?: string | undefined;
  /** Whether any part of it is still a stand-in. */
  readonly assumed: boolean;
}

export const FEET_PER_POINT = 5;

/** The Arc Triangle's base, and what it adds when 0, 1 or 2 of its long sides cross corners. */
export const ARC = { baseFeet: 20, flat: [0, 4, 4], "per-side": [0, 2, 4] } as const;

/** In feet. */
export const SCATTER = { close: "1d8", miss: "1d10+10" };

/** The post's worked example fixes one row of each of these tables. */
export const KNOWN_CEILING = { feet: 10, penalty: 2 };
export const KNOWN_BONUS = { nimbality: 12, bonus: 3 };

export const KINDS: ReadonlyMap<string, string> = new Map([["incendiary", "napalm"]]);

// The rest are assumed.

export const NIMBALITY_BY_SKILL = { untrained: 6, average: 10, trained: 12, expert: 16 };
export const ARMOR_BY_PROFILE = { none: 0, light: 1, heavy: 3 };
export const ARMOR_STOPS = 1;
export const CEILINGS = [{ upTo: "10 ft", penalty: 2 }];
export const PANIC = { target: 11, share: 0.5 };

export const GRENADES: ReadonlyMap<string, Omit<Card, "assumed">> = new Map([
  ["frag", { radius: "15 ft", damage: "3d6" }],
  ["napalm", { radius: "10 ft", damage: "2d6", condition: "burning" }],
]);

export function assumedBonus(nimbality: number): number {
  return Math.floor(nimbality / 4);
}

/** The lowest Spot On roll: the upper half of the hits. */
export function assumedSpotOn(need: number): number {
  return Math.min(20, Math.ceil((Math.max(need, 1) + 21) / 2));
}

/** The id of the built-in grenade that a name stands for, or else the name itself. */
export function grenadeId(name: string): string {
  const lower = name.toLowerCase();
  return GRENADES.has(lower) ? lower : (KINDS.get(lower) ?? name);
}
