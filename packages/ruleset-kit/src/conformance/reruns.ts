import type { Assume, Chance, Dice, Log } from "@lobber/core";
import { DirectDice } from "@lobber/core/dice";
import type { Findings } from "./findings.js";
import { sameSnapshot, snapshot } from "./json.js";
import type { TapedRoll } from "./watched-dice.js";

/** One call of a stage, which can be made again on fresh copies of its inputs. */
export interface Call {
  readonly stage: string;
  readonly where: string;
  readonly run: (chance: Chance) => unknown;
  readonly rolls: readonly TapedRoll[];
  readonly assumed: ReadonlySet<string>;
  readonly answers: readonly unknown[];
  /** What it gave, as `snapshot` writes it. */
  readonly result: string;
}

const ignore = (): void => {};
const DEAF: Log = {
  needs: ignore,
  verdict: ignore,
  note: ignore,
  warn: ignore,
  about: ignore,
  via: ignore,
  byThrower: ignore,
};

/** Makes a call again in each of the ways that exact odds may, and expects the same result. */
export function rerun(call: Call, findings: Findings): void {
  const { stage, where } = call;
  if (!repeats(call, DEAF)) {
    const problem = `${stage} did something else when it was run again with the same inputs and dice. It must keep nothing between calls: hand values on in carry`;
    findings.add("repeatable", problem, where);
  } else if (!repeats(call, undefined)) {
    const problem = `${stage} rolls, assumes or returns something else when there is no log. Odds have none, so nothing inside log?.note(...) is run`;
    findings.add("log", problem, where);
  } else if (call.answers.length > 0 && !gives(call, answering(call.answers), withoutDetails)) {
    const problem = `in ${stage}, a roll's reading or a block has a side effect. Exact odds keep only what it returns, so return all that is needed`;
    findings.add("dice", problem, where);
  }
}

function repeats(call: Call, log: Log | undefined): boolean {
  const dice = new TapedDice(call.rolls, log);
  const sorted = (ids: ReadonlySet<string>): string => [...ids].sort().join();
  const shown = log ? asItIs : withoutDetails;
  return (
    gives(call, dice.chance, shown) && dice.isSpent && sorted(dice.assumed) === sorted(call.assumed)
  );
}

const asItIs = (json: string): string => json;

/** Odds report no condition's details, so without a log a ruleset may give fewer, and keep its states few. */
function withoutDetails(json: string): string {
  if (!json.includes('"details"')) return json;
  const result = JSON.parse(json);
  for (const condition of result.conditions ?? []) delete condition.details;
  return snapshot(result);
}

function gives({ run, result }: Call, chance: Chance, shown = asItIs): boolean {
  try {
    return sameSnapshot(shown(snapshot(run(chance))), shown(result));
  } catch {
    return false;
  }
}

class TapedDice extends DirectDice {
  private played = 0;

  constructor(
    private readonly tape: readonly TapedRoll[],
    log: Log | undefined,
  ) {
    super(log);
  }

  get isSpent(): boolean {
    return this.played === this.tape.length;
  }

  // Labels are not compared: they are only wording, which may be spared when there is no log.
  protected result(_label: string, notation: string): number {
    const [, taped, result] = this.tape[this.played++] ?? [];
    if (taped !== notation) throw new Error("this roll was not made the first time");
    return result as number;
  }
}

/** Dice that give the answers without running any reading or block, as exact odds do. */
function answering(answers: readonly unknown[]): Chance {
  let given = 0;
  const next = (): unknown => {
    if (given === answers.length) throw new Error("this roll was not made the first time");
    return answers[given++];
  };
  const assume = (_id: string, value?: unknown): unknown => value;
  return {
    dice: { roll: next, block: next, fold: next, until: next } as Dice,
    log: undefined,
    assume: assume as Assume,
  };
}
