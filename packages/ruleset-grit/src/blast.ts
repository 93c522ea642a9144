import {
  type AffectContext,
  type Area,
  type BlastRule,
  caughtIn,
  check,
  type DetonationContext,
  lessArmor,
  maySave,
  parseLength,
  passes,
  rollDamage,
  rulerIn,
  type Subject,
  scaleDamage,
  zoneOf,
} from "@lobber/core";
import { armorByProfile, armorStops, panic } from "./assumed.js";
import { bonusOf } from "./bonus.js";
import type { Stats } from "./schemas.js";
import type { Grit } from "./types.js";

export const blast: BlastRule<Grit> = {
  reach: (context) => [zoneOf(areaOf(context), `${context.card.damage} damage`)],

  expose(figure, context) {
    const { card, assume } = context;
    if (card.assumed) assume("grenades");
    const isCaught = caughtIn(areaOf(context), figure, context) !== undefined;
    return isCaught ? { damage: card.damage, condition: card.condition } : undefined;
  },

  affect(figure, { damage: notation, condition }, context) {
    const passed = passesPanic(figure, context);
    const share = passed ? panic.of("share", context) : 1;
    const armor = figure.stats.armor ?? armorByProfile.of(figure, context);
    const stopped = armor && armor * armorStops.of(context);
    const taken = scaleDamage(rollDamage(notation, context), share, context, "Blast");
    const damage = lessArmor(taken, stopped, context, "armour", "Blast");
    const isDown = damage > 0 && figure.state.damage + damage >= figure.stats.hp;
    return {
      damage,
      outcome: isDown ? "down" : undefined,
      conditions: passed || condition === undefined ? [] : [{ name: condition }],
    };
  },
};

function areaOf({ board, card }: DetonationContext<Grit>): Area {
  return { ruler: rulerIn("ft", board), radius: parseLength(card.radius).feet, ref: "Blast" };
}

function passesPanic(figure: Subject<Stats>, context: AffectContext<Grit>): boolean {
  const label = "Blind Panic";
  if (!maySave(figure, label, context)) return false;
  const needs = panic.of("target", context);
  const modifiers = [{ label: "Nimbality", value: bonusOf(figure, context) }];
  return passes(check({ label, dice: "1d20", needs, modifiers, ref: label }, context));
}
