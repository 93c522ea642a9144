import { advance, distance, kept, type Point, roundHalfUp, squareAt, turn } from "./point.js";

export const GRIDS = ["square", "hex-flat", "hex-pointy", "none"] as const;
export type GridKind = (typeof GRIDS)[number];

/** The cells of a scene. With no grid they are still squares, for solid cells and maps. */
export interface Grid {
  readonly kind: GridKind;
  readonly isHex: boolean;
  /** Unit directions to the cells that share a side, clockwise. */
  readonly sides: readonly Point[];
  /** The centre of a cell by its column and row. Odd hex columns sit lower, odd hex rows to the right. */
  centreOf(column: number, row: number): Point;
  /** The centre of the cell that holds a point. */
  cellAt(point: Point): Point;
  /** The corners of the cell with this centre. Side `i` runs from corner `i` to the next. */
  corners(centre: Point): Point[];
  /** The fewest steps across sides from one point's cell to another's. */
  steps(from: Point, to: Point): number;
}

const SQUARE_SIDES: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const SQUARE_CORNERS: readonly Point[] = [
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
  [-0.5, -0.5],
];

function squares(kind: GridKind): Grid {
  return {
    kind,
    isHex: false,
    sides: SQUARE_SIDES,
    centreOf: (column, row) => [column, row],
    cellAt: squareAt,
    corners: (centre) => SQUARE_CORNERS.map((corner) => advance(centre, corner, 1)),
    steps(from, to) {
      const [a, b] = [squareAt(from), squareAt(to)];
      return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
    },
  };
}

const ROW_SPACING = Math.sqrt(3) / 2;

function hexes(kind: "hex-flat" | "hex-pointy"): Grid {
  // A flat-topped grid is a pointy one with x and y exchanged.
  const upright = (point: Point): Point => (kind === "hex-pointy" ? point : [point[1], point[0]]);
  const first = kind === "hex-pointy" ? 0 : 30;
  const sides = [0, 1, 2, 3, 4, 5].map((side) => turn([1, 0], first + 60 * side));

  function nearest(point: Point): Point {
    const inRow = (row: number): Point => {
      const shift = (row & 1) / 2;
      return [roundHalfUp(point[0] - shift) + shift, row * ROW_SPACING];
    };
    const row = Math.floor(point[1] / ROW_SPACING);
    const [above, below] = [inRow(row), inRow(row + 1)];
    return distance(point, above) < distance(point, below) - 1e-7 ? above : below;
  }

  return {
    kind,
    isHex: true,
    sides,
    centreOf(column, row) {
      const [along, across] = upright([column, row]);
      return kept(upright([along + (across & 1) / 2, across * ROW_SPACING]));
    },
    cellAt: (point) => kept(upright(nearest(upright(point)))),
    corners: (centre) => sides.map((side) => advance(centre, turn(side, -30), 1 / Math.sqrt(3))),
    steps(from, to) {
      const [a, b] = [nearest(upright(from)), nearest(upright(to))];
      const rows = Math.abs(a[1] - b[1]) / ROW_SPACING;
      return Math.round(rows + Math.max(0, Math.abs(a[0] - b[0]) - rows / 2));
    },
  };
}

/** The column and row of the cell that holds a point: the reverse of `centreOf`. */
export function columnAndRow(grid: Grid, point: Point): Point {
  const [x, y] = grid.cellAt(point);
  const [width, height] = grid.centreOf(2, 2);
  // Odd rows or columns are shifted by half a hex, which rounding down takes off again.
  return [Math.floor((2 * x) / width + 0.25) + 0, Math.floor((2 * y) / height + 0.25) + 0];
}

export function gridOf(kind: GridKind): Grid {
  return kind === "hex-flat" || kind === "hex-pointy" ? hexes(kind) : squares(kind);
}
