import { OUTCOMES, type Scene } from "@lobber/core";
import type { Comparison } from "@lobber/odds";
import { comparisonCurves } from "../charts/comparison.js";
import { LIGHT, seriesColour } from "../palette.js";
import { shape } from "../shape.js";
import {
  type Block,
  gap,
  heading,
  legend,
  paragraph,
  row,
  sheet,
  stack,
  swatch,
} from "../sheet.js";
import { text, widthOf } from "../text.js";
import { type ComparisonView, comparisonView, marked } from "../views/index.js";
import { contenderRows } from "./contenders.js";
import { LANDING_KEY } from "./keys.js";

const WIDTH = 1080;
const GUTTER = 40;
const HALF = (WIDTH - GUTTER) / 2;

export function drawComparison(scene: Scene, comparison: Comparison): string {
  const view = comparisonView(comparison);
  const { contenders } = view;
  const title = scene.title ?? "One throw, compared";
  const outcomes = OUTCOMES.toReversed().map((label) => ({
    label,
    mark: swatch(LIGHT.outcomes[label].fill),
  }));
  const leans = contenders.some(({ entry }) => entry.assumptions.length > 0);
  const caveat =
    "* and hollow marks: these numbers lean on an assumed rule, which stands in for one that the game's source does not print.";
  return sheet(title, WIDTH, [
    heading(title, WIDTH, 19),
    gap(8),
    row([verdictBars(view), awards(view)], HALF + GUTTER),
    gap(18),
    heading("This throw", WIDTH, 14),
    paragraph(
      "Where the grenade goes off under each ruleset, and each figure's chance of being put out of the fight (down or dead).",
      WIDTH,
    ),
    gap(10),
    ...contenderRows(scene, view, WIDTH),
    legend([LANDING_KEY, ...outcomes], { palette: LIGHT, width: WIDTH }),
    gap(20),
    curves(view),
    ...(leans ? [gap(4), paragraph(caveat, WIDTH)] : []),
  ]);
}

/** A bar for each ruleset, and a whisker over what its decisive stats can make of it. */
function verdictBars({ contenders }: ComparisonView): Block {
  const left = 18 + Math.max(0, ...contenders.map(({ title }) => widthOf(title, 12)));
  const length = HALF - left - 56;
  const bars = contenders.map(({ title, verdict, problem }, i): Block => {
    const name = text(0, 9, title, { size: 12, fill: LIGHT.ink });
    if (verdict === undefined)
      return {
        height: 19,
        shapes: [name, text(left, 9, problem?.kind ?? "", { size: 12, fill: LIGHT.faint })],
      };
    const { putOut, standing, low, high } = verdict;
    const reach = (mean: number): number => (mean / Math.max(1, standing)) * length;
    const track = { x: left, y: 3, height: 12 };
    const [from, to] = [low, high].map((mean) => (left + reach(mean)).toFixed(1));
    const whisker = {
      d: `M${from} 5v8m0 -4H${to}m0 -4v8`,
      stroke: LIGHT.ink,
      "stroke-width": 1.5,
      fill: "none",
    };
    const number = { size: 12, fill: LIGHT.ink, weight: 600, anchor: "end" } as const;
    const shapes = [
      name,
      shape("rect", { ...track, width: length, fill: LIGHT.floor }),
      shape("rect", {
        ...track,
        width: reach(putOut),
        fill: seriesColour(LIGHT, i),
        "fill-opacity": 0.7,
      }),
      ...(high > low ? [shape("path", whisker)] : []),
      text(HALF, 9, marked(putOut.toFixed(2), verdict), number),
    ];
    return { height: 19, shapes };
  });
  const standing = contenders.find(({ verdict }) => verdict)?.verdict?.standing;
  const hasWhiskers = contenders.some(({ verdict }) => verdict?.restsOn.length);
  return stack([
    heading(`Enemies put out${standing === undefined ? "" : `, of ${standing}`}`, HALF, 14),
    ...bars,
    ...(hasWhiskers
      ? [
          gap(3),
          paragraph(
            "A black line spans what other stats for the enemies would give, such as the hit points of a guard and of a veteran.",
            HALF,
          ),
        ]
      : []),
  ]);
}

function awards({ awards: given }: ComparisonView): Block {
  const lines = given.map(({ name, winners, because }) => {
    const words = `${winners.map(({ title }) => title).join(", ")} (${because})`;
    return stack([
      row([paragraph(name, 125), paragraph(words, HALF - 125, LIGHT.ink)], 125),
      gap(2),
    ]);
  });
  return stack(given.length > 0 ? [heading("Which to pick", HALF, 14), ...lines] : []);
}

function curves(view: ComparisonView): Block {
  const parts = comparisonCurves(view, { palette: LIGHT, width: HALF });
  const captions = parts.map(({ title, caption }) =>
    stack([heading(title, HALF, 14), paragraph(caption, HALF)]),
  );
  const charts = parts.map(({ chart }) => chart);
  return stack([row(captions, HALF + GUTTER), gap(6), row(charts, HALF + GUTTER)]);
}
