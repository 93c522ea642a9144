import { distance, formatCount, formatNumber, type Point } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";
import { inBounds, rounded, type Token } from "../map/drawing.js";
import { type Canvas, ROW_SPACING } from "./canvas.js";
import type { Level } from "./level.js";

const TEAMS = new Map([
  [1, "friendly"],
  [0, "neutral"],
  [-1, "hostile"],
  [-2, "secret"],
]);

/** Foundry stores a token's corner in whole pixels, and no hex's corner falls on one. */
const ROUNDING_PIXELS = 2;

export function tokensOf(
  level: Level,
  canvas: Canvas,
  { units, perCell }: { units: string; perCell: number },
  { note }: Source,
): Token[] {
  const hidden = level.tokens.filter((token) => token.get("hidden").value === true).length;
  if (hidden > 0)
    note(`kept ${formatCount(hidden, "hidden token")}; remove any that are only markers.`);

  return level.tokens.map((token) => {
    const cells: Point = [token.get("width").number(1), token.get("height").number(1)];
    const size = Math.min(LIMITS.size, Math.max(1, Math.round(Math.max(...cells))));
    const height = token.get("elevation").number(level.elevation) - level.elevation;
    const caveats: string[] = [];
    if (height < 0) {
      const place = `${formatNumber(-height)} ${units}`.trim();
      caveats.push(
        `is ${place} below the floor, and now stands on it. Sink the ground there, or remove it if it is out of reach.`,
      );
    }
    if (size > 1 && cells.some((length) => length !== size))
      caveats.push(`is ${cells.join(" by ")} cells, and is taken to be ${size} by ${size}.`);
    return {
      name: token.get("name").text(),
      at: inBounds(centreOf(token, cells, canvas), token),
      size,
      elevation: height / perCell,
      team: TEAMS.get(token.get("disposition").number(Number.NaN)),
      caveats,
      data: token.value,
    };
  });
}

function centreOf(token: Part, cells: Point, canvas: Canvas): Point {
  const [width, height] = canvas.boxOf(cells);
  const [left, top] = [token.get("x").number(0), token.get("y").number(0)];
  const middle = canvas.pointAt([left + width / 2, top + height / 2]);
  if (!canvas.grid.isHex) return middle;
  const snapped = (at: Point): Point => {
    const hex = canvas.grid.cellAt(at);
    return distance(at, hex) * canvas.scale <= ROUNDING_PIXELS ? hex : at;
  };
  const shifted = ([x, y]: Point, along: number, rows: number): Point => {
    const [dx, dy] = canvas.upright([along, rows * ROW_SPACING]);
    return snapped(rounded([x + dx, y + dy], 6));
  };
  if (!cells.every((length) => Number.isInteger(length) && length > 0 && length <= LIMITS.size))
    return snapped(middle);

  // It stands on the mean of its hexes, which is counted from the first hex of its first row.
  const shape = token.get("shape").or(token.get("hexagonalShape")).number(0);
  const rows = hexesByRow(canvas.upright(cells), shape);
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b);
  const along = ((rows[0] ?? 1) - 1) / 2;
  const first = shifted(middle, -along, -(rows.length - 1) / 2);
  return shifted(first, along, sum(rows.map((count, row) => count * row)) / sum(rows));
}

/** Foundry's shapes are an ellipse, a trapezoid and a rectangle, each followed by its mirror image. */
function hexesByRow([width, height]: Point, shape: number): number[] {
  const widest = shape < 2 ? Math.floor((height - 1) / 2) : 0;
  const rows = Array.from({ length: height }, (_, row) =>
    Math.max(1, width - (shape < 4 ? Math.abs(row - widest) : row % 2)),
  );
  return shape % 2 === 0 ? rows : rows.toReversed();
}
