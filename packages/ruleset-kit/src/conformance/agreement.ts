import { formatPoint, OUTCOMES, type Ruleset } from "@lobber/core";
import { prepare } from "@lobber/core/internal";
import { type Odds, OddsCache, odds } from "@lobber/odds";
import { type Findings, messageOf } from "./findings.js";
import type { PlayedTrial } from "./plays.js";
import { describeTrial, sceneOf } from "./trials.js";
import { escapeFrom, goesRoundWalls } from "./walls.js";

const MOST_SAMPLES = 2000;
/** In calls of stages. A play with a lasting cloud takes a thousand, so it is sampled less. */
const MOST_WORK = 100_000;
const MOST_TRIALS = 30;

/**
 * By Chernoff's bound, a right ruleset passes this in one comparison with a chance under 2e⁻²⁵.
 * A whole check makes some ten thousand, so false alarms are rarer than one in a million.
 */
const MOST_SURPRISE = 25;

/** Whether a share seen in `samples` tries is too far from the chance `p` to be luck. */
export function isImplausible(p: number, seen: number, samples: number): boolean {
  const term = (a: number, b: number): number => (a < 1e-9 ? 0 : a * Math.log(a / Math.max(0, b)));
  return samples * (term(seen, p) + term(1 - seen, 1 - p)) > MOST_SURPRISE;
}

/** One trial for each grenade and delivery, then an even spread of the rest. */
export function worthSampling(accepted: readonly PlayedTrial[]): PlayedTrial[] {
  const single = accepted.filter(({ twice, delivery }) => !twice && delivery !== "placed");
  const firsts = new Map(single.toReversed().map((t) => [`${t.delivery} ${t.grenade}`, t]));
  const stride = Math.ceil(single.length / Math.max(10, MOST_TRIALS - firsts.size));
  return [...new Set([...firsts.values(), ...single.filter((_, i) => i % stride === 0)])];
}

/** Compares exact odds with sampling, trial by trial. */
export class Agreement {
  // Shared, as it is in `aim` and `compare`, so that what is wrongly remembered shows.
  private readonly cache = new OddsCache();
  /** Once a throw is over budget, the rest would each spend as long to learn the same. */
  isOverBudget = false;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly findings: Findings,
    private readonly signal: AbortSignal | undefined,
  ) {}

  async try(trial: PlayedTrial): Promise<void> {
    const { ruleset, findings, signal, cache } = this;
    const scene = sceneOf(trial, ruleset.meta.id);
    const where = describeTrial(trial);
    try {
      const exact = await odds(scene, ruleset, { seed: "exact", signal, cache });
      findings.haveMade("odds");
      this.isOverBudget = exact.method !== "exact";
      if (this.isOverBudget) return;
      const trials = Math.min(MOST_SAMPLES, Math.ceil(MOST_WORK / trial.work));
      const sampled = await odds(scene, ruleset, { seed: where, signal, trials });
      findings.add("odds", disagreement(exact, sampled, trials), where);
      // Exact odds list every landing, however rare.
      const { room } = trial.ground;
      if (room && !goesRoundWalls(prepare(scene, ruleset)))
        findings.add("walls", escapeFrom(room, exact.detonations), where);
    } catch (error) {
      signal?.throwIfAborted();
      findings.add("stages", messageOf(error), where);
    }
  }
}

function disagreement(exact: Odds, sampled: Odds, samples: number): string | undefined {
  const [expected, seen] = [chancesIn(exact, exact), chancesIn(sampled, exact)];
  for (const what of new Set([...expected.keys(), ...seen.keys()])) {
    const [p, share] = [expected.get(what) ?? 0, seen.get(what) ?? 0];
    if (isImplausible(p, share, samples))
      return `the chance that ${what} is ${percent(p)} by exact odds, but ${percent(share)} in ${samples} plays. Look for a block that reads more than its arguments`;
  }
  return undefined;
}

function percent(p: number): string {
  return `${Number((100 * p).toPrecision(3))}%`;
}

/** Every chance in some odds, by what it is the chance of. */
function chancesIn({ detonations, figures, teams }: Odds, exact: Odds): Map<string, number> {
  const chances = new Map<string, number>();
  const add = (what: string, p: number): void => {
    chances.set(what, (chances.get(what) ?? 0) + p);
  };
  for (const { at, p } of detonations) add(`it goes off at ${formatPoint(at)}`, p);
  for (const [id, { outcome, conditions, damage }] of Object.entries(figures)) {
    const who = `the figure "${id}"`;
    for (const name of OUTCOMES) add(`${who} is ${name}`, outcome[name]);
    for (const [name, p] of Object.entries(conditions)) add(`${who} has the condition ${name}`, p);
    const mean = exact.figures[id]?.damage.mean ?? 0;
    for (const [amount, p] of Object.entries(damage.p)) {
      add(`${who} takes ${amount} damage`, p);
      // A shift of the whole range shows here when no single amount is likely enough to show it.
      if (Number(amount) > mean) add(`${who} takes over ${Math.floor(mean)} damage`, p);
    }
  }
  for (const [team, { out }] of Object.entries(teams))
    for (const [count, p] of out.entries()) add(`${count} of the ${team} team are out`, p);
  return chances;
}
