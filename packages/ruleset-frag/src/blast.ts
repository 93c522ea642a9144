import {
  type AffectContext,
  type BlastRule,
  lessArmor,
  rollDamage,
  roundHalfUp,
  type Subject,
} from "@lobber/core";
import { armorByProfile, armorStops, damageRoll } from "./assumed.js";
import type { Stats } from "./schemas.js";
import type { Frag } from "./types.js";

export const blast: BlastRule<Frag> = {
  reach: ({ card, options }) => {
    const unit = options.damage === "dice" ? "dice" : "damage";
    return [
      { label: `${card.centre} ${unit}`, radius: 0, shape: "diamond" },
      { label: `${card.beside} ${unit}`, radius: 1, shape: "diamond" },
    ];
  },

  expose(figure, { at, elevation, board, card, log }) {
    const rise = roundHalfUp(Math.abs((figure.elevation ?? 0) - elevation));
    const squares = Math.abs(figure.at[0] - at[0]) + Math.abs(figure.at[1] - at[1]) + rise;
    const strength = [card.centre, card.beside][squares];
    if (!strength || !board.isClear("blast", at, figure.at)) return undefined;
    log?.note(
      `${squares === 0 ? "In" : "Next to"} the grenade's square, where the blast is ${strength}.`,
      "Blast",
    );
    return strength;
  },

  affect(figure, strength, context) {
    const harm = context.options.damage === "dice" ? attackByDice : countDamage;
    const damage = harm(figure, strength, context);
    if (damage === 0) return undefined;
    const killed = figure.state.damage + damage >= figure.stats.health;
    return { damage, outcome: killed ? "dead" : "wounded" };
  },
};

function armorOf(figure: Subject<Stats>, context: AffectContext<Frag>): number {
  return figure.stats.armor ?? armorByProfile.of(figure, context);
}

function countDamage(figure: Subject<Stats>, points: number, context: AffectContext<Frag>): number {
  const armor = armorOf(figure, context);
  return lessArmor(points, armor && armor * armorStops.of(context), context, "armour", "Damage");
}

function attackByDice(figure: Subject<Stats>, count: number, context: AffectContext<Frag>): number {
  const { dice, log } = context;
  const [sides, round] = [damageRoll.of("die", context), damageRoll.of("round", context)];
  const armor = armorOf(figure, context);
  // A scene may give a living figure any damage at all.
  const health = Math.max(1, Math.ceil(figure.stats.health - figure.state.damage));

  const attack = rollDamage(`${count}d${sides}`, context, "Attack");
  log?.note(`Defends with a die for each of ${health} health and ${armor} armour.`, "Damage");
  return dice.roll("Defence", `${health + armor}d${sides}`, (defence) => {
    const damage = (round === "down" ? Math.floor : Math.ceil)(attack / defence);
    log?.verdict(`${attack} ÷ ${defence}, rounded ${round}, is ${damage}`, "Damage");
    return damage;
  });
}
