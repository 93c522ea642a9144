import { shape } from "../shape.js";
import { type Block, stack } from "../sheet.js";
import { text, widthOf, wrapped } from "../text.js";
import type { Table } from "../views/index.js";

const [SIZE, LINE, GUTTER] = [12, 15, 12];

/** A ruled table that fills a width. If it is too wide, its widest column wraps. */
export function ruledTable({ head, rows, align }: Table, width: number, padding = 6): Block {
  const natural = head.map((_, i) =>
    Math.max(...[head, ...rows].map((row) => widthOf(row[i] ?? "", SIZE * 1.06))),
  );
  const spare = width - natural.reduce((sum, part) => sum + part + GUTTER, -GUTTER);
  const widest = natural.indexOf(Math.max(...natural));
  const widths = natural.map((part, i) =>
    spare >= 0 ? part + spare / head.length : Math.max(40, part + (i === widest ? spare : 0)),
  );
  const line = (cells: readonly string[], index: number): Block => {
    let x = 0;
    const columns = widths.map((room, i) => {
      const isRight = (align[i] ?? align.at(-1)) === "r";
      const lettering = { size: SIZE, fill: "#000", weight: index === 0 ? 700 : 400 };
      const start = isRight ? x + room : x;
      x += room + GUTTER;
      return wrapped(cells[i] ?? "", SIZE * 1.06, room + 1).map((words, j) =>
        text(start, (padding + LINE) / 2 + LINE * j, words, {
          ...lettering,
          ...(isRight && { anchor: "end" }),
        }),
      );
    });
    const height = padding + LINE * Math.max(...columns.map((lines) => lines.length));
    const stroke = index === 0 ? "#000" : "#aaa";
    const rule = shape("path", { d: `M0 ${height}H${width}`, stroke, "stroke-width": 0.7 });
    return { height, shapes: [...columns.flat(), rule] };
  };
  return stack([head, ...rows].map(line));
}
