import { advance, type Board, type Log, type Point } from "@lobber/core";
import type { Options } from "./schemas.js";
import { canEnter } from "./squares.js";

/** A grenade between bounces. */
export interface Rolling {
  readonly at: Point;
  /** Undefined with no travel limit. */
  readonly travelLeft?: number | undefined;
  /** Whether it has entered a figure's square. */
  readonly contact: boolean;
}

export interface Ground {
  readonly board: Board;
  readonly options: Options;
  figureAt(square: Point): string | undefined;
}

interface Rebound {
  /** The squares that it enters, in order. */
  readonly squares: readonly Point[];
  /** Its direction afterwards. */
  readonly way: Point;
}

export function isStopped({ contact, travelLeft }: Rolling): boolean {
  return contact || travelLeft === 0;
}

/** Moves a grenade through the steps of one bounce. */
export function travel(
  start: Rolling,
  firstWay: Point,
  steps: number,
  ground: Ground,
  log: Log | undefined,
): Rolling {
  let { at, travelLeft } = start;
  let way = firstWay;
  for (let step = 0; step < steps && travelLeft !== 0; step++) {
    const ahead = advance(at, way, 1);
    let squares: readonly Point[] = [ahead];
    if (!canEnter(ground.board, at, ahead)) {
      if (ground.options.impact) {
        log?.note("A wall stops it.", "Impact");
        return { at, contact: false };
      }
      ({ squares, way } = rebound(at, way, ground));
      log?.note(
        `It meets a wall and ${squares.length > 0 ? "glances along it" : "rebounds straight back"}.`,
        "Walls",
      );
    }
    for (at of squares) {
      log?.via(at);
      const figure = ground.figureAt(at);
      if (figure === undefined) continue;
      log?.note(`It enters ${figure}'s square, and goes no further.`, "Contact");
      return { at, contact: true };
    }
    if (travelLeft !== undefined) travelLeft--;
  }
  if (travelLeft === 0) log?.note("Its travel runs out.", "Travel limit");
  return { at, travelLeft, contact: false };
}

function rebound(at: Point, [x, y]: Point, { board, options }: Ground): Rebound {
  const isFree = (from: Point, way: Point): boolean => canEnter(board, from, advance(from, way, 1));
  const across = x !== 0 && isFree(at, [x, 0]);
  const down = y !== 0 && isFree(at, [0, y]);
  // A straight step has no free part, and a corner has none or both.
  if (across === down) return { squares: [], way: [-x, -y] };

  const slide: Point = across ? [x, 0] : [0, y];
  const first = advance(at, slide, 1);
  const further = options.wallBounce === "article" && isFree(first, slide);
  return {
    squares: further ? [first, advance(first, slide, 1)] : [first],
    way: across ? [x, -y] : [-x, y],
  };
}
