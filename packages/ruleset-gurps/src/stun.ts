import {
  type AffectContext,
  type Chance,
  type Effect,
  hasCondition,
  isOut,
  type Subject,
} from "@lobber/core";
import { needsHt } from "./injury.js";
import type { Stats } from "./schemas.js";
import { passes } from "./success-roll.js";
import type { Gurps } from "./types.js";

export function failsAgainstStun(ht: number, modifier: number, { dice, log }: Chance): boolean {
  needsHt(log, ht, "for the flash", modifier);
  const resists = dice.roll("Stun", "3d6", (roll) => passes(roll, ht + modifier));
  log?.verdict(resists ? "resists" : "is stunned", "B277");
  return !resists;
}

/** What recovery must remember of a stun. `flash` is the modifier of the stun grenade, if one caused it. */
export function stunCounters(
  figure: Subject<Stats>,
  flash: number | undefined,
): Effect["counters"] {
  const { stunModifier } = figure.state.counters;
  const older = hasCondition(figure, "stunned") ? (stunModifier ?? 0) : Infinity;
  const modifier = Math.min(flash ?? 0, older);
  return modifier === (stunModifier ?? 0)
    ? { justStunned: 1 }
    : { justStunned: 1, stunModifier: modifier };
}

/** B420: with `stunRecovery`, a roll as each later round ends. */
export function recover(
  figure: Subject<Stats>,
  { options, dice, log }: AffectContext<Gurps>,
): Effect<Gurps> | undefined {
  if (!options.stunRecovery || !hasCondition(figure, "stunned")) return undefined;
  const { outcome, counters } = figure.state;
  if (isOut(outcome) || counters.justStunned) return undefined;
  const { ht } = figure.stats;
  const { stunModifier = 0 } = counters;
  needsHt(log, ht, "for the flash", stunModifier);
  const recovers = dice.roll("Stun recovery", "3d6", (roll) => passes(roll, ht + stunModifier));
  log?.verdict(recovers ? "recovers" : "is still stunned", "B420");
  return recovers ? { ends: ["stunned"] } : undefined;
}

/** B420: a stunned figure cannot throw. */
export function unable(figure: Subject<Stats>): string | undefined {
  return hasCondition(figure, "stunned") ? "is stunned" : undefined;
}
