import { formatCount, formatNumber } from "../format.js";
import type { Board } from "../geometry/board.js";
import type { Grid } from "../geometry/grid.js";
import { parseLength } from "../geometry/length.js";
import { distance, type Point, roundHalfUp, TOLERANCE } from "../geometry/point.js";
import { squaresOf } from "../ruleset/figure.js";

/**
 * How a game counts distance. `straight` runs between exact points. The others run between the
 * nearest squares: `centres` in a straight line, `squares` with a diagonal as one, `alternating`
 * with every second diagonal as two, and `steps` with no diagonals, or from hex to hex.
 */
export type Metric = "straight" | "centres" | "squares" | "alternating" | "steps";

/** A metric with the game's own unit: `{ metric: "alternating", unit: "ft", perCell: 5 }`. */
export interface Ruler {
  readonly metric: Metric;
  /** As it follows a number: `m`, `ft`, `"`, or a noun in the singular such as `square`. */
  readonly unit: string;
  /** How many units one cell is. */
  readonly perCell: number;
  /** The scene's grid, for `steps` on hexes. */
  readonly grid?: Grid | undefined;
}

/** A figure, or a point. Size 0 is a corner of the grid, from which each square beside it is 1 away. */
export interface Place {
  readonly at: Point;
  readonly size?: number | undefined;
}

/** A ruler that converts by the scene's `cell`. */
export function rulerIn(unit: "ft" | "yd" | "m", board: Board, metric: Metric = "straight"): Ruler {
  const perCell = board.cell.feet / parseLength(`1 ${unit}`).feet;
  return { metric, unit, perCell, grid: board.grid };
}

/** `10 ft`, `3.5"`, `2 squares`. */
export function formatLength(amount: number, { unit }: Pick<Ruler, "unit">): string {
  if (unit === '"') return `${formatNumber(amount)}"`;
  return unit.length > 2 ? formatCount(amount, unit) : `${formatNumber(amount)} ${unit}`;
}

/** The corner of the grid nearest to a point. Ties go toward `toward`, then to greater x and y. */
export function nearestCorner(point: Point, toward: Point = point): Point {
  const along = (axis: 0 | 1): number => {
    const corner = roundHalfUp(point[axis] - 0.5) + 0.5;
    const isTie = Math.abs(corner - point[axis] - 0.5) <= TOLERANCE;
    return isTie && toward[axis] < point[axis] - TOLERANCE ? corner - 1 : corner;
  };
  return [along(0), along(1)];
}

/** The points that stand for a place under a metric. */
function pointsOf(place: Place, ruler: Ruler): Point[] {
  if (ruler.metric === "straight" || countsHexes(ruler)) return [place.at];
  return place.size === 0 ? [nearestCorner(place.at)] : squaresOf(place);
}

/** The distance between two places, in the ruler's unit. */
export function measure(ruler: Ruler, from: Place, to: Place): number {
  const fromCorner = from.size === 0 || to.size === 0;
  const ends = pointsOf(to, ruler);
  let least = Infinity;
  for (const start of pointsOf(from, ruler))
    for (const end of ends) least = Math.min(least, cellsBetween(ruler, start, end, fromCorner));
  return least * ruler.perCell;
}

function countsHexes({ metric, grid }: Ruler): boolean {
  return metric === "steps" && grid?.isHex === true;
}

function cellsBetween(ruler: Ruler, a: Point, b: Point, fromCorner: boolean): number {
  const { metric, grid } = ruler;
  if (metric === "straight" || metric === "centres") return distance(a, b);
  if (grid && countsHexes(ruler)) return grid.steps(a, b);
  const half = fromCorner ? 0.5 : 0;
  const across = Math.abs(a[0] - b[0]) + half;
  const down = Math.abs(a[1] - b[1]) + half;
  if (metric === "steps") return across + down - 2 * half;
  const diagonals = metric === "alternating" ? Math.floor(Math.min(across, down) / 2) : 0;
  return Math.max(across, down) + diagonals;
}
