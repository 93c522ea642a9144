import type { AffectContext, BlastRule, Subject } from "@lobber/core";
import { acid } from "./acid.js";
import { push } from "./push.js";
import { clutterBetween, countRange } from "./range.js";
import { rollOn, suffer } from "./results.js";
import type { Stats } from "./schemas.js";
import { BY_RANGE, RESULTS, SUIT_BY_PROFILE } from "./tables.js";
import type { Aliens } from "./types.js";

export const blast: BlastRule<Aliens> = {
  reach: () => [
    { label: "Aliens and Marines roll", radius: BY_RANGE.alien.length - 1, shape: "square" },
    { label: "Marines roll", radius: BY_RANGE.marine.length - 1, shape: "square" },
  ],

  expose(figure, { at, board, card, declared, log }) {
    const safeFrom = BY_RANGE[figure.stats.kind].length;
    const squares = countRange(at, figure.at);
    if (squares >= safeFrom) return undefined;
    const clutter = clutterBetween(board, at, figure.at);
    if (clutter === undefined) return undefined;
    const range = squares + clutter;
    if (clutter > 0) {
      log?.note(
        `Range ${squares}, +${clutter} for clutter, makes ${range}${range >= safeFrom ? ": safe" : ""}.`,
        "Blue squares",
      );
    }
    return range >= safeFrom ? undefined : { range, modifier: card.modifier + declared.modifier };
  },

  affect(figure, { range, modifier }, context) {
    const { kind } = figure.stats;
    const forRange = BY_RANGE[kind][range];
    if (typeof forRange !== "number") {
      context.log?.note("In the grenade's own square: dead, with no roll.", "Range table");
      return { outcome: "dead" };
    }
    const modifiers = [
      { label: `for range ${range}`, value: forRange },
      { label: "for the suit", value: suitOf(figure, context) },
      { label: "for this grenade", value: modifier },
    ];
    const roll = { label: "Grenade roll", table: RESULTS[kind], modifiers, ref: "Grenade tables" };
    return suffer(figure, rollOn(roll, context), context);
  },

  aftermath: acid,
  move: push,
};

function suitOf(
  { stats, armor }: Subject<Stats>,
  { options, assume }: AffectContext<Aliens>,
): number {
  if (stats.suit !== undefined || stats.kind === "alien") return stats.suit ?? 0;
  return options.byArmor[armor] ?? (armor === "none" ? 0 : assume("armor", SUIT_BY_PROFILE[armor]));
}
