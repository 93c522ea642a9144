import { formatNumber, isOut, LobberError, type Ruleset, type Scene } from "@lobber/core";
import {
  assumptionsOf,
  bind,
  blaming,
  type CheckedScene,
  castOf,
  checkScene,
  type Game,
  overlay,
  own,
  readPart,
  rulesOf,
} from "@lobber/core/internal";
import { Job } from "../job.js";
import { defaultTrials, friendlyRisk, oddsOf } from "../odds.js";
import { ODDS_VERSION, tidied } from "../report.js";
import { sample } from "../sample.js";
import type { Odds, OddsOptions } from "../types.js";
import { firstThrow } from "./first-throw.js";
import { OpenGround } from "./open-ground.js";
import type { AccuracyRow, BlastRow, Comparison, ComparisonEntry, Variant } from "./types.js";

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
  options: OddsOptions = {},
): Promise<Comparison> {
  const job = new Job(options);
  const variants = rulesets.map(
    (entry): Variant => ("ruleset" in entry ? entry : { label: entry.meta.id, ruleset: entry }),
  );
  const plain = checkScene(scene, { rulesets: variants.map(({ ruleset }) => ruleset) });
  const { board } = plain.layout;
  const { thrower } = firstThrow(plain);

  const results: ComparisonEntry[] = [];
  for (const [index, variant] of variants.entries()) {
    job.pace.begin(`Comparing ${variant.label}`, index, variants.length);
    results.push(await entryFor(variant, underVariant(plain, variant), thrower?.team, job));
  }
  job.pace.finish();
  return {
    version: ODDS_VERSION,
    cell: { amount: board.cell.amount, unit: board.cell.unit },
    ...(thrower && { thrower: { id: thrower.id, team: thrower.team } }),
    ranges: RANGES,
    distances: DISTANCES,
    results,
  };
}

function underVariant(checked: CheckedScene, { ruleset, options }: Variant): CheckedScene {
  if (options === undefined) return checked;
  const { scene } = checked;
  const { id } = ruleset.meta;
  const laidOver = overlay(own(scene.rules, id), readPart(ruleset, "options", options, []).written);
  return checkScene(
    { ...scene, rules: { ...scene.rules, [id]: laidOver } },
    { rulesets: [ruleset] },
  );
}

type ThisThrow = Pick<ComparisonEntry, "odds" | "refused" | "enemies" | "friendlyRisk" | "rolls">;

async function entryFor(
  { label, ruleset }: Variant,
  checked: CheckedScene,
  team: string | undefined,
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
    const thisThrow = await throwUnder(checked, ruleset, ground, team, job);
    const accuracy: AccuracyRow[] = [];
    const blast: BlastRow[] = [];
    for (const range of RANGES) accuracy.push(...listed(await ground.accuracyAt(range)));
    for (const distance of DISTANCES) blast.push(...listed(await ground.blastAt(distance)));
    const assumed = new Set([
      ...ground.assumed,
      ...(thisThrow.odds?.assumptions ?? []).map((assumption) => assumption.id),
    ]);
    return {
      ...heading,
      scale,
      ...thisThrow,
      accuracy,
      blast,
      assumptions: assumptionsOf(ruleset, assumed),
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

async function throwUnder(
  checked: CheckedScene,
  ruleset: Ruleset,
  ground: OpenGround,
  team: string | undefined,
  job: Job,
): Promise<ThisThrow> {
  try {
    const game = bind(checked, ruleset);
    const odds = await oddsOf(game, job, job.trials);
    // A fixed seed keeps an exact comparison the same from run to run.
    const { rolls } = await sample(
      game,
      Math.max(100, defaultTrials(game) / 10),
      "rolls",
      job.pace,
    );
    return {
      odds,
      enemies: enemiesIn(game, odds, team),
      friendlyRisk: friendlyRisk(game, odds, team),
      rolls: Math.round(rolls * 10) / 10,
    };
  } catch (error) {
    if (
      !(error instanceof LobberError) ||
      (error.kind !== "refusal" && error.code !== "other-ruleset")
    )
      throw error;
    const longest = error.kind === "refusal" ? ground.longest() : undefined;
    return {
      refused: {
        code: error.code,
        message: error.message,
        ...(longest === undefined ? {} : { longest }),
      },
    };
  }
}

/** Those who are out already are no credit to this throw. */
function enemiesIn(
  game: Game,
  { figures }: Odds,
  team: string | undefined,
): NonNullable<ComparisonEntry["enemies"]> {
  const standing = castOf(game).filter(
    (figure) => figure.team !== team && !isOut(figure.state.outcome),
  );
  const putOut = standing.reduce((sum, { id }) => sum + (own(figures, id)?.out ?? 0), 0);
  return { standing: standing.length, putOut: tidied(putOut) };
}
