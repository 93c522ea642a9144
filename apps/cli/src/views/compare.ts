import { formatCount, formatNumber } from "@lobber/core";
import type { CheckedScene } from "@lobber/core/files";
import type { Comparison } from "@lobber/odds";
import {
  type ComparisonView,
  type Contender,
  comparisonView,
  type Marks,
  marked,
  percent,
} from "@lobber/render/views";
import type { Block, Item, Page, Row } from "../page/page.js";
import { footnotes } from "./footnotes.js";
import { type Grid, gridBlocks, turnedToFit } from "./grid.js";
import { bar } from "./numbers.js";
import { describeOrder } from "./scene.js";

/** A terminal has room for this many ranges in a row. The shortest are left out. */
const MOST_RANGES = 10;

interface Showing {
  readonly brief?: boolean | undefined;
  readonly markdown?: boolean | undefined;
  readonly isOpenGround: boolean;
  /** The ids of the games that were left out, though none was chosen. */
  readonly others: readonly string[];
}

export function comparePage(
  comparison: Comparison,
  { scene, layout }: CheckedScene,
  { brief, markdown: isWide = false, isOpenGround, others }: Showing,
): Page {
  const view = comparisonView(comparison);
  const { results, thrower } = comparison;
  const order = results.some(({ at }) => at)
    ? `Under each ruleset, ${thrower ? `${thrower.id} throws` : "a grenade is placed"} at its own best spot.`
    : describeOrder(layout, isOpenGround);
  const more = `There are ${formatCount(others.length, "more game")}: ${others.join(", ")}. Add --all, or name some with -r.`;
  const verdict: Page = [
    { title: "Rulesets side by side" },
    ...(scene.title ? [{ text: scene.title }] : []),
    { text: order },
    ...awardBlocks(view, isWide),
    { heading: brief ? "This throw" : "1. This throw" },
    ...verdictBlocks(view),
  ];
  const last: Page = others.length > 0 ? [{ text: more, tone: "dim" }] : [];
  if (brief) return [...verdict, ...marksKey(view), ...last];
  return [
    ...verdict,
    ...figureBlocks(view, isWide),
    { heading: "2. Accuracy by range" },
    ...accuracyBlocks(view, isWide),
    { heading: "3. Blast by distance" },
    ...blastBlocks(view, isWide),
    ...footnotes(results),
    { heading: "How they play" },
    { list: view.contenders.map((contender) => howItPlays(contender, comparison)) },
    ...last,
  ];
}

function marksKey({ contenders }: ComparisonView): Block[] {
  const leans = contenders.some(({ verdict }) => verdict?.assumed);
  return leans ? [{ text: "* Leans on an assumed rule, not the game's own.", tone: "dim" }] : [];
}

/** Its name, with the marks of any of these numbers. */
function markedName({ name }: Contender, numbers: readonly (Marks | undefined)[]): string {
  return marked(name, {
    assumed: numbers.some((number) => number?.assumed),
    sampled: numbers.some((number) => number?.sampled),
  });
}

function verdictBlocks({ contenders }: ComparisonView): Block[] {
  const isAimed = contenders.some(({ aimedAt }) => aimedAt);
  const standing = contenders.find(({ verdict }) => verdict)?.verdict?.standing ?? 0;
  const rows = contenders.map((contender): Row => {
    const { verdict, problem, aimedAt = "" } = contender;
    const lead = [markedName(contender, [verdict]), ...(isAimed ? [aimedAt] : [])];
    if (verdict === undefined) return [...lead, { text: problem?.kind ?? "", tone: "yellow" }];
    const { putOut, friendlyRisk, rolls } = verdict;
    const share = bar(standing === 0 ? 0 : putOut / standing, 16);
    return [...lead, putOut.toFixed(2), share, percent(friendlyRisk, 1), `~${rolls}`];
  });
  const head = ["enemies out", `of ${standing}`, "risk to friends", "rolls"];
  const remarks = contenders.flatMap(({ name, problem, warnings }) => [
    ...(problem
      ? [`${name} ${problem.kind === "refused" ? "refuses" : "failed"}: ${problem.text}`]
      : []),
    ...warnings.map((warning) => `${name} warns: ${warning}`),
  ]);
  const stakes = contenders.flatMap(({ name, throws, against, verdict }): Row[] =>
    throws ? [[name, throws, against ?? "", verdict?.restsOn.join("; ") ?? ""]] : [],
  );
  const stakesHead = ["", "throws", "at", "enemies out would be"];
  return [
    {
      head: ["", ...(isAimed ? ["aimed at"] : []), ...head],
      rows,
      align: isAimed ? "llrlr" : "lrlr",
    },
    ...(remarks.length > 0 ? [{ list: remarks.map((text) => ({ text })) }] : []),
    ...(stakes.length > 0
      ? [{ heading: "What the verdict rests on" }, { head: stakesHead, rows: stakes, align: "l" }]
      : []),
  ];
}

