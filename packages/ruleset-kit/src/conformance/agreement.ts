import { formatCount, type Result, type Ruleset } from "@lobber/core";
import { playGame, prepare } from "@lobber/core/runner";
import { type Odds, OddsCache, odds } from "@lobber/odds";
import { type Chances, chancesByOdds, chancesByPlay } from "./chances.js";
import { type Findings, messageOf } from "./findings.js";
import type { PlayedTrial } from "./plays.js";
import { describeTrial, sceneOf } from "./trials.js";
import { escapeFrom, goesRoundWalls } from "./walls.js";

/** Each throw is played this often, and only one that looks wrong is played at length. */
const FIRST_PLAYS = 200;
const FURTHER_PLAYS = 2000;
/** In calls of stages. A play with a lasting cloud takes a thousand, so it is played less. */
const MOST_FIRST_WORK = 8000;
const MOST_TRIALS = 20;
/** A throw that is over budget takes long to find that out, and the rest would be the same. */
const MOST_INEXACT = 2;

/**
 * By Chernoff's bound, a right ruleset is this surprising in one comparison with a chance under 2e⁻²⁵.
 * A whole check makes some ten thousand, so false alarms are rarer than one in a million.
 */
const MOST_SURPRISE = 25;
const SURPRISE_WORTH_A_LOOK = 5.5;

/** How far a share seen in `samples` tries is from the chance `p`. */
function surpriseAt(p: number, seen: number, samples: number): number {
  const term = (a: number, b: number): number => (a < 1e-9 ? 0 : a * Math.log(a / Math.max(0, b)));
  return samples * (term(seen, p) + term(1 - seen, 1 - p));
}

/** Whether a share seen in `samples` tries is too far from the chance `p` to be luck. */
export function isImplausible(p: number, seen: number, samples: number): boolean {
  return surpriseAt(p, seen, samples) > MOST_SURPRISE;
}

/** A trial for each grenade and delivery, one for each course of events, then a spread of the rest. */
export function worthComparing(accepted: readonly PlayedTrial[]): PlayedTrial[] {
  const single = accepted.filter(({ twice }) => !twice);
  const firstOfEach = (keyOf: (trial: PlayedTrial) => string): PlayedTrial[] => [
    ...new Map(single.toReversed().map((trial) => [keyOf(trial), trial])).values(),
  ];
  const chosen = new Set([
    ...firstOfEach(({ delivery, grenade }) => `${delivery} ${grenade}`).filter(
      ({ delivery }) => delivery !== "placed",
    ),
    ...firstOfEach(({ course }) => course),
  ]);
  const stride = Math.ceil(single.length / Math.max(5, MOST_TRIALS - chosen.size));
  return [...new Set([...chosen, ...single.filter((_, i) => i % stride === 0)])];
}

/** Compares exact odds with real seeded throws, trial by trial. */
export class Agreement {
  // Shared, as it is in `aim` and `compare`, so that what is wrongly remembered shows.
  private readonly cache = new OddsCache();
  private compared = 0;
  private readonly inexact: string[] = [];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly findings: Findings,
    private readonly signal: AbortSignal | undefined,
  ) {}

  get isOver(): boolean {
    return this.inexact.length >= MOST_INEXACT || this.findings.has("odds");
  }

  async try(trial: PlayedTrial): Promise<void> {
    const { ruleset, findings, signal, cache } = this;
    const scene = sceneOf(trial, ruleset.meta.id);
    const where = describeTrial(trial);
    try {
      const exact = await odds(scene, ruleset, { seed: "exact", signal, cache });
      if (exact.method !== "exact") return void this.inexact.push(where);
      const game = prepare(scene, ruleset);
      let count = 0;
      const play = (): Result => playGame(game, { seed: `${count++} ${where}` }).result;
      const share = Math.min(1, MOST_FIRST_WORK / FIRST_PLAYS / trial.work);
      findings.add("odds", disagreement(exact, play, share), where);
      this.compared++;
      // Exact odds list every landing, however rare.
      const { room } = trial.ground;
      if (room && !goesRoundWalls(game))
        findings.add("walls", escapeFrom(room, exact.detonations), where);
    } catch (error) {
      signal?.throwIfAborted();
      findings.add("stages", messageOf(error), where);
    }
  }

  /** Says how far the check was made. Odds that are always sampled are no fault, and no pass either. */
  finish(trials: number): void {
    const { compared, findings } = this;
    const [first] = this.inexact;
    if (compared > 0 || first !== undefined) findings.haveMade("odds");
    if (first === undefined) return;
    const why = `odds are too large to be exact, and so are sampled, for ${first}`;
    if (compared === 0) findings.leaveUntested("odds", why);
    else
      findings.remark("odds", `tested on ${compared} of ${formatCount(trials, "throw")}: ${why}`);
  }
}

function disagreement(exact: Odds, play: () => Result, share: number): string | undefined {
  const expected = chancesByOdds(exact);
  for (const most of [FIRST_PLAYS, FURTHER_PLAYS]) {
    const plays = Math.ceil(most * share);
    const { what, p, seen } = farthest(expected, chancesByPlay(play, plays, exact));
    if (isImplausible(p, seen, plays))
      return `the chance that ${what} is ${percent(p)} by exact odds, but ${percent(seen)} in ${plays} plays. Look for a block that reads more than its arguments`;
    if (surpriseAt(p, seen, plays) <= SURPRISE_WORTH_A_LOOK) break;
  }
  return undefined;
}

/** The chance on which the odds and the plays differ most. */
function farthest(expected: Chances, shares: Chances): { what: string; p: number; seen: number } {
  return [...new Set([...expected.keys(), ...shares.keys()])]
    .map((what) => ({ what, p: expected.get(what) ?? 0, seen: shares.get(what) ?? 0 }))
    .reduce((a, b) => (surpriseAt(b.p, b.seen, 1) > surpriseAt(a.p, a.seen, 1) ? b : a));
}

function percent(p: number): string {
  return `${Number((100 * p).toPrecision(3))}%`;
}
