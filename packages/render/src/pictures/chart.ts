import { formatNumber } from "@lobber/core";
import { teamMark } from "../layers/figures.js";
import { through } from "../layers/pen.js";
import { LIGHT, seriesColour } from "../palette.js";
import { placed, type Shape, shape } from "../shape.js";
import { text } from "../text.js";
import type { Block } from "./sheet.js";

export interface Reading {
  readonly x: number;
  /** A chance. */
  readonly y: number;
  readonly assumed: boolean;
}

const [LEFT, TOP, RIGHT, PLOT_HEIGHT] = [38, 10, 12, 170];

/** One line for each series, on an axis from 0 to 100%. An assumed reading has a hollow mark. */
export function chanceChart(
  series: readonly (readonly Reading[])[],
  axis: string,
  width: number,
): Block {
  const longest = Math.max(1e-6, ...series.flat().map(({ x }) => x));
  const across = (x: number): number => LEFT + (x / longest) * (width - LEFT - RIGHT);
  const down = (y: number): number => TOP + (1 - y) * PLOT_HEIGHT;
  const small = { size: 11, fill: LIGHT.faint };
  const rules = [0, 0.25, 0.5, 0.75, 1].flatMap((y) => [
    shape("path", {
      d: `M${LEFT} ${down(y)}H${width - RIGHT}`,
      stroke: y === 0 ? LIGHT.faint : LIGHT.grid,
    }),
    text(LEFT - 8, down(y), `${y * 100}%`, { ...small, anchor: "end" }),
  ]);
  const ticks = ticksUpTo(longest).map((x) =>
    text(across(x), down(0) + 15, formatNumber(x), { ...small, anchor: "middle" }),
  );
  const lines = series.flatMap((readings, style): Shape[] => [
    shape("path", {
      class: "curve",
      d: through(
        { scale: 1, palette: LIGHT },
        readings.map(({ x, y }) => [across(x), down(y)]),
      ),
      fill: "none",
      stroke: seriesColour(LIGHT, style),
      "stroke-width": 2,
      "stroke-linejoin": "round",
    }),
    ...readings.map(({ x, y, assumed }) =>
      placed(across(x), down(y), teamMark(LIGHT, style, 3.8, assumed)),
    ),
  ]);
  const name = text(across(longest / 2), down(0) + 33, axis, { ...small, anchor: "middle" });
  return { height: down(0) + 44, shapes: [...rules, ...ticks, name, ...lines] };
}

function ticksUpTo(longest: number): number[] {
  const power = 10 ** Math.floor(Math.log10(longest / 8));
  const step = power * ([1, 2, 5].find((times) => longest / (times * power) <= 8) ?? 10);
  return Array.from({ length: Math.floor(longest / step + 1e-9) + 1 }, (_, i) => i * step);
}
