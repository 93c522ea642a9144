import type { Grid, Point } from "@lobber/core";
import { gridOf } from "@lobber/core/geometry";
import type { Part } from "../file/part.js";
import { rounded } from "../map/drawing.js";

/** Foundry's padded canvas, which is measured in pixels. */
export interface Canvas {
  readonly grid: Grid;
  /** Pixels to a cell. A hex is measured across its flats. */
  readonly scale: number;
  /** The middle of the map, in pixels. */
  readonly middle: Point;
  pointAt(pixels: Point): Point;
  pixelsOf(point: Point): Point;
  /** The size in pixels of a token that is so many cells wide and high. */
  boxOf(cells: Point): Point;
  /** Exchanges x and y if the hexes run in columns, so that they can be taken as rows. */
  upright(point: Point): Point;
}

/** By Foundry's number for each. Of two kinds of hex, the first is "odd" and the second "even". */
const GRIDS = ["none", "square", "hex-pointy", "hex-pointy", "hex-flat", "hex-flat"] as const;

/** From one row of hexes to the next, in hexes. */
export const ROW_SPACING = Math.sqrt(3) / 2;

export function canvasOf(root: Part): Canvas {
  const type = root.get("grid", "type").or(root.get("gridType"));
  const kind = GRIDS[type.number(1)];
  if (kind === undefined) throw type.mustBe("a kind of grid, from 0 to 5");
  const grid = gridOf(kind);
  const size = root.get("grid", "size").or(root.get("grid")).positive();
  const extent: Point = [root.get("width").positive(), root.get("height").positive()];
  const padding = root.get("padding").number(0.25);
  // Foundry multiplies by the reciprocal. Dividing rounds differently, and can be a whole cell out.
  const pad = (length: number, step: number): number =>
    Math.ceil(padding * length * (1 / step)) * step;

  const upright = ([x, y]: Point): Point => (kind === "hex-flat" ? [y, x] : [x, y]);
  // Before version 10 a hex was measured across its points, and a scene from then stays so.
  const isLegacy =
    !root.get("grid", "size").isPresent || root.get("flags", "core", "legacyHex").value === true;
  const scale = grid.isHex && isLegacy ? size * ROW_SPACING : size;

  let corner: Point = [pad(extent[0], size), pad(extent[1], size)];
  let origin: Point = [corner[0] + size / 2, corner[1] + size / 2];
  if (grid.isHex) {
    if (!isLegacy) corner = upright(hexPadding(upright(extent), size, pad));
    origin = upright(firstHex(upright(corner), scale, type.number() % 2 === 1));
  }
  return {
    grid,
    scale,
    upright,
    middle: [corner[0] + extent[0] / 2, corner[1] + extent[1] / 2],
    pointAt: ([x, y]) => rounded([(x - origin[0]) / scale, (y - origin[1]) / scale], 6),
    pixelsOf: ([x, y]) => rounded([origin[0] + x * scale, origin[1] + y * scale], 2),
    boxOf(cells) {
      if (!grid.isHex) return [cells[0] * scale, cells[1] * scale];
      const [along, rows] = upright(cells);
      const points = 0.75 * Math.floor(rows) + 0.5 * (rows % 1) + 0.25;
      return upright([along * scale, (points * scale) / ROW_SPACING]);
    },
  };
}

/** An odd number of rows above the map comes with half a hex more beside it. */
function hexPadding(
  [width, height]: Point,
  size: number,
  pad: (length: number, step: number) => number,
): Point {
  const step = 0.75 * ((2 * size) / Math.sqrt(3));
  const top = pad(height, step);
  return [pad(width, size) + (Math.round(top / step) % 2) * (size / 2), top];
}

/** The centre of the map's top left hex. An odd grid's canvas starts with half a hex. */
function firstHex([left, top]: Point, scale: number, isEven: boolean): Point {
  const row = Math.round(top / (scale * ROW_SPACING));
  const shift = isEven === (row % 2 === 0) ? 0.5 : 0;
  const column = Math.ceil(left / scale - shift - 1e-6) + shift;
  return [column * scale, (row * ROW_SPACING + 0.5 / ROW_SPACING) * scale];
}
