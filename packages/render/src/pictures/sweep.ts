import type { Sweep } from "@lobber/odds";
import { teamMark } from "../layers/figures.js";
import { LIGHT } from "../palette.js";
import {
  type Axis,
  marked,
  percent,
  type SweepLine,
  type SweepView,
  sweepView,
  toldApart,
} from "../views/index.js";
import { chanceChart, type Plotted, roundTicks, type Tick, topFor } from "./chart.js";
import { heatTable } from "./heat-table.js";
import { type Block, gap, heading, legend, paragraph, sheet } from "./sheet.js";

const WIDTH = 720;
const MOST_TICKS = 12;
const MOST_NUMBERED = 8;
const MOST_NOTES = 6;

/** Lines for one value, and a heat map under each ruleset for two. */
export function drawSweep(sweep: Sweep, subtitle?: string): string {
  const view = sweepView(sweep);
  const { axes, names, lines, measure, goal, notes } = view;
  const varied = axes.map(({ name }) => name).join(" and ");
  const title = `Varying ${varied}${names.length === 1 ? ` under ${names[0]}` : ""}`;
  const mark = axes.length === 1 ? "hollow marks" : "marked *";
  const remarks = [
    lines.some(({ reading }) => reading?.assumed) &&
      `Odds here (${mark}) lean on an assumed rule, and not on the game's own.`,
    lines.some(({ reading }) => reading?.sampled) && "Some of these odds are sampled, not exact.",
    ...notes.slice(0, MOST_NOTES),
    notes.length > MOST_NOTES && `The table has ${notes.length - MOST_NOTES} more notes.`,
  ];
  return sheet(title, WIDTH, [
    heading(title, WIDTH, 19),
    ...(subtitle ? [paragraph(subtitle, WIDTH)] : []),
    paragraph(`"Out" is ${measure} (down or dead).`, WIDTH),
    gap(12),
    ...(axes.length === 1 ? lineBlocks(view) : heatBlocks(view)),
    gap(4),
    ...(goal ? [paragraph(goal.text, WIDTH, LIGHT.ink)] : []),
    ...remarks.flatMap((remark) => (remark ? paragraph(remark, WIDTH) : [])),
  ]);
}

const CHANCES = [
  ["out", "out"],
  ["hurt", "hurt at all"],
  ["onTarget", "on target"],
  ["friendlyRisk", "risk to the thrower's side"],
] as const;

/** Each ruleset has a line for "out". One that is alone has room for its other chances too. */
function lineBlocks({ axes, names, lines, goal }: SweepView): Block[] {
  const axis = axes[0] as Axis;
  const xOf = ({ places: [place = 0] }: SweepLine): number => axis.amounts?.[place] ?? place;
  const sorted = lines.toSorted((a, b) => xOf(a) - xOf(b));
  const pointOf = (line: SweepLine, chance: (typeof CHANCES)[number][0] = "out"): Plotted => ({
    x: xOf(line),
    y: line.reading?.[chance],
    assumed: line.reading?.assumed ?? false,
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
    series,
    axis: axis.path,
    ticks: ticksOf(axis),
    top: topFor([goal?.p ?? 0, ...series.flat().map(({ y = 0 }) => y)]),
    height: 240,
    isNumbered: axis.values.length <= MOST_NUMBERED && series.length <= 4,
    goal: goal && { p: goal.p, nearest: nearest && pointOf(nearest) },
  };
  const keys = curves.map(({ label }, i) => ({ label, mark: teamMark(LIGHT, i, 6) }));
  return [chanceChart(chart, WIDTH), legend(keys, WIDTH)];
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

function heatBlocks({ axes, names, lines }: SweepView): Block[] {
  const [down, across] = axes as [Axis, Axis];
  const top = topFor(lines.map(({ reading }) => reading?.out ?? 0));
  const byPlace = new Map(lines.map((line) => [[line.series, ...line.places].join(), line]));
  const tables = names.flatMap((name, series) => [
    ...(names.length > 1 ? [heading(name, WIDTH, 14)] : []),
    paragraph(down.path, WIDTH),
    gap(4),
    heatTable(
      {
        rows: toldApart(down.values, 24),
        columns: toldApart(across.values, 16),
        axis: across.path,
        colour: LIGHT.outcomes.down.fill,
        top,
        cellAt(row, column) {
          const { reading, isGoal = false } = byPlace.get([series, row, column].join()) ?? {};
          return (
            reading && {
              p: reading.out,
              label: marked(percent(reading.out), reading),
              isRinged: isGoal,
            }
          );
        },
      },
      WIDTH,
    ),
  ]);
  const gaps = lines.some(({ problem }) => problem) ? "A cell with no shade is refused." : "";
  const key = `The shade runs from 0% out (palest) to ${percent(top)} (darkest). ${gaps}`.trim();
  return [...tables, paragraph(key, WIDTH)];
}
