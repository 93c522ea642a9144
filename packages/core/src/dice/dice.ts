import { grouped, LIMITS } from "../limits.js";
import type { Log } from "../ruleset/log.js";

/** Marks the result as leaning on one of the ruleset's assumptions, and hands `value` back. */
export interface Assume {
  (id: string): void;
  <V>(id: string, value: V): V;
}

/** What any piece of rules may roll and tell with. */
export interface Chance {
  readonly dice: Dice;
  /** Undefined when nobody will read it, so `log?.note(...)` then costs nothing. */
  readonly log: Log | undefined;
  readonly assume: Assume;
}

/** The only source of chance that a rule may use. */
export interface Dice {
  /** Rolls, and gives the result with any add and multiplier. */
  roll(label: string, notation: string): number;
  /** Gives `read(result)` instead. Exact odds then branch once for each distinct reading. */
  roll<V>(label: string, notation: string, read: (result: number) => V): V;
  /**
   * Rolls some dice at once, and gives each face. Only dice on a table have this: with any others,
   * roll one die at a time in a `fold`, which comes to the same.
   */
  handful?(label: string, notation: string): readonly number[];
  /**
   * Calls `rules(args)`. Exact odds merge its equal results, and remember them by `rules` and
   * `args`, so both `args` and the result must be JSON.
   */
  block<A, V>(rules: (args: A, chance: Chance) => V, args: A): V;
  /** Calls `step` on a JSON state, `times` times over. Exact odds merge equal states at each step. */
  fold<S, A>(step: (state: S, args: A, chance: Chance) => S, times: number, start: S, args: A): S;
  /** A fold that goes on until `isDone`, which must look at the state alone: a roll until passed. */
  until<S, A>(
    step: (state: S, args: A, chance: Chance) => S,
    isDone: (state: S) => boolean,
    start: S,
    args: A,
  ): S;
}

/** Dice that give one answer to each roll, for which a block is a call and a fold is a loop. */
export abstract class DirectDice implements Dice {
  readonly chance: Chance;
  /** The ids of the assumptions used so far. */
  readonly assumed = new Set<string>();
  count = 0;
  private countAtStage = 0;

  constructor(log: Log | undefined) {
    const assume = (id: string, value?: unknown): unknown => {
      this.assumed.add(id);
      return value;
    };
    this.chance = { dice: this, log, assume: assume as Assume };
  }

  /** What a roll comes to, with its add and multiplier. */
  protected abstract result(label: string, notation: string): number;

  beginStage(): void {
    this.countAtStage = this.count;
  }

  /** To be called for each roll that uses any dice. */
  protected countRoll(label: string): void {
    if (++this.count - this.countAtStage <= LIMITS.rollsPerStage) return;
    throw new Error(
      `it rolls without end (${grouped(LIMITS.rollsPerStage)} rolls, the last "${label}")`,
    );
  }

  roll<V>(label: string, notation: string, read?: (result: number) => V): V | number {
    const result = this.result(label, notation);
    return read === undefined ? result : read(result);
  }

  block<A, V>(rules: (args: A, chance: Chance) => V, args: A): V {
    return rules(args, this.chance);
  }

  fold<S, A>(step: (state: S, args: A, chance: Chance) => S, times: number, start: S, args: A): S {
    let state = start;
    for (let i = 0; i < times; i++) state = step(state, args, this.chance);
    return state;
  }

  until<S, A>(
    step: (state: S, args: A, chance: Chance) => S,
    isDone: (state: S) => boolean,
    start: S,
    args: A,
  ): S {
    let state = start;
    for (let steps = 0; !isDone(state); steps++) {
      if (steps > LIMITS.rollsPerStage) throw new Error("its dice.until never ends");
      state = step(state, args, this.chance);
    }
    return state;
  }
}