/** A grid with a row for each ruleset that has any of these numbers. */
function gridOf<V extends Marks>(
  corner: string,
  { contenders }: ComparisonView,
  columns: readonly string[],
  numbersOf: (contender: Contender) => readonly (V | undefined)[],
  textOf: (number: V) => string,
): Grid {
  const shown = contenders.filter((contender) => numbersOf(contender).some(Boolean));
  const numbers = shown.map(numbersOf);
  return {
    corner,
    rows: shown.map((contender) => markedName(contender, numbersOf(contender))),
    columns,
    cellAt(row, column) {
      const number = numbers[row]?.[column];
      return number && textOf(number);
    },
  };
}

const HARMS = ["out", "hurt"] as const;

function figureBlocks(view: ComparisonView, isWide: boolean): Block[] {
  if (!view.contenders.some(({ figures }) => figures.some(Boolean))) return [];
  const withTeams = view.figures.map(({ id, name, team }) =>
    team === id ? name : `${name} (${team})`,
  );
  const isShort = withTeams.every((name) => name.length <= 18);
  const names = isShort ? withTeams : view.figures.map(({ name }) => name);
  const grids = HARMS.map((kind) =>
    gridOf(
      kind,
      view,
      names,
      ({ figures }) => figures,
      (harm) => percent(harm[kind]),
    ),
  );
  return [
    { text: "Each figure's chance of being put out (down or dead), and of being hurt at all:" },
    ...grids.flatMap((grid) => gridBlocks(turnedToFit(grid), isWide)),
  ];
}

function accuracyBlocks(view: ComparisonView, isWide: boolean): Block[] {
  if (view.ranges.length === 0) return [{ text: "None of these rulesets can throw this grenade." }];
  const first = isWide ? 0 : Math.max(0, view.ranges.length - MOST_RANGES);
  const ranges = view.ranges.slice(first).map(({ amount }) => formatNumber(amount));
  const rowsOf = ({ accuracy }: Contender): Contender["accuracy"] => accuracy.slice(first);
  const grids = [
    gridOf("on target", view, ranges, rowsOf, ({ onTarget }) => percent(onTarget)),
    gridOf("mean miss", view, ranges, rowsOf, ({ miss }) => miss.toFixed(miss < 99 ? 1 : 0)),
  ];
  const key = `Ranges and misses are in ${view.unit}, and a dash is a throw that the rules refuse.`;
  return [
    { text: `${view.accuracyCaption} ${key}` },
    ...grids.flatMap((grid) => gridBlocks(grid, isWide)),
  ];
}

function blastBlocks(view: ComparisonView, isWide: boolean): Block[] {
  if (view.distances.length === 0) return [{ text: "None of these rulesets has this grenade." }];
  const distances = view.distances.map(({ amount }) => formatNumber(amount));
  const grids = HARMS.map((kind) =>
    gridOf(
      kind,
      view,
      distances,
      ({ blast }) => blast,
      (harm) => percent(harm[kind]),
    ),
  );
  return [
    { text: `${view.blastCaption} Distances are in ${view.unit}.` },
    ...grids.flatMap((grid) => gridBlocks(grid, isWide)),
  ];
}

function howItPlays({ entry, name }: Contender, { results, cell }: Comparison): Item {
  const { label, ruleset, scale } = entry;
  const isFirst = results.find((other) => other.ruleset.id === ruleset.id) === entry;
  const summary = isFirst && ruleset.summary ? ` ${ruleset.summary}` : "";
  const size = `One cell (${cell.amount} ${cell.unit}) is ${scale}.`;
  return {
    text: `${name}: ${ruleset.title}.${summary} ${size}`,
    aside: name === label ? undefined : label,
  };
}

function awardBlocks({ awards }: ComparisonView, isWide = false): Block[] {
  const rows = awards.map(({ name, winners, because }) => [
    name,
    `${winners.map((winner) => winner.name).join(", ")} (${because})`,
  ]);
  if (rows.length === 0) return [];
  const list = rows.map((row) => ({ text: row.join(": ") }));
  return [{ heading: "Which to pick" }, isWide ? { list } : { rows, align: "l" }];
}
