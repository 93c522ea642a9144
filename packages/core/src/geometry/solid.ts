import type { Grid } from "./grid.js";
import type { Obstacle } from "./obstacle.js";
import { advance, type Point } from "./point.js";

/** One number for a cell. Doubled centres round to distinct whole numbers on every grid. */
export function cellKey(grid: Grid, point: Point): number {
  const [x, y] = grid.cellAt(point);
  return Math.round(2 * x) * 2 ** 22 + Math.round(2 * y);
}

/** The sides of solid cells that face open ground. */
export function outerFaces(
  grid: Grid,
  cells: readonly Point[],
  solid: ReadonlySet<number>,
): Obstacle[] {
  const faces: Obstacle[] = [];
  const done = new Set<number>();
  for (const cell of cells) {
    const centre = grid.cellAt(cell);
    const key = cellKey(grid, centre);
    if (done.has(key)) continue;
    done.add(key);
    const corners = grid.corners(centre);
    grid.sides.forEach((side, i) => {
      if (solid.has(cellKey(grid, advance(centre, side, 1)))) return;
      const [from, to] = [corners[i] as Point, corners[(i + 1) % corners.length] as Point];
      faces.push({ kind: "solid", from, to, open: false });
    });
  }
  return faces;
}
