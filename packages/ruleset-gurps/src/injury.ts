import {
  type Chance,
  formatNumber,
  hasCondition,
  isOut,
  type Log,
  type Outcome,
  type Subject,
} from "@lobber/core";
import { toughnessOf } from "./character.js";
import type { Options } from "./options.js";
import type { Stats } from "./schemas.js";
import { isCriticalFailure, margin, passes, tellLevel } from "./success-roll.js";
import type { Toughness, Wounds } from "./wounds.js";

/** What the injury rolls need to know of a figure, as it was before this blast. */
export interface Health {
  readonly toughness: Toughness;
  readonly ht: number;
  readonly damage: number;
  readonly isDown: boolean;
  readonly isMortallyWounded: boolean;
}

export function healthOf(figure: Subject<Stats>, options: Options): Health {
  const { stats, state } = figure;
  return {
    toughness: toughnessOf(stats, options),
    ht: stats.ht,
    damage: state.damage,
    isDown: isOut(state.outcome),
    isMortallyWounded: hasCondition(figure, "mortally-wounded"),
  };
}

/** What the rolls after an injury come to. */
export type HtResult =
  "standing" | "stunned" | "stunned-unconscious" | "unconscious" | "mortally-wounded" | "dead";

/** What a scene's own damage and conditions come to, short of anything that takes a roll. */
export function judge(figure: Subject<Stats>, options: Options): Outcome | undefined {
  if (figure.state.damage >= toughnessOf(figure.stats, options).fatal) return "dead";
  return hasCondition(figure, "unconscious") || hasCondition(figure, "mortally-wounded")
    ? "down"
    : undefined;
}

/** The HT rolls that a blast calls for. The injury itself is not here, so that many share their odds. */
interface Crisis {
  readonly ht: number;
  /** The first and last multiples of −HP that are newly reached. */
  readonly firstDeath: number;
  readonly lastDeath: number;
  readonly isMortallyWounded: boolean;
  /** The modifiers to the other two rolls; null for one that is not called for. */
  readonly knockdown: number | null;
  readonly consciousness: number | null;
  readonly knockoutMargin: number;
  readonly deathMargin: number;
}

/** Death, knockdown and consciousness, once every hit is in. */
export function rollForInjury(
  wounds: Wounds,
  health: Health,
  { injury: rules }: Options,
  { dice, log }: Chance,
): HtResult {
  const { toughness, ht, damage, isDown, isMortallyWounded } = health;
  const { hp, fatal } = toughness;
  const left = hp - damage - wounds.injury;
  if (damage + wounds.injury >= fatal) {
    log?.note(
      `At ${formatNumber(left)} HP, −${rules.certainDeath} × HP is reached: death is certain.`,
    );
    return "dead";
  }
  const multiples = Math.max(0, Math.floor(-left / hp));
  const htResult = dice.block(rollHt, {
    ht,
    firstDeath: Math.max(1, Math.floor(damage / hp)),
    lastDeath: multiples,
    isMortallyWounded,
    knockdown: isDown ? null : wounds.knockdown,
    consciousness: isDown || left > 0 ? null : 0 - multiples,
    knockoutMargin: rules.knockoutMargin,
    deathMargin: rules.deathMargin,
  });
  if (log && !isDown && (htResult === "standing" || htResult === "stunned")) {
    const slowed = ` At ${formatNumber(left)} of ${hp} HP, it is under ${rules.slowedAt === 3 ? "a third" : `1/${rules.slowedAt}`}, so Move and Dodge are halved.`;
    log.note(`Shock is −${Math.min(4, wounds.injury)}.${left < hp / rules.slowedAt ? slowed : ""}`);
  }
  return htResult;
}

/** Each roll is skipped once the figure is out. */
function rollHt(crisis: Crisis, chance: Chance): HtResult {
  const { ht, knockdown, consciousness } = crisis;
  const death = rollForDeath(crisis, chance);
  if (death) return death;
  const htResult = knockdown === null ? "standing" : rollKnockdown(crisis, knockdown, chance);
  if (htResult === "unconscious" || consciousness === null) return htResult;
  const { dice, log } = chance;
  needsHt(log, ht, "for HP below zero", consciousness);
  const awake = dice.roll("Consciousness", "3d6", (roll) => passes(roll, ht + consciousness));
  log?.verdict(awake ? "stays conscious" : "passes out");
  if (awake) return htResult;
  return htResult === "stunned" ? "stunned-unconscious" : "unconscious";
}

const KNOCKDOWNS = {
  standing: "is not stunned",
  stunned: "falls stunned",
  unconscious: "is knocked out",
};

function rollKnockdown(
  { ht, knockoutMargin }: Crisis,
  modifier: number,
  { dice, log }: Chance,
): keyof typeof KNOCKDOWNS {
  const level = ht + modifier;
  needsHt(log, ht, "for the wound's place", modifier);
  const htResult = dice.roll("Knockdown", "3d6", (roll) => {
    if (passes(roll, level)) return "standing";
    return margin(roll, level) <= -knockoutMargin || isCriticalFailure(roll, level)
      ? "unconscious"
      : "stunned";
  });
  log?.verdict(KNOCKDOWNS[htResult]);
  return htResult;
}

function rollForDeath(
  { ht, firstDeath, lastDeath, isMortallyWounded, deathMargin }: Crisis,
  { dice, log }: Chance,
): HtResult | undefined {
  let htResult: HtResult | undefined;
  for (let multiple = firstDeath; multiple <= lastDeath; multiple++) {
    const isDying: boolean = isMortallyWounded || htResult !== undefined;
    if (log) tellLevel(log, [{ label: `at −${multiple} × HP, HT`, value: ht }]);
    const result = dice.roll("Death", "3d6", (roll) => {
      if (passes(roll, ht)) return "lives";
      return isDying || margin(roll, ht) <= -deathMargin ? "dies" : "is mortally wounded";
    });
    log?.verdict(result);
    if (result === "dies") return "dead";
    if (result === "is mortally wounded") htResult = "mortally-wounded";
  }
  return htResult;
}

export function needsHt(log: Log | undefined, ht: number, label: string, value: number): void {
  if (log)
    tellLevel(log, [
      { label: "HT", value: ht },
      { label, value },
    ]);
}
