import type { Sweep } from "@lobber/odds";
import { heatTable } from "../charts/heat-table.js";
import { topFor } from "../charts/lines.js";
import { sweepLines } from "../charts/sweep.js";
import { LIGHT } from "../palette.js";
import { type Block, gap, heading, paragraph, sheet } from "../sheet.js";
import {
  type Axis,
  marked,
  percent,
  type SweepView,
  sweepView,
  toldApart,
} from "../views/index.js";

const WIDTH = 720;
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
    ...(axes.length === 1
      ? [sweepLines(view, { palette: LIGHT, width: WIDTH })]
      : heatBlocks(view)),
    gap(4),
    ...(goal ? [paragraph(goal.text, WIDTH, LIGHT.ink)] : []),
    ...remarks.flatMap((remark) => (remark ? paragraph(remark, WIDTH) : [])),
  ]);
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
      { palette: LIGHT, width: WIDTH },
    ),
  ]);
  const gaps = lines.some(({ problem }) => problem) ? "A cell with no shade is refused." : "";
  const key = `The shade runs from 0% out (palest) to ${percent(top)} (darkest). ${gaps}`.trim();
  return [...tables, paragraph(key, WIDTH)];
}
