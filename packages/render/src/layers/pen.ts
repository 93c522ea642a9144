import type { Point } from "@lobber/core";
import type { Palette } from "../palette.js";
import { placed, type Shape, short } from "../shape.js";

/** How a layer is drawn. Layers work in pixels, with the cell [0, 0] at the origin. */
export interface Pen {
  /** Pixels to a cell. */
  readonly scale: number;
  readonly palette: Palette;
}

/** Path data for a line through points. */
export function through({ scale }: Pen, points: readonly Point[]): string {
  return points
    .map(([x, y], i) => `${i === 0 ? "M" : "L"}${short(x * scale)} ${short(y * scale)}`)
    .join("");
}

export function around(pen: Pen, points: readonly Point[]): string {
  return `${through(pen, points)}Z`;
}

export function at({ scale }: Pen, [x, y]: Point, ...shapes: (Shape | false | undefined)[]): Shape {
  return placed(x * scale, y * scale, shapes);
}

/** A size that follows the cell's, within bounds that keep it legible. */
export function sized({ scale }: Pen, cells: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, cells * scale));
}
