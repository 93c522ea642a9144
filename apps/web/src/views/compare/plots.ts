import { formatNumber } from "@lobber/core";
import type { Comparison, ComparisonEntry } from "@lobber/odds";
import {
  farthestHarm,
  mostAtRisk,
  type Palette,
  percent,
  seriesColour,
} from "@lobber/render/layers";
import * as Plot from "@observablehq/plot";
import { WORST_FIRST } from "../badges.js";

const STYLE = { fontFamily: "inherit", fontSize: "12px", overflow: "visible" };
const MOST_FIGURES = 12;

/** Each figure's outcomes under one ruleset. Every card lists the same figures. */
export function outcomesPlot(
  entry: ComparisonEntry,
  all: readonly ComparisonEntry[],
  palette: Palette,
  width: number,
): Element {
  const shown = mostAtRisk(all, MOST_FIGURES);
  const mark = entry.odds?.assumptions.length ? "*" : "";
  const figures = Object.entries(entry.odds?.figures ?? {})
    .filter(([id]) => shown.has(id))
    .map(([id, odds]) => ({ id, ...odds }));
  const parts = figures.flatMap(({ id, outcome }) =>
    WORST_FIRST.map((name) => ({ id, name, p: outcome[name] })),
  );
  const short = (id: string): string =>
    [...id].length > 8 ? `${[...id].slice(0, 7).join("")}…` : id;
  const longest = Math.max(1, ...figures.map(({ id }) => short(id).length));
  return Plot.plot({
    ariaLabel: `Chance of being out: ${figures.map(({ id, out }) => `${id} ${percent(out)}`).join(", ")}`,
    style: STYLE,
    width,
    height: 20 * figures.length,
    margin: 0,
    marginLeft: 10 + 7 * longest,
    marginRight: 44,
    x: { axis: null, domain: [0, 1] },
    y: {
      domain: figures.map(({ id }) => id),
      label: null,
      tickSize: 0,
      tickPadding: 6,
      tickFormat: short,
      padding: 0.35,
    },
    color: { domain: WORST_FIRST, range: WORST_FIRST.map((name) => palette.outcomes[name].fill) },
    marks: [
      Plot.barX(parts, {
        x: "p",
        y: "id",
        fill: "name",
        title: ({ name, p }) => `${percent(p)} ${name}`,
      }),
      Plot.text(figures, {
        x: 1,
        y: "id",
        dx: 44,
        textAnchor: "end",
        fontWeight: 600,
        text: ({ out }) => percent(out) + mark,
      }),
    ],
  });
}

interface Reading {
  readonly cells: number;
  readonly p: number;
  readonly assumed: boolean;
  readonly more: string;
}

export function accuracyPlot(comparison: Comparison, palette: Palette, width: number): Element {
  const { amount, unit } = comparison.cell;
  return curves(comparison, palette, width, "Range", ({ accuracy }) =>
    accuracy.map(({ range, onTarget, meanMiss, assumed }) => ({
      cells: range,
      p: onTarget,
      assumed,
      more: `mean miss ${formatNumber(meanMiss * amount)} ${unit}`,
    })),
  );
}

export function blastPlot(comparison: Comparison, palette: Palette, width: number): Element {
  return curves(comparison, palette, width, "Distance", ({ blast }) =>
    blast
      .filter(({ distance }) => distance <= farthestHarm(comparison.results))
      .map(({ distance, out, meanDamage, assumed }) => ({
        cells: distance,
        p: out,
        assumed,
        more: `mean damage ${formatNumber(meanDamage)}`,
      })),
  );
}

/** In the order of the marks that teams have on the map, which the key uses. */
const SYMBOLS = ["circle", "square", "hexagon", "diamond", "triangle"] as const;

function curves(
  { results, cell }: Comparison,
  palette: Palette,
  width: number,
  axis: string,
  readingsOf: (entry: ComparisonEntry) => Reading[],
): Element {
  const readings = results.flatMap((entry, series) =>
    readingsOf(entry).map((reading) => ({
      ...reading,
      series,
      label: entry.label,
      x: reading.cells * cell.amount,
    })),
  );
  type Row = (typeof readings)[number];
  const colour = ({ series }: Row): string => seriesColour(palette, series);
  const title = ({ label, x, p, more, assumed }: Row): string =>
    `${label}${assumed ? " (assumed)" : ""}\n${percent(p)} at ${formatNumber(x)} ${cell.unit}, ${more}`;
  return Plot.plot({
    ariaLabel: `By ${axis.toLowerCase()}. ${readings.map(title).join(". ")}`,
    style: STYLE,
    width,
    height: 250,
    marginLeft: 42,
    marginBottom: 40,
    x: { label: `${axis} (${cell.unit})`, labelAnchor: "center", labelArrow: "none", zero: true },
    y: { domain: [0, 1], label: null, grid: true, ticks: 5, tickSize: 0, tickFormat: percent },
    color: { type: "identity" },
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.5 }),
      Plot.line(readings, { x: "x", y: "p", z: "series", stroke: colour, strokeWidth: 2 }),
      Plot.dot(readings, {
        x: "x",
        y: "p",
        r: 3.6,
        stroke: colour,
        fill: (row: Row) => (row.assumed ? palette.paper : colour(row)),
        symbol: ({ series }: Row) => SYMBOLS[series % SYMBOLS.length],
      }),
      Plot.tip(readings, Plot.pointer({ x: "x", y: "p", title, fill: palette.paper })),
    ],
  });
}
