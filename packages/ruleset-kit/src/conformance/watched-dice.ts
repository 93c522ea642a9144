import type { Assume, Chance, Dice } from "@lobber/core";
import type { Findings } from "./findings.js";
import { notJson, sameSnapshot, snapshot } from "./json.js";

export type TapedRoll = readonly [label: string, notation: string, result: number];

/** What each block has given, by its arguments and rolls. Exact odds rely on one answer to each. */
export type BlockMemory = WeakMap<object, Map<string, string>>;

/** What is recorded of one call of a stage, and of the blocks within it. */
export interface Recording {
  readonly stage: string;
  readonly findings: Findings;
  readonly blocks: BlockMemory;
  readonly rolls: TapedRoll[];
  readonly assumed: Set<string>;
}

/** Passes rolls on to the real dice, and notes whatever would mislead exact odds. */
export class WatchedDice implements Dice {
  readonly chance: Chance;
  /** What this code was given for each roll, block and fold. */
  readonly answers: unknown[] = [];
  private readonly lent: { what: string; value: unknown; was: string }[] = [];
  private busyWith: string | undefined;

  constructor(
    private readonly real: Chance,
    private readonly recording: Recording,
  ) {
    const assume = (id: string, value?: unknown): unknown => {
      recording.assumed.add(id);
      return real.assume(id, value);
    };
    this.chance = { dice: this, log: real.log, assume: assume as Assume };
  }

  roll<V>(label: string, notation: string, read?: (result: number) => V): V | number {
    return this.answer(`the reading of "${label}"`, () => {
      const result = this.real.dice.roll(label, notation);
      this.recording.rolls.push([label, notation, result]);
      return read === undefined ? result : read(result);
    });
  }

  block<A, V>(rules: (args: A, chance: Chance) => V, args: A): V {
    const what = `the block ${rules.name}`.trim();
    return this.answer(what, () => this.call(what, rules, args, (chance) => rules(args, chance)));
  }

  fold<S, A>(step: (state: S, args: A, chance: Chance) => S, times: number, start: S, args: A): S {
    const what = `the fold ${step.name}`.trim();
    return this.answer(what, () => {
      let state = start;
      for (let i = 0; i < times; i++)
        state = this.call(what, step, { state, args }, (chance) => step(state, args, chance));
      return state;
    });
  }

  until<S, A>(
    step: (state: S, args: A, chance: Chance) => S,
    isDone: (state: S) => boolean,
    start: S,
    args: A,
  ): S {
    const what = `the loop ${step.name}`.trim();
    const watched = (state: S): S =>
      this.call(what, step, { state, args }, (chance) => step(state, args, chance));
    return this.answer(what, () => this.real.dice.until(watched, isDone, start, args));
  }

  /** Exact odds keep a block's arguments and each answer, so nothing may change them afterwards. */
  finish(): void {
    const changed = this.lent.find(({ value, was }) => snapshot(value) !== was);
    if (changed) this.misuse(`${changed.what} changed afterwards. Make a new value instead`);
  }

  private answer<V>(what: string, work: () => V): V {
    const outer = this.busyWith;
    if (outer !== undefined)
      this.misuse(
        `${outer} rolls the dice of the code around it. A block must roll the dice that it is given, and a reading none`,
      );
    this.busyWith = what;
    try {
      const answer = work();
      this.answers.push(answer);
      this.lend(`what ${what} gave`, answer);
      return answer;
    } finally {
      this.busyWith = outer;
    }
  }

  private call<V>(what: string, code: object, args: unknown, run: (chance: Chance) => V): V {
    const { rolls, blocks } = this.recording;
    const [given, firstRoll] = [this.lend(`what ${what} was given`, args), rolls.length];
    const inner = new WatchedDice(this.real, this.recording);
    const result = run(inner.chance);
    inner.finish();

    const known = blocks.get(code) ?? new Map<string, string>();
    const key = given + snapshot(rolls.slice(firstRoll));
    const now = snapshot(result);
    if (!sameSnapshot(known.get(key) ?? now, now))
      this.misuse(
        `${what} gave two results for the same arguments and rolls. Pass it all that it reads`,
      );
    blocks.set(code, known.set(key, now));
    return result;
  }

  private lend(what: string, value: unknown): string {
    const loss = notJson(value);
    if (loss !== undefined) this.misuse(`${what} must be JSON, and has ${loss}`);
    const was = snapshot(value);
    this.lent.push({ what, value, was });
    return was;
  }

  private misuse(problem: string): void {
    this.recording.findings.add("dice", `in ${this.recording.stage}, ${problem}`);
  }
}
