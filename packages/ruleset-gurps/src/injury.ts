import {
  type Chance,
  formatNumber,
  hasCondition,
  type Log,
  type Outcome,
  type Subject,
} from "@lobber/core";
import { hitPoints } from "./character.js";
import type { Stats } from "./schemas.js";
import { isCriticalFailure, margin, passes, tellLevel } from "./success-roll.js";
import type { Wounds } from "./wounds.js";

export interface Patient {
  readonly hp: number;
  readonly ht: number;
  /** Injury from before this blast. */
  readonly damage: number;
  readonly isDown: boolean;
  readonly isMortallyWounded: boolean;
}

/** What the rolls after an injury come to. */
export type Fate =
  "standing" | "stunned" | "stunned-unconscious" | "unconscious" | "mortally-wounded" | "dead";

const CERTAIN_DEATH = 5;

/** What a scene's own damage and conditions come to, short of anything that takes a roll. */
export function judge(figure: Subject<Stats>): Outcome | undefined {
  if (figure.state.damage >= (1 + CERTAIN_DEATH) * hitPoints(figure.stats)) return "dead";
  return hasCondition(figure, "unconscious") || hasCondition(figure, "mortally-wounded")
    ? "down"
    : undefined;
}

/** Death, knockdown and consciousness, once every hit is in. Each is skipped once the figure is out. */
export function rollForInjury(
  { injury, knockdown }: Wounds,
  patient: Patient,
  chance: Chance,
): Fate {
  const { hp, ht } = patient;
  const { dice, log } = chance;
  const left = hp - patient.damage - injury;
  const death = rollForDeath(left, patient, chance);
  if (death || patient.isDown) return death ?? "standing";

  let stunned = false;
  if (knockdown !== null) {
    const level = ht + knockdown;
    needsHt(log, ht, "for the wound's place", knockdown);
    const result = dice.roll("Knockdown", "3d6", (roll) => {
      if (passes(roll, level)) return "stays up";
      return margin(roll, level) <= -5 || isCriticalFailure(roll, level)
        ? "is knocked out"
        : "falls stunned";
    });
    log?.verdict(result);
    if (result === "is knocked out") return "unconscious";
    stunned = result === "falls stunned";
  }
  if (left <= 0) {
    const penalty = -Math.floor(-left / hp);
    needsHt(log, ht, "for HP below zero", penalty);
    const awake = dice.roll("Consciousness", "3d6", (roll) => passes(roll, ht + penalty));
    log?.verdict(awake ? "stays conscious" : "passes out");
    if (!awake) return stunned ? "stunned-unconscious" : "unconscious";
  }
  log?.note(
    `Shock is −${Math.min(4, injury)}.${left < hp / 3 ? ` At ${formatNumber(left)} of ${hp} HP, it is under a third.` : ""}`,
  );
  return stunned ? "stunned" : "standing";
}

function rollForDeath(
  left: number,
  { hp, ht, damage, isMortallyWounded }: Patient,
  { dice, log }: Chance,
): Fate | undefined {
  if (left <= -CERTAIN_DEATH * hp) {
    log?.note(`At ${formatNumber(left)} HP, −${CERTAIN_DEATH} × HP is reached: death is certain.`);
    return "dead";
  }
  let fate: Fate | undefined;
  for (let multiple = 1; left <= -multiple * hp; multiple++) {
    if (hp - damage <= -multiple * hp) continue;
    const isDying: boolean = isMortallyWounded || fate !== undefined;
    if (log) tellLevel(log, [{ label: `at −${multiple} × HP, HT`, value: ht }]);
    const result = dice.roll("Death", "3d6", (roll) => {
      if (passes(roll, ht)) return "lives";
      return isDying || margin(roll, ht) <= -3 ? "dies" : "is mortally wounded";
    });
    log?.verdict(result);
    if (result === "dies") return "dead";
    if (result === "is mortally wounded") fate = "mortally-wounded";
  }
  return fate;
}

export function needsHt(log: Log | undefined, ht: number, label: string, value: number): void {
  if (log)
    tellLevel(log, [
      { label: "HT", value: ht },
      { label, value },
    ]);
}
