import type { Point } from "@lobber/core";
import type { Row, Span, Tone } from "../page/page.js";
import { shorten, widthOf } from "../terminal/text.js";
import type { Frame } from "./frame.js";

/** One character of a map. */
export interface Mark {
  readonly text: string;
  readonly tone?: Tone | undefined;
  /** What the key under the map says of it. */
  readonly means?: string | undefined;
}

export const FLOOR: Mark = { text: "·", tone: "dim" };
const KEY_WIDTH = 76;
const KEY_ORDER = `•*@!█▓▒░×≈+'=":%~^v¦`;

export class Canvas {
  private readonly marks: (Mark | undefined)[];
  private readonly pinned = new Set<number>();

  constructor(readonly frame: Frame) {
    this.marks = new Array(frame.columns * frame.rows).fill(undefined);
  }

  at(column: number, row: number): Mark | undefined {
    return this.marks[this.indexOf(column, row)];
  }

  put(column: number, row: number, mark: Mark): void {
    const index = this.indexOf(column, row);
    if (index !== -1) this.marks[index] = mark;
  }

  dot(point: Point, mark: Mark): void {
    const place = this.frame.project(point);
    this.put(Math.round(place[0]), Math.round(place[1]), mark);
  }

  /** Marks something that must be seen: it steps aside rather than cover another such. */
  pin(point: Point, mark: Mark): void {
    const [column, row] = this.frame.project(point);
    if (this.indexOf(Math.round(column), Math.round(row)) === -1) return;
    const index = [0, 1, -1]
      .map((step) => this.indexOf(Math.round(column) + step, Math.round(row)))
      .find((place) => place !== -1 && !this.pinned.has(place));
    if (index === undefined) return;
    this.pinned.add(index);
    this.marks[index] = mark;
  }

  /** Calls `draw` at each character's worth of a line that is in the frame. */
  trace(from: Point, to: Point, draw: (column: number, row: number) => void): void {
    const [a, b] = [this.frame.project(from), this.frame.project(to)];
    const axis = Math.abs(b[0] - a[0]) >= Math.abs(b[1] - a[1]) ? 0 : 1;
    const length = b[axis] - a[axis];
    if (length === 0) return;
    const first = Math.max(0, Math.round(Math.min(a[axis], b[axis])));
    const size = axis === 0 ? this.frame.columns : this.frame.rows;
    const last = Math.min(size - 1, Math.round(Math.max(a[axis], b[axis]) - 1e-6));
    for (let step = first; step <= last; step++) {
      const share = Math.max(0, Math.min(1, (step - a[axis]) / length));
      if (axis === 0) draw(step, a[1] + share * (b[1] - a[1]));
      else draw(a[0] + share * (b[0] - a[0]), step);
    }
  }

  /** The map without its empty edges, then its key. */
  lines(...notes: string[]): Row[] {
    const { columns, rows } = this.frame;
    let [left, right, top, bottom] = [columns, 0, rows, 0];
    const key = new Map<string, Mark>();
    this.marks.forEach((mark, index) => {
      if (mark === undefined || mark === FLOOR) return;
      const column = index % columns;
      const row = (index - column) / columns;
      if (column < left) left = column;
      if (column > right) right = column;
      if (row < top) top = row;
      bottom = row;
      if (mark.means !== undefined) key.set(mark.means, mark);
    });
    if (top === bottom) [top, bottom] = [Math.max(0, top - 1), Math.min(rows - 1, bottom + 1)];
    const lines: Row[] = [];
    for (let row = top; row <= bottom; row++)
      lines.push(runsOf(this.marks.slice(row * columns + left, row * columns + right + 1)));
    return [...lines, [], ...keyLines([...key.values()], notes)];
  }

  private indexOf(column: number, row: number): number {
    const { columns, rows } = this.frame;
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
  }
}

function runsOf(marks: readonly (Mark | undefined)[]): Row {
  const runs: { text: string; tone: Tone | undefined }[] = [];
  for (const mark of marks.slice(0, marks.findLastIndex(Boolean) + 1)) {
    const last = runs.at(-1);
    if (last && (mark === undefined || mark.tone === last.tone)) last.text += mark?.text ?? " ";
    else runs.push({ text: mark?.text ?? " ", tone: mark?.tone });
  }
  return runs;
}

function keyLines(marks: readonly Mark[], notes: readonly string[]): Row[] {
  const entries = [
    ...marks
      .toSorted((a, b) => KEY_ORDER.indexOf(a.text) - KEY_ORDER.indexOf(b.text))
      .map(({ text, tone, means }) => ({ sign: { text, tone }, words: ` ${means}` })),
    ...notes.map((words) => ({ sign: { text: "", tone: undefined }, words })),
  ];
  const lines: Span[][] = [];
  let used = Infinity;
  for (const { sign, words } of entries) {
    const text = shorten(words, KEY_WIDTH - 1);
    const width = sign.text.length + widthOf(text);
    if (used + 3 + width > KEY_WIDTH) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(used === 0 ? "" : "   ", sign, { text, tone: "dim" });
    used += (used === 0 ? 0 : 3) + width;
  }
  return lines;
}
