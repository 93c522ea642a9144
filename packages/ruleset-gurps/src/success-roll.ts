import type { Log, Modifier } from "@lobber/core";

// Success rolls: 3d6, at or under the effective level.

export function passes(roll: number, level: number): boolean {
  return roll <= 4 || (roll <= level && roll < 17);
}

/** How much a roll passed by (0 or more) or failed by (−1 or less). */
export function margin(roll: number, level: number): number {
  return passes(roll, level) ? Math.max(0, level - roll) : Math.min(-1, level - roll);
}

export function isCriticalSuccess(roll: number, level: number): boolean {
  return roll <= 4 || (roll <= 6 && level >= roll + 10);
}

export function isCriticalFailure(roll: number, level: number): boolean {
  return roll === 18 || (roll === 17 && level <= 15);
}

export const total = (parts: readonly Modifier[]): number =>
  parts.reduce((sum, { value }) => sum + value, 0);

/** States the level of the next roll, and the limits of the dice where the level lies beyond them. */
export function tellLevel(log: Log, parts: readonly Modifier[], ref?: string): void {
  const level = total(parts);
  if (level > 16) log.note("At any level, 17 and 18 fail.");
  if (level < 4) log.note("At any level, 3 and 4 pass.");
  log.needs({ atMost: level, from: parts }, ref);
}
