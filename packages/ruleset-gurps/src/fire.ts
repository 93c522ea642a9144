import {
  advance,
  type DetonationContext,
  direction,
  type Effect,
  type Move,
  type Point,
  type Subject,
  samePoint,
  turn,
} from "@lobber/core";
import { canRun, isAlert, moveOf } from "./character.js";
import { isWithin } from "./cover.js";
import { facing, lengthOf, measuredYards, onGrid, travel } from "./distance.js";
import type { Options } from "./options.js";
import type { Stats } from "./schemas.js";
import type { Gurps } from "./types.js";

type Context = DetonationContext<Gurps>;

/** A figure that a fire has burnt moves first thing in the next round. */
export const LEAVE_NEXT_ROUND: Effect<Gurps>["later"] = [
  { rounds: 1, early: true, exposure: { leaves: true } },
];

/** In yards a second. */
const CRAWL = 1;

export function leave(figure: Subject<Stats>, options: Options): Effect<Gurps> | undefined {
  if (!isAlert(figure) || figure.stats.reaction === "none") return undefined;
  const escapes = Math.min(moveOf(figure, options), canRun(figure) ? Infinity : CRAWL);
  return { move: { dived: false, knockback: 0, escapes } };
}

/** Up to this many yards toward the nearest point a yard outside the fire. */
export function escapeFire(
  from: Point,
  yards: number,
  context: Context,
): Pick<Move, "to" | "verb">[] {
  const { board, card } = context;
  const exit =
    card.fire &&
    isWithin(card.fire, { at: from }, context) &&
    exitFrom(from, card.fire.radius, context);
  if (!exit || yards === 0) return [];
  if (measuredYards(board, from, exit) <= yards)
    return [{ to: exit, verb: "gets out of the fire" }];
  const to = travel(board, "walking", from, direction(from, exit), yards);
  return [{ to, verb: "makes for the edge of the fire" }];
}

const STEP = 5;
const CLOCKWISE = Array.from({ length: 360 / STEP }, (_, i) => i * STEP);
const NEAREST_FIRST = CLOCKWISE.toSorted((a, b) => Math.min(a, 360 - a) - Math.min(b, 360 - b));

function exitFrom(from: Point, radius: number, context: Context): Point | undefined {
  const { at, board, heading } = context;
  // From the very middle every way is as near, so the rule for ties decides.
  const isMiddle = samePoint(at, from);
  const away = isMiddle ? facing(heading, board) : direction(at, from);
  for (const degrees of isMiddle ? CLOCKWISE : NEAREST_FIRST) {
    const way = turn(away, degrees);
    const exit = onGrid(advance(at, way, lengthOf(radius + 1, way, board)), board);
    if (board.isClear("walking", from, exit) && !board.obstacleAt(exit)) return exit;
  }
  return undefined;
}
