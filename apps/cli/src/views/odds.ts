import {
  distance,
  formatCount,
  formatNumber,
  formatPoint,
  OUTCOMES,
  type Point,
} from "@lobber/core";
import { grouped } from "@lobber/core/files";
import type { Layout } from "@lobber/core/geometry";
import { own } from "@lobber/core/json";
import type { FigureOdds, Interval, Method, Odds } from "@lobber/odds";
import { placesInWords } from "@lobber/quick";
import { countsDamage, hurt, percent } from "@lobber/render/views";
import type { Mark } from "../map/canvas.js";
import { heatMap } from "../map/heat-map.js";
import { lettered, lettersFor } from "../map/letters.js";
import type { Block, Page, Row } from "../page/page.js";
import { assumptionBlocks } from "./assumptions.js";
import { gridBlocks } from "./grid.js";
import { bar } from "./numbers.js";
import { describeOrder, inOrder, type Setting, titleOf } from "./scene.js";

const BAR = 20;
const LISTED_SPOTS = 4;
const SHADES: readonly (readonly [least: number, Mark])[] = [
  [0.25, { text: "█", tone: "yellow", means: "25% or more" }],
  [0.05, { text: "▓", tone: "yellow", means: "5% or more" }],
  [0.01, { text: "▒", tone: "yellow", means: "1% or more" }],
  [0, { text: "░", tone: "yellow", means: "under 1%" }],
];
const WHY_SAMPLED = {
  asked: "as asked",
  sequence: "since this is a sequence",
  budget: "since exact odds would take too long",
} as const;

const CHANCE = ["chance", "", "95% from", "", "to"];

export function describeMethod(odds: Method): string {
  const { method, trials = 0, seed, sampledBecause, neglected } = odds;
  if (method === "exact" && neglected)
    return `These odds are exact, but for very long runs of dice, whose chance is ${neglected.toExponential(1)} in all.`;
  if (method === "exact") return "These odds are exact.";
  const why = WHY_SAMPLED[sampledBecause ?? "asked"];
  return `Sampled from ${grouped(trials)} trials, ${why}. Seed: ${seed}`;
}

export function warningBlocks(warnings: readonly string[]): Block[] {
  return warnings.map((warning) => ({ text: `Warning: ${warning}`, tone: "yellow" }));
}

/** The roll to make, and its working. */
function needsBlocks({ needs }: Odds): Block[] {
  if (needs === undefined) return [];
  const { text, label, working } = needs;
  return [{ heading: text }, { text: working ?? label, tone: "dim" }];
}

export function briefOdds(odds: Odds, { checked }: Setting): Page {
  const { method, needs, onTarget, figures, assumptions } = odds;
  const about = (p: number): string => `${method === "sampled" ? "about " : ""}${percent(p)}`;
  const lines = [
    `${needs ? `${needs.text}. ` : ""}It is on target ${about(onTarget)} of the time.`,
    ...odds.warnings,
    ...inOrder(figures, checked.layout).map(
      ([id, figure]) => `${id}: ${about(figure.out)} put out, ${about(hurt(figure))} hurt`,
    ),
    ...(assumptions.length > 0 ? [`(${formatCount(assumptions.length, "assumed rule")})`] : []),
  ];
  return [{ outline: lines.map((text, i) => ({ text, tone: i === 0 ? "bold" : undefined })) }];
}

export function oddsPage(odds: Odds, setting: Setting): Page {
  const { ruleset, checked, isOpenGround } = setting;
  const { scene, layout } = checked;
  const figures = inOrder(odds.figures, layout);
  const letters = lettersFor(isOpenGround ? [] : figures.map(([id]) => id));
  const skipped = odds.skipped.map(({ action, p, message }) => ({
    text: `Action ${action}, ${percent(p, 1)} of the time: ${message}`,
  }));
  return [
    ...titleOf(ruleset, scene),
    ...needsBlocks(odds),
    { text: `${describeOrder(layout, isOpenGround)} ${describeMethod(odds)}` },
    ...(odds.method === "sampled"
      ? [{ text: "After each bar is its 95% interval.", tone: "dim" as const }]
      : []),
    ...warningBlocks(odds.warnings),
    ...landingBlocks(odds, setting, letters),
    ...figureBlocks(figures, letters),
    ...teamBlocks(odds),
    ...wallBlocks(odds, layout),
    ...(skipped.length > 0 ? [{ heading: "Skipped" }, { list: skipped }] : []),
    ...assumptionBlocks(odds.assumptions, ruleset.meta.id),
  ];
}

function chanceCells(p: number, interval: Interval | undefined): Row {
  const range = interval ? [percent(interval[0], 1), "to", percent(interval[1], 1)] : [];
  return [percent(p, 1), bar(p, BAR), ...range.map((text) => ({ text, tone: "dim" as const }))];
}

