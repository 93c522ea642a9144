import {
  direction,
  type Figure,
  type Point,
  type Reaction,
  type ReactionContext,
} from "@lobber/core";
import { longestThrow } from "./character.js";
import { travel, yardsBetween } from "./distance.js";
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

export function pickUp(context: Context): Carry["holder"] {
  const { left, options } = context;
  const holder = catchers(context, left).find((figure) => returnAim(figure, context));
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
  const { board, by, figures, from, card, options } = context;
  const { at } = figure;
  const longest = longestThrow(figure, weightOf(card), context);
  if (longest === undefined) return undefined;
  const spot = figures.find(({ id }) => id === by?.id)?.at ?? from;
  let aim = spot;
  let yards = Math.min(Math.floor(longest), yardsBetween(board, at, spot));
  while (
    yards >= 0 &&
    (yardsBetween(board, at, aim) > longest || !board.isClear("grenade", at, aim))
  ) {
    aim = travel(board, "grenade", at, direction(at, spot), yards--);
  }
  const level = plainLevel(figure, yardsBetween(board, at, aim), context);
  return level >= options.lowestLevel ? aim : undefined;
}
