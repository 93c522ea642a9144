import type { AffectContext, Subject } from "@lobber/core";
import { nimbalityBySkill } from "./assumed.js";
import type { Stats } from "./schemas.js";
import { assumedBonus, KNOWN_BONUS } from "./tables.js";
import type { Grit } from "./types.js";

/** The Nimbality bonus, which helps both the throw and Blind Panic. */
export function bonusOf(figure: Subject<Stats>, context: AffectContext<Grit>): number {
  const { options, assume } = context;
  if (figure.stats.bonus !== undefined) return figure.stats.bonus;
  const nimbality = figure.stats.nimbality ?? nimbalityBySkill.of(figure, context);
  const known = nimbality === KNOWN_BONUS.nimbality ? KNOWN_BONUS.bonus : undefined;
  return options.bonuses[nimbality] ?? known ?? assume("bonus", assumedBonus(nimbality));
}
