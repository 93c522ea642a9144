import type { Chance } from "../dice/dice.js";
import { formatNumber } from "../format.js";
import { TOLERANCE } from "../geometry/point.js";
import type { Outcome } from "../ruleset/figure.js";

type Telling = Pick<Chance, "log">;

const SHARES: Readonly<Record<number, string>> = { 0.5: "halved", 2: "doubled", 3: "tripled" };

/** Rolls damage, as the attack's roll and not the victim's. It is never below 0. */
export function rollDamage(notation: string, { dice, log }: Chance, label = "Damage"): number {
  log?.byThrower();
  return Math.max(0, dice.roll(label, notation));
}

/** Multiplies damage and rounds it down: by 0.5 for a save, by 2 for a critical hit. */
export function scaleDamage(damage: number, by: number, { log }: Telling, ref?: string): number {
  const scaled = Math.max(0, Math.floor(damage * by + TOLERANCE));
  if (scaled !== damage)
    log?.note(`${damage} ${SHARES[by] ?? `times ${formatNumber(by)}`} is ${scaled}.`, ref);
  return scaled;
}

/** Takes armour off damage, never below 0. `what` names it in the explanation. */
export function lessArmor(
  damage: number,
  armor: number,
  { log }: Telling,
  what = "armour",
  ref?: string,
): number {
  if (armor <= 0 || damage <= 0) return damage;
  const left = Math.max(0, damage - armor);
  log?.note(`${damage} less ${formatNumber(armor)} for ${what} leaves ${formatNumber(left)}.`, ref);
  return left;
}

/**
 * How many full steps of `every` damage goes over a threshold by, or undefined if it falls short.
 * `what` names the threshold in the explanation.
 */
export function stepsOver(
  damage: number,
  rule: { readonly threshold: number; readonly every: number; readonly what?: string | undefined },
  { log }: Telling,
  ref?: string,
): number | undefined {
  const { threshold, every, what } = rule;
  const needed = log && formatNumber(threshold) + (what ? ` (${what})` : "");
  if (damage < threshold) {
    log?.note(`${damage} falls short of ${needed}.`, ref);
    return undefined;
  }
  const steps = every > 0 ? Math.floor((damage - threshold) / every + TOLERANCE) : 0;
  log?.note(
    `${damage} reaches ${needed}, and 1 for each full ${formatNumber(every)} over makes ${steps}.`,
    ref,
  );
  return steps;
}

/** The worst outcome whose threshold some damage reaches: `outcomeAt(total, { down: hp })`. */
export function outcomeAt(
  damage: number,
  { down, dead }: { readonly down?: number | undefined; readonly dead?: number | undefined },
): Outcome | undefined {
  if (damage <= 0) return undefined;
  if (dead !== undefined && damage >= dead) return "dead";
  return down !== undefined && damage >= down ? "down" : undefined;
}
