import { formatNumber, type Point } from "@lobber/core";
import { teamMark } from "../layers/figures.js";
import { through } from "../layers/pen.js";
import { seriesColour } from "../palette.js";
import { placed, type Shape, shape } from "../shape.js";
import { type Block, type Frame, legend, stack } from "../sheet.js";
import { text, widthOf } from "../text.js";
import { percent } from "../views/index.js";

/** One point of a line. Without a chance, it is a gap. */
export interface Plotted {
  readonly x: number;
  readonly y: number | undefined;
  readonly assumed: boolean;
  /** What it is the chance of: "Frag at 10 yd". */
  readonly about: string;
}

export interface Tick {
  readonly x: number;
  readonly label: string;
}

export interface Chart {
  readonly series: readonly { readonly label: string; readonly points: readonly Plotted[] }[];
  readonly axis: string;
  /** By default, round numbers from 0. */
  readonly ticks?: readonly Tick[];
  /** The chance at the top. By default, 1. */
  readonly top?: number;
  readonly height?: number;
  /** Writes each chance beside its point, where there is room. */
  readonly isNumbered?: boolean;
  /** A dashed line at a wanted chance, and a ring on the point that is nearest to it. */
  readonly goal?: { readonly p: number; readonly nearest: Plotted | undefined } | undefined;
}

const [LEFT, TOP, RIGHT] = [42, 20, 12];
/** Marks closer than this many pixels would hide their line. */
const MARK_ROOM = 10;
const SIZE = 11;

/** One line of chances for each series. An assumed point has a hollow mark. */
export function chanceChart(chart: Chart, frame: Frame): Block {
  const { palette, width } = frame;
  const { axis, top = 1, height = 170, goal } = chart;
  const series = chart.series.map(({ points }) => points);
  const small = { size: SIZE, fill: palette.faint };
  const longest = series.flat().reduce((most, { x }) => Math.max(most, x), 1e-6);
  const ticks = chart.ticks ?? roundTicks(0, longest);
  const xs = [...ticks, ...series.flat()].map(({ x }) => x).sort((a, b) => a - b);
  const [from = 0, to = 0] = [xs[0], xs.at(-1)];
  const inset = chart.ticks ? width / 15 : 0;
  const length = width - LEFT - RIGHT - 2 * inset;
  const across = (x: number): number =>
    LEFT + inset + (to > from ? (x - from) / (to - from) : 0.5) * length;
  const down = (y: number): number => TOP + (1 - y / top) * height;
  const level = (y: number): string => `M${LEFT} ${down(y).toFixed(1)}H${width - RIGHT}`;

  const rules = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    shape("path", { d: level(share * top), stroke: share === 0 ? palette.faint : palette.grid }),
    text(LEFT - 8, down(share * top), `${formatNumber(share * top * 100)}%`, {
      ...small,
      anchor: "end",
    }),
  ]);
  const labels = spaced(ticks, across).map(({ x, label }) =>
    text(across(x), down(0) + 15, label, { ...small, anchor: "middle" }),
  );
  const lines = series.flatMap((points, style): Shape[] => {
    const every = Math.ceil((points.length * MARK_ROOM) / length);
    const runs = unbroken(points).map((run) =>
      through(
        { scale: 1, palette },
        run.map(({ x, y = 0 }) => [across(x), down(y)]),
      ),
    );
    const stroke = {
      stroke: seriesColour(palette, style),
      "stroke-width": 2,
      "stroke-linejoin": "round",
    };
    return [
      shape("path", { class: "curve", d: runs.join(""), fill: "none", ...stroke }),
      ...points.flatMap(({ x, y, assumed, about }, i) =>
        y === undefined || i % every > 0
          ? []
          : placed(
              across(x),
              down(y),
              teamMark(palette, style, 3.8, assumed),
              shape("title", {}, `${about}: ${percent(y, 1)}`),
            ),
      ),
    ];
  });
  const taken = series
    .flat()
    .flatMap(({ x, y }): Point[] => (y === undefined ? [] : [[across(x), down(y)]]));
  const numbers = (chart.isNumbered ? series : []).flatMap((points, style) =>
    points.flatMap(({ x, y }) => {
      if (y === undefined) return [];
      const left = across(x);
      const isFree = (place: number): boolean =>
        place < down(0) &&
        !taken.some(([a, b]) => Math.abs(a - left) < 40 && Math.abs(b - place) < 12);
      const middle = [down(y) - 15, down(y) + 15].find(isFree);
      if (middle === undefined) return [];
      taken.push([left, middle]);
      const lettering = { size: 11, fill: seriesColour(palette, style), weight: 600 };
      return text(left, middle, percent(y, 1), { ...lettering, anchor: "middle" });
    }),
  );
  const ink = { stroke: palette.ink, fill: "none" };
  const wanted = goal
    ? [shape("path", { class: "goal", d: level(goal.p), ...ink, "stroke-dasharray": "5 4" })]
    : [];
  if (goal?.nearest)
    wanted.push(
      shape("circle", {
        cx: across(goal.nearest.x),
        cy: down(goal.nearest.y ?? 0),
        r: 9,
        ...ink,
        "stroke-width": 1.5,
      }),
    );
  const name = text((LEFT + width - RIGHT) / 2, down(0) + 33, axis, { ...small, anchor: "middle" });
  const shapes = [...rules, ...labels, name, ...lines, ...wanted, ...numbers];
  const keys = chart.series.map(({ label }, i) => ({ label, mark: teamMark(palette, i, 6) }));
  return stack([{ height: down(0) + 44, shapes }, legend(keys, frame)]);
}

function unbroken(points: readonly Plotted[]): Plotted[][] {
  const runs: Plotted[][] = [[]];
  for (const point of points) {
    if (point.y === undefined) runs.push([]);
    else runs.at(-1)?.push(point);
  }
  return runs.filter((run) => run.length > 0);
}

/** Those ticks whose labels have room, from left to right. */
export function spaced(ticks: readonly Tick[], across: (x: number) => number): Tick[] {
  let taken = -Infinity;
  return ticks.filter(({ x, label }) => {
    const half = widthOf(label, SIZE) / 2 + 4;
    if (across(x) - half < taken) return false;
    taken = across(x) + half;
    return true;
  });
}

export function roundTicks(from: number, to: number): Tick[] {
  const span = to - from;
  const power = 10 ** Math.floor(Math.log10(span / 8));
  const step = power * ([1, 2, 5].find((times) => span / (times * power) <= 8) ?? 10);
  const first = Math.ceil(from / step - 1e-9);
  return Array.from({ length: Math.floor(to / step + 1e-9) - first + 1 }, (_, i) => {
    const x = (first + i) * step;
    return { x, label: formatNumber(x) };
  });
}

/** A round chance that holds these, and whose quarters are round too. */
export function topFor(chances: readonly number[]): number {
  const most = chances.reduce((high, p) => Math.max(high, p), 0);
  return [0.04, 0.08, 0.2, 0.4, 0.6, 0.8].find((top) => most <= top) ?? 1;
}
