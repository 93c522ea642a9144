import { LobberError, type Ruleset, type Scene } from "@lobber/core";
import {
  badInput,
  type CheckedScene,
  checkScene,
  grouped,
  quote,
  suggest,
  suggestionIn,
} from "@lobber/core/files";
import { prepare } from "@lobber/core/runner";
import { enemiesOf, everyoneIn, firstThrow } from "../compare/cast.js";
import type { Variant } from "../compare/types.js";
import { asVariants, staged } from "../compare/variants.js";
import { Job } from "../job.js";
import { friendlyRisk, oddsOf } from "../odds.js";
import { ODDS_VERSION } from "../report.js";
import { meanOver } from "./mean-over.js";
import { setterFor } from "./setters.js";
import type { Goal, Sweep, SweepOptions, SweepRow, Varied } from "./types.js";
import { checkRowCount } from "./values.js";

/**
 * The odds as one or two values vary, under each ruleset. A value that is refused is a row. The
 * rows share one cache, and one seed if they are sampled.
 */
export async function sweep(
  scene: Scene,
  rulesets: readonly (Ruleset | Variant)[],
  options: SweepOptions,
): Promise<Sweep> {
  const { vary, goal } = options;
  const job = new Job(options);
  const variants = asVariants(rulesets);
  const count = countRows(vary, variants.length);
  const distinct = [...new Set(variants.map(({ ruleset }) => ruleset))];
  const checked = checkScene(scene, { rulesets: distinct });
  const setters = vary.map(({ path }) => {
    try {
      return setterFor(path, checked, distinct);
    } catch (error) {
      throw error instanceof LobberError ? cannotVary(path, error) : error;
    }
  });
  const watched = goal ? figuresOf(goal, checked) : watchedByDefault(checked);
  const team = firstThrow(checked).thrower?.team;
  const starts = variants.map((each) => ({ ...each, ...staged(checked, each, options.ground) }));

  const rows: SweepRow[] = [];
  for (const values of combinations(vary))
    for (const start of starts) {
      const { label, ruleset } = start;
      if ("failed" in start) {
        rows.push({ values, label, failed: start.failed });
        continue;
      }
      job.pace.begin(`Row ${grouped(rows.length + 1)} of ${grouped(count)}`, rows.length, count);
      if (job.pace.isDue) await job.pace.breathe(0);
      try {
        const changed = setters.reduce(
          (last, set, i) => set(last, values[i], start),
          start.checked.scene,
        );
        const game = prepare(changed, ruleset);
        const odds = await oddsOf(game, job, job.trials);
        rows.push({ values, label, odds, friendlyRisk: friendlyRisk(game, odds, team) });
      } catch (error) {
        // A signal's reason may be a LobberError too.
        options.signal?.throwIfAborted();
        if (!(error instanceof LobberError) || error.code === "no-throw") throw error;
        // No other value would mend a misspelt key.
        if (error.code === "unknown-key")
          throw cannotVary(vary.map(({ path }) => path).join(" and "), error);
        const problem = { code: error.code, message: error.message };
        rows.push({ values, label, [error.kind === "fault" ? "failed" : "refused"]: problem });
      }
    }
  job.pace.finish();
  return {
    version: ODDS_VERSION,
    vary: vary.map(({ path }) => path),
    labels: variants.map(({ label }) => label),
    watched,
    rows,
    ...(goal && { wanted: { who: goal.who, p: goal.p }, ...nearest(rows, watched, goal.p) }),
  };
}

const WHOSE_KEY =
  "a scene has no such key. Write a stat as thrower.KEY or target.KEY, a declaration as with.KEY, and an option as rules.ID.KEY";

function cannotVary(path: string, { kind, code, message, path: at }: LobberError): LobberError {
  const isBareWord = code === "unknown-key" && at?.length === 1 && !suggestionIn(message);
  return new LobberError(kind, code, `cannot vary ${path}: ${isBareWord ? WHOSE_KEY : message}`);
}

function countRows(vary: readonly Varied[], rulesets: number): number {
  if (vary.length < 1 || vary.length > 2)
    throw badInput("usage", `a sweep varies one value or two, not ${vary.length}`);
  if (vary[0]?.path === vary[1]?.path)
    throw badInput("usage", `${vary[0]?.path} is varied twice; give all its values at once`);
  const count = vary.reduce((product, { values }) => product * values.length, rulesets);
  if (count === 0) throw badInput("usage", "a sweep needs a ruleset, and a value for each path");
  checkRowCount(count);
  return count;
}

function combinations(vary: readonly Varied[]): unknown[][] {
  return vary.reduce<unknown[][]>(
    (starts, { values }) => starts.flatMap((start) => values.map((value) => [...start, value])),
    [[]],
  );
}

function watchedByDefault(checked: CheckedScene): string[] {
  const enemies = enemiesOf(checked);
  return (enemies.length > 0 ? enemies : everyoneIn(checked)).map(({ id }) => id);
}

function figuresOf({ who, p }: Goal, checked: CheckedScene): string[] {
  if (!(p >= 0 && p <= 1))
    throw badInput("bad-value", `a goal must be a chance from 0 to 1, not ${quote(p)}`);
  const cast = everyoneIn(checked);
  if (cast.some(({ id }) => id === who)) return [who];
  const members = cast.filter(({ team }) => team === who).map(({ id }) => id);
  if (members.length > 0) return members;
  const known = [...new Set(cast.flatMap(({ id, team }) => [id, team]))];
  throw badInput(
    "unknown-id",
    `the goal names no figure or team: ${quote(who)}. ${suggest(who, known)}`,
  );
}

/** The first of the rows that come nearest. */
function nearest(rows: SweepRow[], watched: string[], wanted: number): Pick<Sweep, "goal"> {
  let goal: Sweep["goal"];
  rows.forEach(({ odds }, row) => {
    if (odds === undefined) return;
    const p = meanOver(odds, watched, ({ out }) => out);
    if (!goal || Math.abs(p - wanted) < Math.abs(goal.p - wanted) - 1e-10) goal = { row, p };
  });
  return goal ? { goal } : {};
}
