import type { AffectContext, BlastRule, Subject } from "@lobber/core";
import { acid } from "./acid.js";
import { suitByProfile } from "./assumed.js";
import { push } from "./push.js";
import { clutterBetween, rangeBetween } from "./range.js";
import { rollOn, suffer } from "./results.js";
import type { Stats } from "./schemas.js";
import { reachOf } from "./tables.js";
import type { Aliens } from "./types.js";

export const blast: BlastRule<Aliens> = {
  reach({ options: { byRange } }) {
    const [alien, marine] = [reachOf(byRange.alien), reachOf(byRange.marine)];
    const zones = [
      { label: "Aliens and Marines roll", radius: Math.min(alien, marine) },
      { label: alien > marine ? "Aliens roll" : "Marines roll", radius: Math.max(alien, marine) },
    ];
    return zones
      .slice(0, alien === marine ? 1 : 2)
      .flatMap((zone) => (zone.radius < 0 ? [] : { ...zone, shape: "square" }));
  },

  expose(figure, { at, elevation, board, card, declared, options, log }) {
    const ranges = options.byRange[figure.stats.kind];
    const squares = rangeBetween({ at, elevation }, figure);
    if (squares > reachOf(ranges)) return undefined;
    const clutter = clutterBetween(board, at, figure.at);
    if (clutter === undefined) return undefined;
    const range = squares + clutter * options.clutterAdds;
    const isSafe = (ranges[range] ?? "safe") === "safe";
    if (range > squares) {
      log?.note(
        `Range ${squares}, +${range - squares} for clutter, makes ${range}${isSafe ? ": safe" : ""}.`,
        "Blue squares",
      );
    }
    return isSafe ? undefined : { range, modifier: card.modifier + declared.modifier };
  },

  affect(figure, { range, modifier }, context) {
    const { options, log } = context;
    const { kind } = figure.stats;
    const forRange = options.byRange[kind][range];
    if (typeof forRange !== "number") {
      const where = range === 0 ? "In the grenade's own square" : `At range ${range}`;
      log?.note(`${where}: dead, with no roll.`, "Range table");
      return { outcome: "dead" };
    }
    const modifiers = [
      { label: `for range ${range}`, value: forRange },
      { label: "for the suit", value: suitOf(figure, context) },
      { label: "for this grenade", value: modifier },
    ];
    const table = options.results[kind];
    const roll = { label: "Grenade roll", table, modifiers, ref: "Grenade tables" };
    log?.byThrower();
    return suffer(figure, rollOn(roll, context), context);
  },

  aftermath: acid,
  move: push,
};

function suitOf(figure: Subject<Stats>, context: AffectContext<Aliens>): number {
  const { suit, kind } = figure.stats;
  return suit ?? (kind === "alien" ? 0 : suitByProfile.of(figure, context));
}
