import type { Zone } from "../blast/rule.js";
import type { Board } from "../geometry/board.js";
import { cellsOf, type Place } from "../geometry/cells.js";
import type { Body } from "../geometry/height.js";
import { blocks, type Crossing } from "../geometry/obstacle.js";
import { distance, type Point, within } from "../geometry/point.js";
import type { Log } from "../ruleset/log.js";
import { formatLength, type Metric, measure, type Ruler } from "./measure.js";

/** What a blast covers. */
export interface Area {
  readonly ruler: Ruler;
  /** In the ruler's unit. */
  readonly radius: number;
  /** What distances count from. By default, the grenade; and at the grenade's elevation unless it gives one. */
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
  /** The distance to its nearest square that the blast reaches, in the ruler's unit. */
  readonly distance: number;
  /** The ends of the blast lines that reach it. */
  readonly points: readonly Point[];
}

interface Detonation {
  readonly at: Point;
  readonly elevation?: number | undefined;
  readonly board: Board;
  readonly log: Log | undefined;
}

/** Whether any square of a figure is within the radius and has a blast line from the grenade. */
export function caughtIn(
  area: Area,
  figure: Place & Body,
  context: Detonation,
): Caught | undefined {
  const { at, log } = context;
  const { ruler, radius, base = 0, throughWalls } = area;
  const board = context.board.toward(figure);
  const elevation = area.from?.elevation ?? context.elevation ?? board.elevationAt(at);
  const from = { at, ...area.from, elevation };
  const lengthTo = (place: Place): number => Math.max(0, measure(ruler, from, place) - base / 2);
  let nearest = lengthTo(figure);
  if (!within(nearest, radius)) return undefined;
  const isReached = (point: Point): boolean => throughWalls || board.isClear("blast", at, point);
  let points = [figure.at].filter(isReached);
  const { size = 1, elevation: feet } = figure;
  if (ruler.metric !== "straight" && size > 1) {
    // Each of its cells is a column, whose part that is level with the grenade is the nearest.
    const level = feet === undefined ? feet : Math.max(feet, Math.min(elevation, feet + size - 1));
    const lengthOf = (cell: Point): number => lengthTo({ at: cell, elevation: level });
    let cells = cellsOf(figure, board).filter((cell) => within(lengthOf(cell), radius));
    if (!area.centreLine) points = cells = cells.filter(isReached);
    nearest = Math.min(...cells.map(lengthOf));
  }
  if (points.length === 0 || nearest === Infinity) return undefined;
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

const SHAPES: Partial<Record<Metric, Zone["shape"]>> = { squares: "square", steps: "diamond" };

/** An area as the `reach` stage draws it. */
export function zoneOf({ ruler, radius, throughWalls }: Area, label: string): Zone {
  const { metric, perCell, grid } = ruler;
  const shape = grid?.isHex ? undefined : SHAPES[metric];
  return {
    label,
    radius: radius / perCell,
    ...(shape && { shape }),
    ...(throughWalls && { throughWalls }),
  };
}

/** Whether a line crosses a low wall, or a top that hides part of the figure. With `nearEnd`, only one in its second half counts. */
export function crossesLowWall(board: Board, from: Point, to: Point, nearEnd = false): boolean {
  const start = nearEnd ? distance(from, to) / 2 : 0;
  const isLow = ({ obstacle, along }: Crossing): boolean =>
    obstacle.kind === "low" && within(start, along);
  // Lines are tested as twins, a hair to each side. A twin that a full wall stops is no way round
  // the low one.
  const isHindered = (twin: readonly Crossing[]): boolean =>
    twin.some((crossing) => isLow(crossing) || blocks(crossing.obstacle, "blast"));
  const twins = board.crossings(from, to);
  return twins.every(isHindered) && twins.some((twin) => twin.some(isLow));
}
