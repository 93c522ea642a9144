import type { Grid, Point } from "@lobber/core";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The box around some points, grown by a margin. */
export function boxAround(points: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    right = Math.max(right, point[0]);
    top = Math.min(top, point[1]);
    bottom = Math.max(bottom, point[1]);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

const MOST_COLUMNS = 76;
const HEX = Math.sqrt(3) / 2;

/** Columns and rows to a cell's length, at which each cell's centre falls on a character. */
function fullScale({ kind }: Grid): readonly [number, number] {
  if (kind === "hex-flat") return [4 / HEX, 2];
  return [2, kind === "hex-pointy" ? 1 / HEX : 1];
}

/** Which part of the ground a map shows, and which character each point falls on. */
export class Frame {
  /** 1 at full size, 2 at half size... */
  readonly shrink: number;
  readonly columns: number;
  readonly rows: number;
  private readonly across: number;
  private readonly down: number;
  private readonly left: number;
  private readonly top: number;

  /** It shrinks until `needed` fits, then takes in as much of `wanted` as there is room for. */
  constructor(grid: Grid, needed: Box, wanted: Box, mostRows: number) {
    const [across, down] = fullScale(grid);
    this.shrink = Math.max(
      1,
      Math.ceil(((needed.right - needed.left) * across) / (MOST_COLUMNS - 4)),
      Math.ceil(((needed.bottom - needed.top) * down) / (mostRows - 2)),
    );
    this.across = across / this.shrink;
    this.down = down / this.shrink;
    [this.left, this.columns] = span(
      [needed.left, needed.right, wanted.left, wanted.right].map((x) => x * this.across),
      MOST_COLUMNS,
    );
    [this.top, this.rows] = span(
      [needed.top, needed.bottom, wanted.top, wanted.bottom].map((y) => y * this.down),
      mostRows,
    );
  }

  get box(): Box {
    return boxAround([this.pointAt(-1, -1), this.pointAt(this.columns, this.rows)]);
  }

  /** How many cells one row of characters spans. */
  get rowHeight(): number {
    return 1 / this.down;
  }

  /** A point in columns and rows, not yet rounded. */
  project(point: Point): Point {
    return [point[0] * this.across - this.left, point[1] * this.down - this.top];
  }

  pointAt(column: number, row: number): Point {
    return [(column + this.left) / this.across, (row + this.top) / this.down];
  }

  /** Whether a column is one of those that a shrunken map dots. */
  isEven(column: number): boolean {
    return (column + this.left) % 2 === 0;
  }
}

/** The first position and the count along one axis. */
function span([low = 0, high = 0, wantedLow = 0, wantedHigh = 0]: number[], most: number) {
  let [first, last] = [Math.round(low), Math.round(high)];
  for (let turn = 0; turn < 2 * most && last - first + 1 < most; turn++) {
    if (turn % 2 === 0 && first > Math.round(wantedLow)) first--;
    if (turn % 2 === 1 && last < Math.round(wantedHigh)) last++;
  }
  return [first, last - first + 1] as const;
}
