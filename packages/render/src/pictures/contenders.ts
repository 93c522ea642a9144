import { OUTCOMES, type Scene } from "@lobber/core";
import { checkScene } from "@lobber/core/files";
import { wholeBox } from "../layers/box.js";
import { teamMark } from "../layers/figures.js";
import { smallMaps } from "../layers/small-map.js";
import { LIGHT } from "../palette.js";
import { placed, type Shape, shape } from "../shape.js";
import { type Block, gap, heading, paragraph, row, stack } from "../sheet.js";
import { clipped, text, widthOf } from "../text.js";
import {
  type ComparisonView,
  type Contender,
  type Harm,
  marked,
  percent,
  toldApart,
} from "../views/index.js";

const GUTTER = 20;
const LETTERED_WIDTH = 280;
const MOST_ACROSS = 5;
/** About how wide a letter is, in a panel's heading and in its text. */
const [BOLD_LETTER, LETTER] = [9.5, 7];

/** A panel for each ruleset of a comparison: where it goes off, and what each figure suffers. */
export function contenderRows(
  scene: Scene,
  { contenders, figures }: ComparisonView,
  whole: number,
): Block[] {
  const { layout } = checkScene(scene);
  const rows = Math.ceil(contenders.length / MOST_ACROSS);
  const across = Math.max(2, Math.ceil(contenders.length / rows));
  const width = (whole + GUTTER) / across - GUTTER;
  const box = wholeBox(layout);
  const height = width * Math.min(0.9, Math.max(0.62, box.height / box.width));
  // A narrow map is drawn larger and shrunk, so that its figures keep their letters.
  const shrink = Math.min(1, width / LETTERED_WIDTH);
  const size = { width: width / shrink, height: height / shrink };
  const entries = contenders.map(({ entry }) => entry);
  const maps = smallMaps(layout, entries, { palette: LIGHT, ...size }).map((map) => ({
    ...map,
    attributes: { ...map.attributes, width, height },
  }));
  const titles = toldApart(
    contenders.map(({ title, name, entry }) => (title === name ? entry.label : title)),
    Math.floor((width - 18) / BOLD_LETTER),
  );
  const names = toldApart(
    figures.map(({ id }) => id),
    Math.floor(width / 2 / LETTER),
  );
  const panels = contenders.map((contender, i) =>
    stack([
      {
        height: 22,
        shapes: [
          placed(6, 10, teamMark(LIGHT, i, 6)),
          text(18, 10, titles[i] as string, { size: 14, fill: LIGHT.ink, weight: 700 }),
        ],
      },
      paragraph(clipped(`A cell is ${contender.entry.scale}`, 12, width), width),
      gap(6),
      { height, shapes: [maps[i] as Shape] },
      gap(8),
      ...findings(contender, names, width),
      gap(12),
    ]),
  );
  return Array.from({ length: rows }, (_, i) =>
    row(panels.slice(i * across, (i + 1) * across), width + GUTTER),
  );
}

function findings(contender: Contender, names: readonly string[], width: number): Block[] {
  const { verdict, problem, figures, aimedAt, warnings, throws, against } = contender;
  if (verdict === undefined)
    return [
      heading(problem?.kind === "refused" ? "Refused" : "The ruleset failed", width, 13),
      paragraph(problem?.text ?? "", width, LIGHT.ink),
    ];
  const left = 8 + names.reduce((most, name) => Math.max(most, widthOf(name, 12)), 0);
  const notes = [
    throws && `Throws ${throws}${against ? `, at ${against}` : ""}`,
    aimedAt && `Aimed at ${aimedAt}`,
    `Risk to own side: ${marked(percent(verdict.friendlyRisk), verdict)}`,
    `Rolls at the table: about ${verdict.rolls}`,
    verdict.restsOn.length > 0 && `Enemies out: ${verdict.restsOn.join("; ")}`,
    verdict.sampled && "Sampled, not exact",
  ];
  return [
    ...figures.flatMap((harm, i) =>
      harm ? outcomeBar(names[i] as string, harm, left, width) : [],
    ),
    gap(4),
    ...notes.flatMap((note) => (note ? paragraph(note, width) : [])),
    ...warnings.map((warning) => paragraph(warning, width, LIGHT.bad)),
  ];
}

function outcomeBar(name: string, harm: Harm, left: number, width: number): Block {
  let x = left;
  const parts = OUTCOMES.toReversed().flatMap((outcome) => {
    const length = harm.outcome[outcome] * (width - left - 48);
    x += length;
    const { fill } = LIGHT.outcomes[outcome];
    return length > 0
      ? shape("rect", { x: x - length, y: 3, width: length, height: 12, fill })
      : [];
  });
  const lettering = { size: 12, fill: LIGHT.ink };
  const chance = marked(percent(harm.out), harm);
  return {
    height: 18,
    shapes: [
      text(0, 9, name, lettering),
      ...parts,
      text(width, 9, chance, { ...lettering, weight: 600, anchor: "end" }),
    ],
  };
}
