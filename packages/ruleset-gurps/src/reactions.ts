import type { AffectContext, CrowdContext, DetonationContext, Figure, Subject } from "@lobber/core";
import { dodgeOf, dodgeParts, isAlert } from "./character.js";
import { yardsTo } from "./distance.js";
import { blastRadius } from "./explosion.js";
import type { Stats } from "./schemas.js";
import { passes, tellLevel } from "./success-roll.js";
import type { Gurps } from "./types.js";

type Context = DetonationContext<Gurps>;

/** Whether a figure is able and willing to do something about an explosive grenade, were it in view. */
export function wouldReact(figure: Figure<Stats>, context: Context): boolean {
  const { by, card, carry, options } = context;
  if (card.damage === undefined || figure.stats.reaction === "none" || !isAlert(figure))
    return false;
  if (carry?.cookedOff && figure.id === by?.id) return false;
  return options.headsDown || yardsTo(figure, context) <= blastRadius(card.damage, options);
}

export function reacts(figure: Figure<Stats>, context: Context): boolean {
  const { board, at } = context;
  return wouldReact(figure, context) && board.toward(figure).isClear("blast", at, figure.at);
}

/** Those with this reaction who could lay a hand on the grenade. */
export function withinReach(
  context: CrowdContext<Gurps>,
  reaction: Stats["reaction"],
): Figure<Stats>[] {
  const { figures, board, at } = context;
  return figures.filter(
    (figure) =>
      figure.stats.reaction === reaction &&
      yardsTo(figure, context) <= 1 &&
      reacts(figure, context) &&
      board.isClear("grenade", at, figure.at),
  );
}

/** The roll to dive for cover, or onto the grenade. */
export function rollDive(
  label: string,
  figure: Subject<Stats>,
  { options, dice, log }: AffectContext<Gurps>,
): boolean {
  const { diveBonus } = options;
  const level = dodgeOf(figure, options) + diveBonus;
  if (log)
    tellLevel(
      log,
      dodgeParts(figure, options, { label: "for dropping", value: diveBonus }),
      "B377",
    );
  return dice.roll(label, "3d6", (roll) => passes(roll, level));
}
