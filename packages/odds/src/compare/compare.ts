import { formatNumber, LobberError, type Ruleset, type Scene } from "@lobber/core";
import { type CheckedScene, checkScene } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { rulesOf } from "@lobber/core/plugins";
import { assumptionsOf, blaming } from "@lobber/core/runner";
import { withAnyAim } from "../aim.js";
import { Job } from "../job.js";
import { ODDS_VERSION } from "../report.js";
import { everyoneIn, firstThrow } from "./cast.js";
import { OpenGround } from "./open-ground.js";
import { thisThrow } from "./this-throw.js";
import type {
  AccuracyRow,
  BlastRow,
  CompareOptions,
  Comparison,
  ComparisonEntry,
  Variant,
} from "./types.js";
import { asVariants, underVariant } from "./variants.js";

// In cells, and wide apart at the far end, since the games work at very different ranges.
const RANGES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30];
const DISTANCES = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15];

/**
 * Sets rulesets side by side on one scene: this throw, accuracy by range, and blast by distance. A
 * ruleset that refuses the throw, or whose code fails, is a row, and the others still finish.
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
    results.push(await entryFor(variant, underVariant(plain, variant), options, job));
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
  { label, ruleset }: Variant,
  checked: CheckedScene,
  { bestAim = false, target }: CompareOptions,
  job: Job,
): Promise<ComparisonEntry> {
  const { id, version, title, summary } = ruleset.meta;
  const { board } = checked.layout;
  const heading = {
    label,
    ruleset: { id, version, title, ...(summary ? { summary } : {}) },
    scale: `${formatNumber(board.cell.amount)} ${board.cell.unit}`,
  };
  try {
    const { options } = rulesOf(ruleset, own(checked.scene.rules, id));
    const scale = blaming(ruleset, "scale", () =>
      String(ruleset.scale?.(board, options) ?? heading.scale),
    );
    const ground = new OpenGround(checked, ruleset, job);
    const thrown = await thisThrow(checked, ruleset, bestAim, job).catch((error) => ({
      odds: undefined,
      refused: refusalIn(error, ground),
    }));
    const accuracy: AccuracyRow[] = [];
    const blast: BlastRow[] = [];
    for (const range of RANGES) accuracy.push(...listed(await ground.accuracyAt(range)));
    for (const cells of DISTANCES) blast.push(...listed(await ground.blastAt(cells, target)));
    const assumed = new Set([
      ...ground.assumed,
      ...(thrown.odds?.assumptions ?? []).map((assumption) => assumption.id),
    ]);
    return {
      ...heading,
      scale,
      ...(thrown.odds ? thrown : { refused: thrown.refused }),
      accuracy,
      blast,
      assumptions: assumptionsOf({ ruleset, options }, assumed),
    };
  } catch (error) {
    if (!(error instanceof LobberError) || error.kind !== "fault") throw error;
    return {
      ...heading,
      failed: { code: error.code, message: error.message },
      accuracy: [],
      blast: [],
      assumptions: [],
    };
  }
}

const listed = <V>(row: V | undefined): V[] => (row === undefined ? [] : [row]);

/** Any other error is raised again. */
function refusalIn(error: unknown, ground: OpenGround): NonNullable<ComparisonEntry["refused"]> {
  if (!(error instanceof LobberError)) throw error;
  const { kind, code, message } = error;
  if (kind !== "refusal" && code !== "other-ruleset") throw error;
  const longest = kind === "refusal" ? ground.longest() : undefined;
  return { code, message, ...(longest === undefined ? {} : { longest }) };
}
