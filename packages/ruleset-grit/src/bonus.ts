import type { AffectContext, Subject } from "@lobber/core";
import type { Stats } from "./schemas.js";
import { assumedBonus, KNOWN_BONUS, NIMBALITY_BY_SKILL } from "./tables.js";
import type { Grit } from "./types.js";

/** The Nimbality bonus, which helps both the throw and Blind Panic. */
export function bonusOf(
  { stats, skill }: Subject<Stats>,
  { options, assume }: AffectContext<Grit>,
): number {
  if (stats.bonus !== undefined) return stats.bonus;
  const nimbality =
    stats.nimbality ?? options.bySkill[skill] ?? assume("skill", NIMBALITY_BY_SKILL[skill]);
  const known = nimbality === KNOWN_BONUS.nimbality ? KNOWN_BONUS.bonus : undefined;
  return options.bonuses[nimbality] ?? known ?? assume("bonus", assumedBonus(nimbality));
}
