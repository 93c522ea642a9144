import type { Block, Span } from "../page/page.js";
import { COLUMNS, widthOf } from "../terminal/text.js";

/** A table of one kind of number. */
export interface Grid {
  /** What the numbers are. */
  readonly corner: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  cellAt(row: number, column: number): string | undefined;
}

const GAP = 2;
const NOTHING: Span = { text: "-", tone: "dim" };

/** As many tables as its columns need in a terminal. Markdown has room for them all in one. */
export function gridBlocks(grid: Grid, isWide: boolean): Block[] {
  const { corner, rows, columns, cellAt } = grid;
  return (isWide ? [columns.map((_, i) => i)] : inGroups(grid)).map((group) => ({
    head: [corner, ...group.map((column) => columns[column] as string)],
    rows: rows.map((name, row) => [name, ...group.map((column) => cellAt(row, column) ?? NOTHING)]),
    align: "lr",
  }));
}

/** The same, or with rows for columns, whichever takes fewer tables. */
export function turnedToFit(grid: Grid): Grid {
  const { corner, rows, columns, cellAt } = grid;
  const turned: Grid = { corner, rows: columns, columns: rows, cellAt: (a, b) => cellAt(b, a) };
  return inGroups(turned).length < inGroups(grid).length ? turned : grid;
}

function inGroups({ corner, rows, columns, cellAt }: Grid): number[][] {
  const widest = (texts: readonly string[]): number =>
    texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
  const room = COLUMNS - GAP - widest([corner, ...rows]);
  const groups: number[][] = [];
  let used = Infinity;
  columns.forEach((name, column) => {
    const width = GAP + widest([name, ...rows.map((_, row) => cellAt(row, column) ?? "")]);
    if (used + width > room) {
      groups.push([]);
      used = 0;
    }
    groups.at(-1)?.push(column);
    used += width;
  });
  return groups;
}
