import { formatCount, formatNumber } from "../format.js";
import type { Board } from "../geometry/board.js";
import { hexesOf, type Place, squaresOf } from "../geometry/cells.js";
import type { Grid } from "../geometry/grid.js";
import { parseLength } from "../geometry/length.js";
import { distance, type Point, roundHalfUp, TOLERANCE } from "../geometry/point.js";

/**
 * How a game counts distance. `straight` runs between exact points. The others run between the
 * nearest squares: `centres` in a straight line, `squares` with a diagonal as one, `alternating`
 * with every second diagonal as two, and `steps` with no diagonals. On a hex grid
 * the last three count hexes.
 */
export type Metric = "straight" | "centres" | "squares" | "alternating" | "steps";

/** A metric with the game's own unit: `{ metric: "alternating", unit: "ft", perCell: 5 }`. */
export interface Ruler {
  readonly metric: Metric;
  /** As it follows a number: `m`, `ft`, `"`, or a noun in the singular such as `square`. */
  readonly unit: string;
  /** How many units one cell is. */
  readonly perCell: number;
  /** The scene's grid, without which hexes are taken for squares. */
  readonly grid?: Grid | undefined;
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
function pointsOf(place: Place, { metric, grid }: Ruler): Point[] {
  if (metric === "straight") return [place.at];
  if (grid?.isHex) return hexesOf(place, grid);
  return place.size === 0 ? [nearestCorner(place.at)] : squaresOf(place);
}

/** The distance between two places, in the ruler's unit. */
export function measure(ruler: Ruler, from: Place, to: Place): number {
  const fromCorner = from.size === 0 || to.size === 0;
  const rise = riseBetween(ruler, from, to);
  const ends = pointsOf(to, ruler);
  let least = Infinity;
  for (const start of pointsOf(from, ruler))
    for (const end of ends)
      least = Math.min(least, cellsBetween(ruler, start, end, rise, fromCorner));
  return least * ruler.perCell;
}

/** A game that counts cells rounds the rise to whole ones, and takes a large figure as a cube. */
function riseBetween({ metric }: Ruler, a: Place, b: Place): number {
  if (a.elevation === undefined || b.elevation === undefined) return 0;
  const rise = Math.abs(a.elevation - b.elevation);
  if (metric === "straight") return rise;
  const lower = a.elevation < b.elevation ? a : b;
  return Math.max(0, roundHalfUp(rise) - ((lower.size || 1) - 1));
}

function cellsBetween(
  { metric, grid }: Ruler,
  a: Point,
  b: Point,
  rise: number,
  fromCorner: boolean,
): number {
  if (metric === "straight" || metric === "centres")
    return rise === 0 ? distance(a, b) : Math.hypot(distance(a, b), rise);
  const half = fromCorner && metric !== "steps" ? 0.5 : 0;
  const across = grid?.isHex ? grid.steps(a, b) : Math.abs(a[0] - b[0]) + half;
  const down = grid?.isHex ? 0 : Math.abs(a[1] - b[1]) + half;
  const [most, least] = [Math.max(across, down, rise), Math.min(across, down, rise)];
  const all = across + down + rise;
  if (metric === "steps") return all;
  return metric === "squares" ? most : most + Math.floor((all - most - least) / 2 + least / 4);
}
