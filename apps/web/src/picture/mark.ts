import type { Grid, Point } from "@lobber/core";
import type { Box } from "@lobber/render/layers";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** One cell of a picture, in its pixels. */
export interface Mark {
  readonly left: number;
  readonly top: number;
  readonly cellWidth: number;
}

/** The first cell of a square of so many cells each way, with these opposite corners. */
export function markBetween([ax, ay]: Point, [bx, by]: Point, cells: number): Mark {
  const [width, height] = [Math.abs(bx - ax), Math.abs(by - ay)];
  // Both sides measure the same thing, so their mean is nearer than either.
  const whole = (width + height) / 2;
  const tenths = (pixels: number): number => Math.round(pixels * 10) / 10;
  return {
    left: tenths((ax + bx - whole) / 2),
    top: tenths((ay + by - whole) / 2),
    cellWidth: Math.round((whole / cells) * 100) / 100,
  };
}

/** The mark that a picture was placed by: the cell at its middle. */
export function markOf(box: Box, size: Size, grid: Grid): Mark {
  const side = size.width / box.width;
  const [x, y] = grid.cellAt([box.x + box.width / 2, box.y + box.height / 2]);
  const hundredths = (cells: number): number => Math.round(cells * side * 100) / 100;
  return {
    left: hundredths(x - 0.5 - box.x),
    top: hundredths(y - 0.5 - box.y),
    cellWidth: hundredths(1),
  };
}

/**
 * Where a picture lies, in cells, once its mark is on a cell of the grid. It moves as little as it
 * can from where it was `before`. A new one starts at the first cell.
 */
export function boxOf(
  { left, top, cellWidth: side }: Mark,
  size: Size,
  grid: Grid,
  before?: Box,
): Box {
  const [across, down] = [left + side / 2, top + side / 2];
  const [width, height] = [size.width / side, size.height / side];
  const near = before ?? { x: -0.5, y: -0.5, width, height };
  const [x, y] = grid.cellAt([
    near.x + (across / size.width) * near.width,
    near.y + (down / size.height) * near.height,
  ]);
  return { x: x - across / side, y: y - down / side, width, height };
}
