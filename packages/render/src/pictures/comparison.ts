import { formatNumber, OUTCOMES, type Scene } from "@lobber/core";
import { checkScene, type Layout } from "@lobber/core/internal";
import type { Comparison, ComparisonEntry, Odds } from "@lobber/odds";
import { wholeBox } from "../layers/box.js";
import { farthestHarm, mostAtRisk } from "../layers/chances.js";
import { teamMark } from "../layers/figures.js";
import { smallMaps } from "../layers/small-map.js";
import { LIGHT } from "../palette.js";
import { placed, type Shape, shape } from "../shape.js";
import { clipped, percent, text, widthOf } from "../text.js";
import { chanceChart } from "./chart.js";
import { LANDING_KEY } from "./keys.js";
import { type Block, gap, heading, legend, paragraph, row, sheet, stack, swatch } from "./sheet.js";

const WIDTH = 1080;
const GUTTER = 20;
const LETTERED_WIDTH = 280;
const MOST_ACROSS = 5;
const MOST_FIGURES = 8;

export function drawComparison(scene: Scene, comparison: Comparison): string {
  const { layout } = checkScene(scene);
  const { results } = comparison;
  const title = scene.title ?? "One throw, compared";
  const outcomes = OUTCOMES.toReversed().map((label) => ({
    label,
    mark: swatch(LIGHT.outcomes[label].fill),
  }));
  const leans = results.some(({ assumptions }) => assumptions.length > 0);
  const caveat =
    "* and hollow marks: these numbers lean on an assumed rule, which stands in for one that the game's source does not print.";
  return sheet(title, WIDTH, [
    heading(title, WIDTH, 19),
    paragraph(
      "Where the grenade goes off under each ruleset, and each figure's chance of being put out of the fight (down or dead).",
      WIDTH,
    ),
    gap(14),
    ...cardRows(layout, comparison),
    legend([LANDING_KEY, ...outcomes], WIDTH),
    gap(20),
    charts(comparison),
    legend(
      results.map((entry, i) => ({ label: nameOf(entry), mark: teamMark(LIGHT, i, 6) })),
      WIDTH,
    ),
    ...(leans ? [gap(4), paragraph(caveat, WIDTH)] : []),
  ]);
}

function nameOf({ label, ruleset }: ComparisonEntry): string {
  return label === ruleset.id ? ruleset.title : label;
}

function cardRows(layout: Layout, { results }: Comparison): Block[] {
  const rows = Math.ceil(results.length / MOST_ACROSS);
  const across = Math.max(2, Math.ceil(results.length / rows));
  const width = (WIDTH + GUTTER) / across - GUTTER;
  const box = wholeBox(layout);
  const height = width * Math.min(0.9, Math.max(0.62, box.height / box.width));
  // A narrow map is drawn larger and shrunk, so that its figures keep their letters.
  const shrink = Math.min(1, width / LETTERED_WIDTH);
  const size = { width: width / shrink, height: height / shrink };
  const maps = smallMaps(layout, results, { palette: LIGHT, ...size }).map((map) => ({
    ...map,
    attributes: { ...map.attributes, width, height },
  }));
  const shown = mostAtRisk(results, MOST_FIGURES);
  const cards = results.map((entry, i) =>
    stack([
      {
        height: 22,
        shapes: [
          placed(6, 10, teamMark(LIGHT, i, 6)),
          placed(18, 0, heading(nameOf(entry), width - 18, 14).shapes),
        ],
      },
      paragraph(clipped(`A cell is ${entry.scale}`, 12, width), width),
      gap(6),
      { height, shapes: [maps[i] as Shape] },
      gap(8),
      ...(entry.odds
        ? oddsRows(entry, entry.odds, shown, width)
        : refusalRows(entry, layout, width)),
      gap(12),
    ]),
  );
  return Array.from({ length: rows }, (_, i) =>
    row(cards.slice(i * across, (i + 1) * across), width + GUTTER),
  );
}

function oddsRows(
  entry: ComparisonEntry,
  odds: Odds,
  shown: ReadonlySet<string>,
  width: number,
): Block[] {
  const mark = odds.assumptions.length > 0 ? "*" : "";
  const all = Object.entries(odds.figures);
  const figures = all.filter(([id]) => shown.has(id));
  const names = Math.min(70, Math.max(0, ...figures.map(([id]) => widthOf(id, 12))));
  const bar = width - names - 8 - 48;
  const bars = figures.map(([id, { outcome, out }]): Block => {
    let x = names + 8;
    const parts = OUTCOMES.toReversed().flatMap((name) => {
      const length = outcome[name] * bar;
      x += length;
      const { fill } = LIGHT.outcomes[name];
      return length > 0
        ? shape("rect", { x: x - length, y: 3, width: length, height: 12, fill })
        : [];
    });
    const name = text(0, 9, clipped(id, 12, 70), { size: 12, fill: LIGHT.ink });
    const chance = text(width, 9, percent(out) + mark, {
      size: 12,
      fill: LIGHT.ink,
      weight: 600,
      anchor: "end",
    });
    return { height: 18, shapes: [name, ...parts, chance] };
  });
  const notes = [
    all.length > figures.length && `And ${all.length - figures.length} more figures`,
    entry.friendlyRisk !== undefined && `Risk to own side: ${percent(entry.friendlyRisk)}${mark}`,
    entry.rolls !== undefined && `Rolls at the table: about ${Math.round(entry.rolls)}`,
    odds.method === "sampled" && "Sampled, not exact",
  ];
  return [...bars, gap(4), ...notes.flatMap((note) => (note ? paragraph(note, width) : []))];
}

function refusalRows(
  { refused, failed }: ComparisonEntry,
  { board }: Layout,
  width: number,
): Block[] {
  const longest = refused?.longest;
  return [
    heading(refused ? "Refused" : "The ruleset failed", width, 13),
    paragraph((refused ?? failed)?.message ?? "", width, LIGHT.ink),
    ...(longest === undefined
      ? []
      : [paragraph(`Longest throw: ${board.describe(longest)}`, width)]),
  ];
}

function charts({ results, cell }: Comparison): Block {
  const width = (WIDTH - 2 * GUTTER) / 2;
  const unit = `${cell.unit}; a cell is ${formatNumber(cell.amount)} ${cell.unit}`;
  const accuracy = results.map((entry) =>
    entry.accuracy.map(({ range, onTarget, assumed }) => ({
      x: range * cell.amount,
      y: onTarget,
      assumed,
    })),
  );
  const blast = results.map((entry) =>
    entry.blast
      .filter(({ distance }) => distance <= farthestHarm(results))
      .map(({ distance, out, assumed }) => ({
        x: distance * cell.amount,
        y: out,
        assumed,
      })),
  );
  const parts = [
    [
      "Accuracy by range",
      "The chance of landing on the aim point, at the ranges that each ruleset allows.",
      accuracy,
      "Range",
    ],
    [
      "Blast by distance",
      "The chance that a default figure is put out of the fight.",
      blast,
      "Distance",
    ],
  ] as const;
  const drawn = parts
    .filter(([, , series]) => series.flat().length > 0)
    .map(([title, caption, series, axis]) =>
      stack([
        heading(title, width, 14),
        paragraph(caption, width),
        gap(6),
        chanceChart(series, `${axis} (${unit})`, width),
      ]),
    );
  return row(drawn, width + 2 * GUTTER);
}
