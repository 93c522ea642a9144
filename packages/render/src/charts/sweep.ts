import type { Shape } from "../shape.js";
import { type Block, type Frame, standalone } from "../sheet.js";
import { type Axis, type SweepLine, type SweepView, toldApart } from "../views/index.js";
import { chanceChart, type Plotted, roundTicks, type Tick, topFor } from "./lines.js";

const MOST_TICKS = 12;
const MOST_NUMBERED = 8;

/** A page's own words for what is varied, and for each of its values. */
interface Wording {
  readonly axis?: string;
  readonly values?: readonly string[];
}

/** The chart of a sweep of one value, for a page. */
export function sweepChart(view: SweepView, frame: Frame, wording: Wording = {}): Shape {
  const first = view.axes[0] as Axis;
  const { axis: path = first.path, values = first.values } = wording;
  const chart = sweepLines({ ...view, axes: [{ ...first, path, values }] }, frame);
  return standalone(chart, frame, `A chart of ${view.measure}, by ${path}`);
}

const CHANCES = [
  ["out", "out"],
  ["hurt", "hurt at all"],
  ["onTarget", "on target"],
  ["friendlyRisk", "risk to the thrower's side"],
] as const;

/** Each ruleset has a line for "out". One that is alone has room for its other chances too. */
export function sweepLines({ axes, names, lines, goal }: SweepView, frame: Frame): Block {
  const axis = axes[0] as Axis;
  const xOf = ({ places: [place = 0] }: SweepLine): number => axis.amounts?.[place] ?? place;
  const sorted = lines.toSorted((a, b) => xOf(a) - xOf(b));
  const pointOf = (line: SweepLine, chance: (typeof CHANCES)[number][0] = "out"): Plotted => ({
    x: xOf(line),
    y: line.reading?.[chance],
    assumed: line.reading?.assumed ?? false,
    about: line.name,
  });
  const curves =
    names.length > 1
      ? names.map((label, i) => ({
          label,
          points: sorted.flatMap((line) => (line.series === i ? pointOf(line) : [])),
        }))
      : CHANCES.map(([chance, label]) => ({
          label,
          points: sorted.map((line) => pointOf(line, chance)),
        })).filter(({ points }, i) => i === 0 || varies(points));
  const series = curves.map(({ points }) => points);
  const nearest = lines.find(({ isGoal }) => isGoal);
  const chart = {
    series: curves,
    axis: axis.path,
    ticks: ticksOf(axis),
    top: topFor([goal?.p ?? 0, ...series.flat().map(({ y = 0 }) => y)]),
    height: 240,
    isNumbered: axis.values.length <= MOST_NUMBERED && series.length <= 4,
    goal: goal && { p: goal.p, nearest: nearest && pointOf(nearest) },
  };
  return chanceChart(chart, frame);
}

/** A line that is all but flat says nothing about the value, and would only squash the others. */
function varies(points: readonly Plotted[]): boolean {
  const chances = points.flatMap(({ y }) => y ?? []).sort((a, b) => a - b);
  return (chances.at(-1) ?? 0) - (chances[0] ?? 0) >= 0.005;
}

function ticksOf({ values, amounts }: Axis): Tick[] {
  const labels = toldApart(values, 16);
  const ticks = labels
    .map((label, i) => ({ x: amounts?.[i] ?? i, label }))
    .sort((a, b) => a.x - b.x);
  const [from = 0, to = 0] = [ticks[0]?.x, ticks.at(-1)?.x];
  if (amounts === undefined || ticks.length <= MOST_TICKS || from === to) return ticks;
  const unit = values[0]?.replace(/^[-+\d.]+/, "");
  return roundTicks(from, to).map(({ x, label }) => ({ x, label: `${label}${unit}` }));
}
