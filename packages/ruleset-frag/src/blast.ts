import type { AffectContext, BlastRule, Subject } from "@lobber/core";
import type { Stats } from "./schemas.js";
import { ARMOR_BY_PROFILE, ARMOR_STOPS, DAMAGE_ROLL } from "./tables.js";
import type { Frag } from "./types.js";

export const blast: BlastRule<Frag> = {
  reach: ({ card, options }) => {
    const unit = options.damage === "dice" ? "dice" : "damage";
    return [
      { label: `${card.centre} ${unit}`, radius: 0, shape: "diamond" },
      { label: `${card.beside} ${unit}`, radius: 1, shape: "diamond" },
    ];
  },

  expose(figure, { at, board, card, log }) {
    const squares = Math.abs(figure.at[0] - at[0]) + Math.abs(figure.at[1] - at[1]);
    if (squares > 1 || !board.isClear("blast", at, figure.at)) return undefined;
    const strength = squares === 0 ? card.centre : card.beside;
    log?.note(
      `${squares === 0 ? "In" : "Next to"} the grenade's square, where the blast is ${strength}.`,
      "Blast",
    );
    return strength;
  },

  affect(figure, strength, context) {
    const harm = context.options.damage === "dice" ? rollDamage : countDamage;
    const damage = harm(figure, strength, context);
    if (damage === 0) return undefined;
    const killed = figure.state.damage + damage >= figure.stats.health;
    return { damage, outcome: killed ? "dead" : "wounded" };
  },
};

function armorOf(figure: Subject<Stats>, { options, assume }: AffectContext<Frag>): number {
  const given = figure.stats.armor ?? options.byArmor[figure.armor];
  return given ?? (figure.armor === "none" ? 0 : assume("armor", ARMOR_BY_PROFILE[figure.armor]));
}

function countDamage(figure: Subject<Stats>, points: number, context: AffectContext<Frag>): number {
  const { options, log, assume } = context;
  const armor = armorOf(figure, context);
  if (armor === 0) return points;
  const stopped = armor * (options.armorStops ?? assume("armor-stops", ARMOR_STOPS));
  const damage = Math.max(0, points - stopped);
  log?.note(`${points} less ${stopped} for armour leaves ${damage}.`, "Damage");
  return damage;
}

function rollDamage(figure: Subject<Stats>, count: number, context: AffectContext<Frag>): number {
  const { options, dice, log, assume } = context;
  const sides = options.damageRoll.die ?? assume("damage-roll", DAMAGE_ROLL.die);
  const round = options.damageRoll.round ?? assume("damage-roll", DAMAGE_ROLL.round);
  const armor = armorOf(figure, context);
  // A scene may give a living figure any damage at all.
  const health = Math.max(1, Math.ceil(figure.stats.health - figure.state.damage));

  const attack = dice.roll("Attack", `${count}d${sides}`);
  log?.note(`Defends with a die for each of ${health} health and ${armor} armour.`, "Damage");
  return dice.roll("Defence", `${health + armor}d${sides}`, (defence) => {
    const damage = (round === "down" ? Math.floor : Math.ceil)(attack / defence);
    log?.verdict(`${attack} ÷ ${defence}, rounded ${round}, is ${damage}`, "Damage");
    return damage;
  });
}
