/** The post's worked example fixes one row of each of these tables. */
export const KNOWN_CEILING = { feet: 10, penalty: 2 };
export const KNOWN_BONUS = { nimbality: 12, bonus: 3 };

// The other rows are assumed.

export function assumedBonus(nimbality: number): number {
  return Math.floor(nimbality / 4);
}

/** The lowest Spot On roll: the upper half of the hits. */
export function assumedSpotOn(need: number, die: number): number {
  return Math.min(die, Math.ceil((Math.max(need, 1) + die + 1) / 2));
}
