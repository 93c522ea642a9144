import { type Shape, shape } from "../shape.js";
import type { Block, Frame } from "../sheet.js";
import { text, widthOf } from "../text.js";
import { spaced } from "./lines.js";

export interface Heat {
  readonly p: number;
  readonly label: string;
  readonly isRinged?: boolean;
}

/** Chances as a grid of shaded cells. A cell without one is refused, and gets a dash. */
export interface HeatTable {
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** What the columns are. */
  readonly axis: string;
  readonly colour: string;
  /** The chance that gets the full colour. By default, 1. */
  readonly top?: number;
  cellAt(row: number, column: number): Heat | undefined;
}

const SIZE = 11;
const [ROW_HEIGHT, MOST_HEIGHT] = [24, 960];

/** Each cell shows its number if it has room. */
export function heatTable(table: HeatTable, { palette, width }: Frame): Block {
  const { rows, columns, axis, colour, top = 1, cellAt } = table;
  const left = 10 + rows.reduce((most, name) => Math.max(most, widthOf(name, SIZE)), 0);
  const across = (width - left) / columns.length;
  const down = Math.min(ROW_HEIGHT, MOST_HEIGHT / rows.length);
  const seam = Math.min(across, down) > 8 ? 1 : 0;
  const middleOf = (column: number): number => left + (column + 0.5) * across;
  const centred = { size: SIZE, fill: palette.faint, anchor: "middle" } as const;

  const rings: Shape[] = [];
  const cells = rows.flatMap((_, row) =>
    columns.flatMap((_, column): Shape[] => {
      const heat = cellAt(row, column);
      const box = {
        x: left + column * across,
        y: row * down,
        width: across - seam,
        height: down - seam,
      };
      const strength = Math.min(1, (heat?.p ?? 0) / top);
      const label = heat?.label ?? "–";
      const shown = widthOf("100%", SIZE) <= across ? label : label.replace("%", "");
      const fits = down >= 14 && widthOf(shown, SIZE) <= across;
      const fill = strength > 0.75 ? palette.paper : palette.ink;
      if (heat?.isRinged)
        rings.push(
          shape("rect", {
            class: "goal",
            ...box,
            fill: "none",
            stroke: palette.ink,
            "stroke-width": 2,
          }),
        );
      return [
        ...(heat
          ? [
              shape(
                "rect",
                {
                  class: "heat",
                  ...box,
                  fill: colour,
                  "fill-opacity": 0.06 + 0.94 * strength,
                },
                shape("title", {}, `${rows[row]}, ${columns[column]}: ${label}`),
              ),
            ]
          : []),
        ...(fits ? [text(middleOf(column), (row + 0.5) * down, shown, { ...centred, fill })] : []),
      ];
    }),
  );
  const every = Math.ceil(14 / down);
  const names = rows.flatMap((name, row) =>
    row % every > 0
      ? []
      : text(left - 8, (row + 0.5) * down, name, { size: SIZE, fill: palette.ink, anchor: "end" }),
  );
  const bottom = rows.length * down;
  const ticks = spaced(
    columns.map((label, x) => ({ x, label })),
    middleOf,
  ).map(({ x, label }) => text(middleOf(x), bottom + 11, label, centred));
  const name = text((left + width) / 2, bottom + 29, axis, centred);
  return { height: bottom + 42, shapes: [...cells, ...rings, ...names, ...ticks, name] };
}
