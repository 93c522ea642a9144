import { isOut, type Ruleset, type Scene } from "@lobber/core";
import { own } from "@lobber/core/json";
import {
  assumptionsOf,
  excuseFor,
  type Game,
  isPending,
  prepare,
  requireAction,
} from "@lobber/core/runner";
import { NotExact } from "./budget.js";
import { soleGrenade } from "./detonations.js";
import { ExactOdds } from "./exact.js";
import { Job } from "./job.js";
import { needsOf } from "./needs.js";
import { ODDS_VERSION, report, tidied } from "./report.js";
import { sample } from "./sample.js";
import type { Tally } from "./tally.js";
import type { Method, Odds, OddsOptions } from "./types.js";

/**
 * Where the grenade lands and what each figure suffers. A single throw is exact; a sequence, or a
 * throw that is over budget, is sampled, and says so.
 */
export async function odds(
  scene: Scene,
  ruleset: Ruleset,
  options: OddsOptions = {},
): Promise<Odds> {
  const job = new Job(options);
  job.pace.begin(`Odds under ${ruleset.meta.title}`);
  const result = await oddsOf(prepare(scene, ruleset), job, job.trials);
  job.pace.finish();
  return result;
}

/** `want` is how much of exact odds to work out: landings alone are cheaper. */
export async function oddsOf(
  game: Game,
  job: Job,
  askedTrials: number | undefined,
  want: "tally" | "landings" = "tally",
): Promise<Odds> {
  requireAction(game);
  const { ruleset } = game.rules;
  const needs = want === "tally" ? needsOf(game) : undefined;
  const finish = (method: Method, tally: Tally, assumed: ReadonlySet<string>): Odds => ({
    version: ODDS_VERSION,
    ruleset: { id: ruleset.meta.id, version: ruleset.meta.version },
    ...method,
    ...(needs && { needs }),
    ...report(game, tally, method.trials),
    assumptions: assumptionsOf(game.rules, assumed),
  });

  if (soleGrenade(game) && askedTrials === undefined) {
    const exact = new ExactOdds(game.rules, job.cache, job.pace);
    try {
      return finish({ method: "exact" }, await exact[want](game), exact.assumed);
    } catch (error) {
      if (!(error instanceof NotExact)) throw error;
    }
  }
  if (askedTrials === undefined && isIdle(game)) {
    const { tally, assumed } = await sample(game, 1, "no dice", job.pace);
    return finish({ method: "exact" }, tally, assumed);
  }
  const trials = askedTrials ?? defaultTrials(game);
  const { tally, assumed } = await sample(game, trials, job.seed, job.pace);
  return finish(
    { method: "sampled", trials, seed: job.seed, sampledBecause: whySampled(game, askedTrials) },
    tally,
    assumed,
  );
}

/** Whether nothing at all will happen, since whoever would act is out of the fight. */
function isIdle({ rules, world, actions }: Game): boolean {
  return (
    !isPending(world) && actions.every((action) => excuseFor(rules, world, action) !== undefined)
  );
}

export function whySampled(
  game: Game,
  askedTrials: number | undefined,
): NonNullable<Method["sampledBecause"]> {
  if (askedTrials !== undefined) return "asked";
  return soleGrenade(game) ? "budget" : "sequence";
}

/** Enough for ±0.7% on a short fight, and fewer for a long or crowded one, so that it takes seconds. */
function defaultTrials({ actions, world }: Game): number {
  const work = Math.max(1, actions.length) * (world.figures.length + 3);
  return Math.max(500, Math.min(20_000, Math.round(6_000 / work) * 100));
}

/** The chance that a team has more of its figures out afterwards than it has now. */
export function friendlyRisk({ world }: Game, { teams }: Odds, team: string | undefined): number {
  const already = world.figures.filter(
    (figure) => figure.team === team && isOut(figure.state.outcome),
  ).length;
  const out = team === undefined ? [] : (own(teams, team)?.out ?? []);
  return tidied(out.slice(already + 1).reduce((sum, p) => sum + p, 0));
}
