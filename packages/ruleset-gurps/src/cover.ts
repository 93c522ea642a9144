import {
  type Body,
  type Crossing,
  type DetonationContext,
  direction,
  distance,
  type Place,
  type Point,
  within,
} from "@lobber/core";
import { yardsBetween, yardsPerCell, yardsTo } from "./distance.js";
import type { Wall } from "./schemas.js";
import type { Gurps, Stand } from "./types.js";

type Context = DetonationContext<Gurps>;

/** What lies between the grenade and a spot. `wall` is Infinity if the spot is shielded. */
export interface Cover {
  readonly wall: number;
  readonly low: number;
  readonly hasBlastLine: boolean;
}

const OPEN: Cover = { wall: 0, low: 0, hasBlastLine: true };

export function coverAt({ at, board, declared, options }: Context, body: Place & Body): Cover {
  const { at: spot } = body;
  const [left, right] = board.toward(body).crossings(at, spot);
  if (left.length === 0 || right.length === 0) return OPEN;
  const lowFrom = declared.airburst
    ? Infinity
    : distance(at, spot) - options.lowWallYards / yardsPerCell(board);
  const a = coverAlong(left, lowFrom, options.lowWallDr);
  const b = coverAlong(right, lowFrom, options.lowWallDr);
  // The blast takes the easier of the line's two twins.
  if (a.hasBlastLine !== b.hasBlastLine) return a.hasBlastLine ? a : b;
  return a.wall < b.wall || (a.wall === b.wall && a.low <= b.low) ? a : b;
}

function coverAlong(crossings: readonly Crossing<Wall>[], lowFrom: number, lowDr: number): Cover {
  const cover = { wall: 0, low: 0, hasBlastLine: true };
  for (const { obstacle, along } of crossings) {
    if (obstacle.kind === "window") continue;
    if (obstacle.kind !== "low") {
      cover.wall += obstacle.stats?.dr ?? Infinity;
      cover.hasBlastLine = false;
    } else if (within(lowFrom, along)) cover.low += obstacle.stats?.dr ?? lowDr;
  }
  return cover;
}

/** Whether a spot is within the radius of a flash, a cloud or a fire, with a blast line. */
export function isWithin(
  area: { radius: number } | undefined,
  place: Place,
  context: Context,
): boolean {
  return (
    area !== undefined &&
    yardsTo(place, context) <= area.radius &&
    context.board.isClear("blast", context.at, place.at)
  );
}

/** Null if nothing of the explosion gets there. */
export function standAt(
  context: Context,
  place: Place,
  { wall, low }: Cover,
  radius: number,
): Stand | null {
  const yards = yardsTo(place, context);
  return yards > radius || wall === Infinity ? null : { yards, wall, low };
}

/** Straight away from the grenade, or along the throw at 0 yards. */
export function awayFrom({ at, heading, board }: Context, spot: Point): Point {
  return yardsBetween(board, at, spot) === 0 ? heading : direction(at, spot, heading);
}
