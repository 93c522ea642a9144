import { formatCount, formatNumber, formatPoint, type Ruleset } from "@lobber/core";
import type { CheckedScene } from "@lobber/core/files";
import type { Aim, Spot } from "@lobber/odds";
import { percent } from "@lobber/render/views";
import type { Mark } from "../map/canvas.js";
import { heatMap } from "../map/heat-map.js";
import { lettersFor } from "../map/letters.js";
import type { Page } from "../page/page.js";
import { assumptionBlocks } from "./assumptions.js";
import { describeMethod, figureBlocks, warningBlocks } from "./odds.js";
import { inOrder, titleOf } from "./scene.js";

const LISTED_SPOTS = 5;
/** Each shade starts at this share of the best score. */
const SHADES = [
  [0.9, "█"],
  [0.65, "▓"],
  [0.35, "▒"],
  [0.05, "░"],
] as const;
const NEGLIGIBLE = 0.005;
const HARMFUL: Mark = { text: "×", tone: "red", means: "worse for friends" };

const twoPlaces = (value: number): string =>
  value
    .toFixed(2)
    .replace(/^-(?=0\.00)/, "")
    .replace("-", "−");

/** A spot as `--at` takes it. A hex's centre has no short decimals, so it goes by column and row. */
function spotText({ at, hex }: Spot): string {
  return hex ? `{hex: ${formatPoint(hex)}}` : formatPoint(at);
}

export function bestSoFar(spot: Spot): string {
  return `The best spot so far is ${spotText(spot)}, which scores ${twoPlaces(spot.score)}`;
}

export function aimPage(aim: Aim, ruleset: Ruleset, { scene, layout }: CheckedScene): Page {
  const { best, spots, thrower, friendlyWeight } = aim;
  const figures = inOrder(best.figures, layout);
  const letters = lettersFor(figures.map(([id]) => id));
  const ranked = [
    best,
    ...spots.filter(({ at }) => at.join() !== best.at.join()).sort((a, b) => b.score - a.score),
  ];
  const shades = SHADES.map(([share, text]) => {
    const least = Math.max(NEGLIGIBLE, share * best.score);
    return { least, mark: { text, tone: "green", means: `${twoPlaces(least)} or more` } as Mark };
  });
  const picture = heatMap(layout, letters, {
    values: spots.map(({ at, score }) => ({ at, value: score })),
    merge: Math.max,
    markFor: (score) =>
      score <= -NEGLIGIBLE ? HARMFUL : shades.find(({ least }) => score >= least)?.mark,
    needed: spots.filter(({ score }) => score > 0.35 * best.score).map(({ at }) => at),
    star: { at: best.at, means: "best" },
    mostRows: 31,
  });
  const risk = thrower
    ? ` The chance of putting out one of the thrower's side (${thrower.team}) is ${percent(best.friendlyRisk, 1)}.`
    : "";
  const isCorner = !best.hex && best.at.every((part) => Math.abs(part % 1) === 0.5);
  const place = `${isCorner ? "the corner " : ""}${spotText(best)}`;
  const verdict = aim.gains
    ? `Aim at ${place}, which scores ${twoPlaces(best.score)}.`
    : `No spot gains anything: none does more harm to others than to friends. The least bad is ${place}, which scores ${twoPlaces(best.score)}.`;
  return [
    ...titleOf(ruleset, scene),
    { text: `${verdict}${risk}`, tone: "bold" },
    ...(best.hex ? [{ text: `To throw there, add: --at hex:${best.hex.join()}` }] : []),
    ...warningBlocks(aim.warnings),
    { picture },
    { heading: `The best of ${formatCount(spots.length, "legal spot")}` },
    {
      head: ["spot", "score", "harm to others", "harm to friends"],
      rows: ranked
        .slice(0, LISTED_SPOTS)
        .map((spot) => [
          spotText(spot),
          ...[spot.score, spot.enemyHarm, spot.friendlyHarm].map(twoPlaces),
        ]),
      align: "lr",
    },
    {
      text: `The score is the expected harm to others, less ${formatNumber(friendlyWeight)} times that to friends. A figure counts 1 if put out, 0.5 if wounded and 0.25 if hindered. ${describeMethod(aim)}`,
      tone: "dim",
    },
    ...figureBlocks(figures, letters),
    ...assumptionBlocks(aim.assumptions, ruleset.meta.id),
  ];
}
