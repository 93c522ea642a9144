import { formatNumber } from "@lobber/core";
import type { Shape } from "../shape.js";
import { type Block, type Frame, standalone } from "../sheet.js";
import { type ComparisonView, type Distance, marked, percent } from "../views/index.js";
import { type Heat, heatTable } from "./heat-table.js";
import { type Chart, chanceChart } from "./lines.js";

interface Captioned<Drawing> {
  readonly title: string;
  readonly caption: string;
  readonly chart: Drawing;
  /** Its numbers, for a reader that cannot see it. */
  readonly inWords: string;
}

/** Accuracy by range and blast by distance, for a page. */
export function comparisonCharts(view: ComparisonView, frame: Frame): Captioned<Shape>[] {
  return comparisonCurves(view, frame).map((curve) => ({
    ...curve,
    chart: standalone(curve.chart, frame, `${curve.title}. ${curve.inWords}`),
  }));
}

export function comparisonCurves(view: ComparisonView, frame: Frame): Captioned<Block>[] {
  const { contenders, unit, ranges, distances } = view;
  const accuracy = contenders.map(({ title, accuracy }) => ({
    label: title,
    points: ranges.map(({ amount, text }, i) => ({
      x: amount,
      y: accuracy[i]?.onTarget,
      assumed: accuracy[i]?.assumed ?? false,
      about: `${title} at ${text} (mean miss ${formatNumber(accuracy[i]?.miss ?? 0)} ${unit})`,
    })),
  }));
  const blast = contenders.map(({ title, blast }) => ({
    label: title,
    points: distances.map(({ amount, text }, i) => ({
      x: amount,
      y: blast[i]?.out,
      assumed: blast[i]?.assumed ?? false,
      about: `${title} at ${text}`,
    })),
  }));
  const { landing, outcomes, series: colours } = frame.palette;
  // More lines than there are colours cannot be told apart, and become a shaded table.
  const drawn = (chart: Chart, distances: readonly Distance[], colour: string): Block =>
    contenders.length <= colours.length
      ? chanceChart(chart, frame)
      : asTable(chart, distances, colour, frame);
  return [
    ranges.length > 0 && {
      title: "Accuracy by range: the chance of being on target",
      caption: view.accuracyCaption,
      chart: drawn({ series: accuracy, axis: `Range (${unit})` }, ranges, landing),
      inWords: inWords(accuracy),
    },
    distances.length > 0 && {
      title: "Blast by distance: the chance of being put out",
      caption: view.blastCaption,
      chart: drawn({ series: blast, axis: `Distance (${unit})` }, distances, outcomes.down.fill),
      inWords: inWords(blast),
    },
  ].filter((curve) => curve !== false);
}

function inWords(series: Chart["series"]): string {
  return series
    .flatMap(({ points }) =>
      points.flatMap(({ about, y }) => (y === undefined ? [] : `${about}: ${percent(y)}`)),
    )
    .join(", ");
}

function asTable(
  { series, axis }: Chart,
  distances: readonly Distance[],
  colour: string,
  frame: Frame,
): Block {
  const rows = series.map(({ label, points }) =>
    marked(label, { assumed: points.some(({ assumed }) => assumed), sampled: false }),
  );
  const columns = distances.map(({ amount }) => formatNumber(amount));
  const cellAt = (row: number, column: number): Heat | undefined => {
    const p = series[row]?.points[column]?.y;
    return p === undefined ? undefined : { p, label: percent(p) };
  };
  return heatTable({ rows, columns, axis, colour, cellAt }, frame);
}
