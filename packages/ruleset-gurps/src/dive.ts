import {
  advance,
  type DetonationContext,
  distance,
  type Point,
  samePoint,
  turn,
  within,
} from "@lobber/core";
import { awayFrom, type Cover, coverAt } from "./cover.js";
import { facing, lengthOf, onGrid } from "./distance.js";
import type { Gurps } from "./types.js";

type Context = DetonationContext<Gurps>;

interface Dive {
  readonly spot: Point;
  readonly cover: Cover;
}

/**
 * The latest dive from each spot. One blast asks for it again to move the figure, and odds ask again
 * for each way that a shared roll or a smothering can go.
 */
const latest = new WeakMap<Point, { context: Context; dive: Dive }>();

/** The best of a figure's own spot and the six a yard off: hidden, then covered, then farthest. */
export function diveFrom(context: Context, own: Point): Dive {
  const known = latest.get(own);
  if (known && isSameBlast(known.context, context)) return known.dive;
  const dive = bestDive(context, own);
  latest.set(own, { context, dive });
  return dive;
}

function isSameBlast(a: Context, b: Context): boolean {
  return (
    a.at === b.at &&
    a.board === b.board &&
    a.options === b.options &&
    a.declared === b.declared &&
    samePoint(a.heading, b.heading)
  );
}

const rankOf = ({ hasBlastLine, low }: Cover): number => (hasBlastLine ? Math.min(1, low) : 2);

function bestDive(context: Context, own: Point): Dive {
  const { at, board } = context;
  const away = facing(awayFrom(context, own), board);
  const step = lengthOf(1, away, board);
  let best = { spot: own, cover: coverAt(context, own) };
  for (let degrees = 0; degrees < 360; degrees += 60) {
    const spot = onGrid(advance(own, turn(away, degrees), step), board);
    const cover = coverAt(context, spot);
    const gain = rankOf(cover) - rankOf(best.cover);
    const isBetter =
      gain > 0 || (gain === 0 && !within(distance(at, spot), distance(at, best.spot)));
    if (isBetter && board.isClear("walking", own, spot)) best = { spot, cover };
  }
  return best;
}
