import type { Zone } from "../blast/rule.js";
import { type Board, blocks, type Crossing } from "../geometry/board.js";
import { distance, type Point, within } from "../geometry/point.js";
import { squaresOf } from "../ruleset/figure.js";
import type { Log } from "../ruleset/log.js";
import { formatLength, measure, type Place, type Ruler } from "./measure.js";

/** What a blast covers. */
export interface Area {
  readonly ruler: Ruler;
  /** In the ruler's unit. */
  readonly radius: number;
  /** What distances count from. By default, the grenade. */
  readonly from?: Place | undefined;
  /** Lines run to a large figure's centre alone, and not to each of its squares that is in range. */
  readonly centreLine?: boolean | undefined;
  /** The width of the figures' bases, where touching one is enough. */
  readonly base?: number | undefined;
  readonly throughWalls?: boolean | undefined;
  readonly ref?: string | undefined;
}

/** A figure that an area holds. */
export interface Caught {
  /** To its nearest square that the blast reaches, in the ruler's unit. */
  readonly distance: number;
  /** The ends of the blast lines that reach it. */
  readonly points: readonly Point[];
}

interface Detonation {
  readonly at: Point;
  readonly board: Board;
  readonly log: Log | undefined;
}

/** Whether any square of a figure is within the radius and has a blast line from the grenade. */
export function caughtIn(area: Area, figure: Place, context: Detonation): Caught | undefined {
  const { at, board, log } = context;
  const { ruler, radius, from = { at }, base = 0, throughWalls } = area;
  const lengthTo = (place: Place): number => Math.max(0, measure(ruler, from, place) - base / 2);
  let nearest = lengthTo(figure);
  if (!within(nearest, radius)) return undefined;
  const isReached = (point: Point): boolean => throughWalls || board.isClear("blast", at, point);
  const isPoint = area.centreLine || ruler.metric === "straight" || (figure.size ?? 1) === 1;
  const points = isPoint
    ? [figure.at].filter(isReached)
    : squaresOf(figure).filter(
        (square) => within(lengthTo({ at: square }), radius) && isReached(square),
      );
  if (points.length === 0) return undefined;
  if (!isPoint) nearest = Math.min(...points.map((point) => lengthTo({ at: point })));
  log?.note(
    `${formatLength(nearest, ruler)} away, within the ${formatLength(radius, ruler)} radius.`,
    area.ref,
  );
  return { distance: nearest, points };
}

/** The first of some rings, listed outward, that holds a distance. */
export function ringAt<Ring extends { readonly radius: number }>(
  length: number,
  rings: readonly Ring[],
): Ring | undefined {
  return rings.find(({ radius }) => within(length, radius));
}

/** An area as the `reach` stage draws it. */
export function zoneOf({ ruler, radius, throughWalls }: Area, label: string): Zone {
  const { metric, perCell, grid } = ruler;
  const isDiamond = metric === "steps" && !grid?.isHex;
  return {
    label,
    radius: radius / perCell,
    ...(metric === "squares" ? { shape: "square" } : isDiamond ? { shape: "diamond" } : {}),
    ...(throughWalls && { throughWalls }),
  };
}

/** Whether a line crosses a low wall. With `nearEnd`, only one in its second half counts. */
export function crossesLowWall(board: Board, from: Point, to: Point, nearEnd = false): boolean {
  const start = nearEnd ? distance(from, to) / 2 : 0;
  const isLow = ({ obstacle, along }: Crossing): boolean =>
    obstacle.kind === "low" && within(start, along);
  // A twin that a full wall stops is no way round: the line passes the joint of the two.
  const isHindered = (twin: readonly Crossing[]): boolean =>
    twin.some((crossing) => isLow(crossing) || blocks(crossing.obstacle, "blast"));
  const twins = board.crossings(from, to);
  return twins.every(isHindered) && twins.some((twin) => twin.some(isLow));
}
