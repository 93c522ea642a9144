import { distance, formatCount, formatNumber, type Point } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";
import { inBounds, type Token } from "../map/drawing.js";
import type { Canvas } from "./canvas.js";
import type { Level } from "./level.js";

const TEAMS = new Map([
  [1, "friendly"],
  [0, "neutral"],
  [-1, "hostile"],
  [-2, "secret"],
]);

/** Foundry stores a token's corner in whole pixels, and no hex's corner falls on one. */
const ROUNDING_PIXELS = 2;

export function tokensOf(level: Level, canvas: Canvas, units: string, { note }: Source): Token[] {
  const hidden = level.tokens.filter((token) => token.get("hidden").value === true).length;
  if (hidden > 0)
    note(`kept ${formatCount(hidden, "hidden token")}; remove any that are only markers.`);

  return level.tokens.map((token) => {
    const cells: Point = [token.get("width").number(1), token.get("height").number(1)];
    const size = Math.min(LIMITS.size, Math.max(1, Math.round(Math.max(...cells))));
    const height = token.get("elevation").number(level.elevation) - level.elevation;
    const caveats: string[] = [];
    if (height !== 0) {
      const place = `${formatNumber(Math.abs(height))} ${units}`.trim();
      caveats.push(
        `is ${place} ${height > 0 ? "above" : "below"} the floor, but a scene is flat, so it stands on the floor. Remove it if it is out of reach.`,
      );
    }
    if (size > 1 && cells.some((length) => length !== size))
      caveats.push(`is ${cells.join(" by ")} cells, and is taken to be ${size} by ${size}.`);
    return {
      name: token.get("name").text(),
      at: inBounds(centreOf(token, cells, canvas), token),
      size,
      team: TEAMS.get(token.get("disposition").number(Number.NaN)),
      caveats,
      data: token.value,
    };
  });
}

function centreOf(token: Part, cells: Point, canvas: Canvas): Point {
  const [width, height] = canvas.boxOf(cells);
  const [left, top] = [token.get("x").number(0), token.get("y").number(0)];
  const centre = canvas.pointAt([left + width / 2, top + height / 2]);
  const hex = canvas.grid.cellAt(centre);
  return canvas.grid.isHex && distance(centre, hex) * canvas.scale <= ROUNDING_PIXELS
    ? hex
    : centre;
}
