import type { Ruleset } from "@lobber/core";
import { strayKeysOf } from "@lobber/core/plugins";
import type { Progress } from "@lobber/odds";
import { Agreement, worthComparing } from "./agreement.js";
import { descriptionsProblem, shapeProblem } from "./declarations.js";
import { type Conformance, Findings } from "./findings.js";
import { Plays } from "./plays.js";
import { trialsFor } from "./trials.js";

export interface CheckOptions {
  /** Rejects the call with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** A stage that fails this often has been caught, and failing can be slow. */
const MOST_FAULTS = 20;
/** Odds run the ruleset unwatched, and after any of these they would be wrong or do damage. */
const SPOIL_ODDS = ["playable", "stages", "repeatable", "inputs", "log", "dice"] as const;
const TRIALS_IN_A_BREATH = 10;

/**
 * Tries a ruleset on a few hundred scenes of its own making, and reports what would give wrong odds,
 * replays or saved games. It is seeded, so a ruleset always gets the same report.
 */
export async function checkRuleset(
  ruleset: Ruleset,
  { signal, onProgress }: CheckOptions = {},
): Promise<Conformance> {
  const breathe = async (task: string, done: number): Promise<void> => {
    onProgress?.({ task, done });
    await new Promise((resume) => setTimeout(resume, 0));
    signal?.throwIfAborted();
  };
  signal?.throwIfAborted();
  const findings = new Findings();
  findings.add("shape", shapeProblem(ruleset));
  if (findings.has("shape")) return findings.report();
  findings.add("names", strayKeysOf(ruleset).join(" ") || undefined);
  findings.add("descriptions", descriptionsProblem(ruleset));
  findings.haveMade("shape", "names", "descriptions");

  const plays = new Plays(ruleset, findings);
  const trials = trialsFor(ruleset);
  for (const [i, trial] of trials.entries()) {
    if (i % TRIALS_IN_A_BREATH === 0) await breathe("Playing", i / trials.length / 2);
    plays.try(trial);
    if (plays.faults >= MOST_FAULTS) return findings.report();
  }
  plays.rerunEarlier();
  findings.add("playable", plays.gap());
  if (!findings.has("playable"))
    findings.haveMade("playable", "stages", "repeatable", "inputs", "json", "log", "dice");
  // These two compare one run with another, which means nothing if runs differ anyway.
  if (findings.has("repeatable")) findings.discard("log", "dice");
  if (SPOIL_ODDS.some((id) => findings.has(id))) return findings.report();

  const agreement = new Agreement(ruleset, findings, signal);
  const compared = worthComparing(plays.accepted);
  for (const [i, trial] of compared.entries()) {
    await breathe("Comparing exact odds with real throws", (1 + i / compared.length) / 2);
    await agreement.try(trial);
    if (agreement.isOver) break;
  }
  agreement.finish(compared.length);
  onProgress?.({ task: "Checked", done: 1 });
  return findings.report();
}
