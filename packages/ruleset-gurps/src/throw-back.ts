import {
  direction,
  type Figure,
  type Point,
  type Reaction,
  type ReactionContext,
} from "@lobber/core";
import { longestThrow } from "./character.js";
import { thrownYards, travel, yardsBetween } from "./distance.js";
import { weightOf } from "./grenades.js";
import { plainLevel } from "./level.js";
import { withinReach } from "./reactions.js";
import type { Carry, Stats } from "./schemas.js";
import type { Gurps } from "./types.js";

type Context = ReactionContext<Gurps>;

/** The enemies of the last thrower who mean to throw it back, and would have a second to spare. */
export function catchers(context: Context, left: number): Figure<Stats>[] {
  const { by, options } = context;
  if (by === undefined || left <= options.throwBackSeconds) return [];
  return withinReach(context, "throw-back").filter(({ team }) => team !== by.team);
}

/** Whether a figure holds another grenade, or has thrown one back in this very second. */
function isBusy(id: string, { others }: Context): boolean {
  return others.some(
    ({ carry, by, left }) =>
      carry?.holder?.id === id || (by?.id === id && (carry?.landedWith ?? left) < left),
  );
}

export function pickUp(context: Context): Carry["holder"] {
  const { left, options } = context;
  const holder = catchers(context, left).find(
    (figure) => !isBusy(figure.id, context) && returnAim(figure, context),
  );
  return holder && { id: holder.id, throwsAt: left - options.throwBackSeconds + 1 };
}

/** The throw back, against the scene as it now stands. */
export function letGo(id: string, context: Context): Reaction<Gurps>["throwBack"] {
  const holder = withinReach(context, "throw-back").find((figure) => figure.id === id);
  const aim = holder && returnAim(holder, context);
  if (aim === undefined) context.log?.note(`${id} does not throw it back after all.`);
  return aim && { by: id, aim };
}

/** The last thrower's spot, or as near to it as this figure can throw. Undefined if it cannot throw at all. */
function returnAim(figure: Figure<Stats>, context: Context): Point | undefined {
  const { by, figures, from, card, options } = context;
  const { at, elevation = 0 } = figure;
  const board = context.board.thrownBy(figure);
  const rangeTo = (point: Point): number =>
    thrownYards(yardsBetween(board, at, point), board.elevationAt(point) - elevation, board);
  const longest = longestThrow(figure, weightOf(card), context);
  if (longest === undefined) return undefined;
  const spot = figures.find(({ id }) => id === by?.id)?.at ?? from;
  let aim = spot;
  // Downhill, a throw carries up to twice as far.
  let yards = Math.min(
    Math.floor(longest) * (board.hasHeight ? 2 : 1),
    yardsBetween(board, at, spot),
  );
  while (yards >= 0 && (rangeTo(aim) > longest || !board.isClear("grenade", at, aim))) {
    aim = travel(board, "grenade", at, direction(at, spot), yards--);
  }
  const unseen = board.lob(at, aim)?.unseen ? options.unseenPenalty : 0;
  const level = plainLevel(figure, rangeTo(aim), context) + unseen;
  return level >= options.lowestLevel ? aim : undefined;
}
