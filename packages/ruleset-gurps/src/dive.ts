import {
  advance,
  type DetonationContext,
  distance,
  type Place,
  type Point,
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

const rankOf = ({ hasBlastLine, low }: Cover): number => (hasBlastLine ? Math.min(1, low) : 2);

/** The best of a figure's own spot and the six a yard off: hidden, then covered, then farthest. */
export function diveFrom(context: Context, { at: own, size }: Place): Dive {
  const { at, board } = context;
  const coverOf = (spot: Point): Cover => coverAt(context, { at: spot, posture: "prone", size });
  const away = facing(awayFrom(context, own), board);
  const step = lengthOf(1, away, board);
  let best = { spot: own, cover: coverOf(own) };
  for (let degrees = 0; degrees < 360; degrees += 60) {
    const spot = onGrid(advance(own, turn(away, degrees), step), board);
    const cover = coverOf(spot);
    const gain = rankOf(cover) - rankOf(best.cover);
    const isBetter =
      gain > 0 || (gain === 0 && !within(distance(at, spot), distance(at, best.spot)));
    if (isBetter && board.isClear("walking", own, spot)) best = { spot, cover };
  }
  return best;
}
