import { distance, type Grid, type Point } from "@lobber/core";
import type { Box } from "@lobber/render/layers";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** One cell of a picture, in its pixels. A hex is given as the square that is centred on it and as wide as a step. */
export interface Mark {
  readonly left: number;
  readonly top: number;
  readonly cellWidth: number;
}

/**
 * On squares, the points are opposite corners of a block of so many cells each way. On hexes they are
 * the middles of two that are so many steps apart, in a straight row.
 */
export function markBetween(from: Point, to: Point, cells: number, { isHex }: Grid): Mark {
  const [[ax, ay], [bx, by]] = [from, to];
  // Both sides of a square measure the same thing, so their mean is nearer than either.
  const whole = isHex ? distance(from, to) : (Math.abs(bx - ax) + Math.abs(by - ay)) / 2;
  const side = whole / cells;
  const start = (a: number, b: number): number =>
    Math.round((isHex ? a - side / 2 : (a + b - whole) / 2) * 10) / 10;
  return { left: start(ax, bx), top: start(ay, by), cellWidth: Math.round(side * 100) / 100 };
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
