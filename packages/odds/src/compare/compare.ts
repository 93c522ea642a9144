import { formatNumber, LobberError, type Point, type Ruleset, type Scene } from "@lobber/core";
import { type CheckedScene, checkScene } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { rulesOf } from "@lobber/core/plugins";
import { assumptionsOf, blaming } from "@lobber/core/runner";
import { withAnyAim } from "../aim.js";
import { Job } from "../job.js";
import { ODDS_VERSION, tidied } from "../report.js";
import { everyoneIn, firstThrow } from "./cast.js";
import { OpenGround } from "./open-ground.js";
import { type ThisThrow, thisThrow } from "./this-throw.js";
import type {
  AccuracyRow,
  BlastRow,
  CompareOptions,
  Comparison,
  ComparisonEntry,
  Variant,
} from "./types.js";
import { asVariants, staged } from "./variants.js";

// In cells, and wide apart at the far end, since the games work at very different ranges.
const RANGES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30];
const DISTANCES = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15];

/**
 * Sets rulesets side by side on one scene: this throw, accuracy by range, and blast by distance. A
 * ruleset that refuses the throw, or that fails, is a row, and the others still finish.
 */
export async function compare(
  scene: Scene,
  rulesets: readonly (Ruleset | Variant)[],
  options: CompareOptions = {},
): Promise<Comparison> {
  const { bestAim, target } = options;
  const job = new Job(options);
  const variants = asVariants(rulesets);
  const plain = checkScene(bestAim ? withAnyAim(scene) : scene, {
    rulesets: variants.map(({ ruleset }) => ruleset),
  });
  const { board } = plain.layout;
  const { thrower } = firstThrow(plain);

  const results: ComparisonEntry[] = [];
  for (const [index, variant] of variants.entries()) {
    job.pace.begin(`Comparing ${variant.label}`, index, variants.length);
    results.push(await entryFor(variant, plain, options, job));
  }
  job.pace.finish();
  return {
    version: ODDS_VERSION,
    cell: { amount: board.cell.amount, unit: board.cell.unit },
    ...(thrower && { thrower: { id: thrower.id, team: thrower.team } }),
    figures: everyoneIn(plain).map(({ id, team }) => ({ id, team })),
    ...(target && { target }),
    ranges: RANGES,
    distances: DISTANCES,
    results,
  };
}

async function entryFor(
  variant: Variant,
  plain: CheckedScene,
  { bestAim = false, target, ground: ownGround }: CompareOptions,
  job: Job,
): Promise<ComparisonEntry> {
  const { label, ruleset } = variant;
  const { id, version, title, summary } = ruleset.meta;
  const { cell } = plain.layout.board;
  const blank = {
    label,
    ruleset: { id, version, title, ...(summary ? { summary } : {}) },
    scale: `${formatNumber(cell.amount)} ${cell.unit}`,
    accuracy: [],
    blast: [],
    assumptions: [],
  };
  const stage = staged(plain, variant, ownGround);
  if ("failed" in stage) return { ...blank, ...stage };
  const { checked, cellsIn } = stage;
  const { board } = checked.layout;
  // How many of the comparison's cells make one of this ruleset's.
  const ratio = board.cell.feet / cell.feet;
  const ownCells = (cells: number): number =>
    cellsIn && ratio !== 1 ? cellsIn(`${cells * cell.amount} ${cell.unit}`) : cells;
  try {
    const { options } = rulesOf(ruleset, own(checked.scene.rules, id));
    const scale = ratio === 1 && blaming(ruleset, "scale", () => ruleset.scale?.(board, options));
    const ground = new OpenGround(checked, ruleset, job);
    const thrown = await thisThrow(checked, ruleset, bestAim, job);
    const accuracy: AccuracyRow[] = [];
    const blast: BlastRow[] = [];
    for (const range of RANGES) {
      const row = await ground.accuracyAt(ownCells(range));
      if (row) accuracy.push({ ...row, range, meanMiss: tidied(row.meanMiss * ratio) });
    }
    for (const distance of DISTANCES) {
      const row = await ground.blastAt(ownCells(distance), target);
      if (row) blast.push({ ...row, distance });
    }
    const assumed = new Set([
      ...ground.assumed,
      ...(thrown.odds?.assumptions ?? []).map((assumption) => assumption.id),
    ]);
    const { refused } = thrown;
    const longest = refused && refused.code !== "other-ruleset" ? ground.longest() : undefined;
    return {
      ...blank,
      scale: String(scale || blank.scale),
      ...rescaled(thrown, ratio),
      ...(refused &&
        longest && { refused: { ...refused, longest: Math.floor(tidied(longest * ratio)) } }),
      accuracy,
      blast,
      assumptions: assumptionsOf({ ruleset, options }, assumed),
    };
  } catch (error) {
    if (!(error instanceof LobberError) || error.kind !== "fault") throw error;
    return { ...blank, failed: { code: error.code, message: error.message } };
  }
}

/** A throw on a ruleset's own ground, with its points in the comparison's cells. */
function rescaled(thrown: ThisThrow, ratio: number): ThisThrow {
  const { odds, at } = thrown;
  if (odds === undefined || ratio === 1) return thrown;
  const scaled = ([x, y]: Point): Point => [tidied(x * ratio), tidied(y * ratio)];
  const detonations = odds.detonations.map((each) => ({ ...each, at: scaled(each.at) }));
  return { ...thrown, ...(at && { at: scaled(at) }), odds: { ...odds, detonations } };
}