function landingBlocks(
  { detonations }: Odds,
  { ruleset, checked: { scene, layout }, isOpenGround }: Setting,
  letters: ReadonlyMap<string, string>,
): Block[] {
  if (detonations.length === 0) return [];
  const aim = aimOf(layout);
  const inWords = placesInWords(ruleset, scene);
  const isSequence = detonations.reduce((sum, { p }) => sum + p, 0) > 1 + 1e-6;
  const rest = detonations.slice(LISTED_SPOTS);
  const cells = (p: number, interval?: Interval): Row =>
    isSequence ? [formatNumber(p), bar(p, BAR)] : chanceCells(p, interval);
  const rows = detonations.slice(0, LISTED_SPOTS).map(({ at, elevation, p, interval }): Row => {
    const isAim = aim !== undefined && distance(aim, at) < 1e-5;
    const place =
      isOpenGround && aim
        ? inWords.offTarget([0, 0], aim, at)
        : `${formatPoint(at)}${isAim ? ", the aim point" : ""}`;
    const height = elevation && `, ${inWords.length(elevation)} ${elevation > 0 ? "up" : "down"}`;
    return [`${place}${height || ""}`, ...cells(p, interval)];
  });
  if (rest.length > 0)
    rows.push([
      formatCount(rest.length, "other spot"),
      ...cells(rest.reduce((sum, { p }) => sum + p, 0)),
    ]);
  const heading = isSequence ? "Where they go off (grenades, on average)" : "Where it goes off";
  const table = [{ heading }, { names: ["spot", ...CHANCE], rows, align: "lrlr" }];
  if (isOpenGround) return table;
  const picture = heatMap(layout, letters, {
    values: detonations.map(({ at, p }) => ({ at, value: p })),
    merge: (a, b) => a + b,
    markFor: (p) => SHADES.find(([least]) => p >= least)?.[1],
    needed: detonations.filter(({ p }, i) => i === 0 || p >= 0.01).map(({ at }) => at),
    star: aim && { at: aim, means: "aim point" },
    mostRows: 15,
  });
  return [...table, { picture }];
}

/** The aim point, if the scene is one throw. */
function aimOf({ actions: [action, ...more], figures }: Layout): Point | undefined {
  if (action?.type !== "throw" || more.length > 0) return undefined;
  const { at } = action.throw;
  return typeof at === "string" ? figures.find(({ id }) => id === at)?.at : at;
}

/** Each figure's chance of being put out, then of each outcome and condition. */
export function figureBlocks(
  figures: readonly (readonly [string, FigureOdds])[],
  letters: ReadonlyMap<string, string>,
): Block[] {
  if (figures.length === 0) return [];
  const chance = (p: number): Row[number] => (p === 0 ? { text: "-", tone: "dim" } : percent(p, 1));
  const hasDamage = countsDamage({ figures: Object.fromEntries(figures) });
  return [
    { heading: "Put out of the fight (down or dead)" },
    {
      rows: figures.map(([id, { team, out, intervals }]) => [
        lettered(id, letters),
        { text: team === id ? "" : team, tone: "dim" },
        ...chanceCells(out, intervals?.out),
      ]),
      names: ["figure", "team", ...CHANCE],
      align: "llrlr",
    },
    { heading: "Outcomes" },
    {
      head: ["", ...OUTCOMES, ...(hasDamage ? ["mean damage"] : [])],
      rows: figures.map(([id, { outcome, damage }]) => [
        lettered(id, letters),
        ...OUTCOMES.map((name) => chance(outcome[name])),
        ...(hasDamage ? [damage.mean.toFixed(2)] : []),
      ]),
      align: "lr",
    },
    ...conditionBlocks(figures, letters),
  ];
}

/** Lying prone is no condition, but it is listed with them. */
function conditionBlocks(
  figures: readonly (readonly [string, FigureOdds])[],
  letters: ReadonlyMap<string, string>,
): Block[] {
  const touched = figures
    .map(([id, { conditions, prone }]) => ({
      id,
      chances: { ...conditions, ...(prone ? { prone } : {}) },
    }))
    .filter(({ chances }) => Object.keys(chances).length > 0);
  if (touched.length === 0) return [];
  const columns = [...new Set(touched.flatMap(({ chances }) => Object.keys(chances)))];
  const cellAt = (row: number, column: number): string | undefined => {
    const p = own<number>(touched[row]?.chances, columns[column] as string);
    return p === undefined ? undefined : percent(p, 1);
  };
  const rows = touched.map(({ id }) => lettered(id, letters));
  return [{ heading: "Conditions" }, ...gridBlocks({ corner: "", rows, columns, cellAt }, false)];
}

function wallBlocks({ walls }: Odds, layout: Layout): Block[] {
  const rows = walls.map(({ wall, id, kind, broken }): Row => {
    const laid = layout.board.walls[wall];
    const place = laid ? `${formatPoint(laid.from)} to ${formatPoint(laid.to)}` : `${wall + 1}`;
    return [id === kind ? id : `${id ?? place} (${kind})`, ...chanceCells(broken, undefined)];
  });
  if (rows.length === 0) return [];
  return [{ heading: "What the blast breaks" }, { names: ["wall", "chance"], rows, align: "lrl" }];
}

function teamBlocks({ teams }: Odds): Block[] {
  const rows = Object.entries(teams)
    .filter(([, { out }]) => out.length > 2 && out.slice(1).some(Boolean))
    .flatMap(([team, { out, intervals }]) =>
      out
        .map((p, count) => ({ p, count }))
        .filter(({ p }) => p >= 0.0005)
        .map(
          ({ p, count }, i): Row => [
            i === 0 ? team : "",
            `${count}`,
            `of ${out.length - 1}`,
            ...chanceCells(p, intervals?.[count]),
          ],
        ),
    );
  if (rows.length === 0) return [];
  return [
    { heading: "How many of a team are put out" },
    { names: ["team", "put out", "of", ...CHANCE], rows, align: "lrlrlr" },
  ];
}
