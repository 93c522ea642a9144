import { type Assume, type Chance, type Dice, parseDice } from "@lobber/core";
import type { Rules, Run } from "@lobber/core/internal";
import { Budget, NotExact } from "./budget.js";
import type { OddsCache, Remembered } from "./cache.js";
import { type Distribution, forEach, Merger } from "./distribution.js";
import { costOf, resultsOf } from "./totals.js";
import type { ValueMap } from "./value-map.js";

/** More rolls than this in a row, such as dice that explode for ever, are left to sampling. */
const DEEPEST = 200;

/** Runs ordinary rules code once for each way that its dice can fall. */
export class Enumerator {
  budget = new Budget();
  /** The dice whose results have been charged to the budget. */
  readonly paidFor = new Set<string>();
  /** How often any code has asked for chance. */
  forks = 0;
  /** The assumptions met by the work in hand. */
  assumed = new Set<string>();
  readonly assume = ((id: string, value?: unknown): unknown => {
    this.assumed.add(id);
    return value;
  }) as Assume;

  /** For code that rolls no dice. */
  readonly still: Run;

  constructor(
    readonly rules: Rules,
    readonly cache: OddsCache,
  ) {
    this.still = this.runOn(new Branching(this));
  }

  private runOn(dice: Dice): Run {
    return {
      rules: this.rules,
      log: undefined,
      chance: { dice, log: undefined, assume: this.assume },
    };
  }

  /** Tells `visit` of every path's result and probability. Nothing is merged. */
  each<V>(code: (run: Run) => V, visit: (value: V, weight: number) => void): void {
    const dice = new Branching(this);
    const run = this.runOn(dice);
    do {
      this.budget.spend(1);
      const value = code(run);
      visit(value, dice.weight());
    } while (dice.turn());
  }

  merged<V>(code: (run: Run) => V): Distribution<V> {
    const results = new Merger<V>();
    this.each(code, (value, weight) => results.add(value, weight));
    return { values: results.values, weights: results.weights };
  }

  /** Works something out, unless `table` has it already. Either way its assumptions count. */
  recall<V>(
    table: ValueMap<Remembered<V>>,
    key: unknown,
    work: () => V,
    sizeOf: (value: V) => number,
  ): V {
    const { value, assumed } = table.obtain(key, () => {
      const outer = this.assumed;
      this.assumed = new Set();
      try {
        const made = { value: work(), assumed: [...this.assumed] };
        this.cache.charge(sizeOf(made.value) + 4);
        return made;
      } finally {
        this.assumed = outer;
      }
    });
    for (const id of assumed) this.assumed.add(id);
    return value;
  }
}

const sizeOf = (distribution: Distribution<unknown>): number => distribution.values.length;

/** A point at which the code asked for chance, and the answer being tried. */
interface Fork {
  readonly answers: Distribution<unknown>;
  taken: number;
  /** The probability of getting this far. */
  readonly reached: number;
}

/** Dice that give the answers of one path, and move on to the next path at each `turn`. */
class Branching implements Dice {
  private readonly forks: Fork[] = [];
  private depth = 0;

  constructor(private readonly enumerator: Enumerator) {}

  weight(): number {
    const last = this.forks[this.depth - 1];
    return last === undefined ? 1 : last.reached * (last.answers.weights[last.taken] as number);
  }

  turn(): boolean {
    const { forks } = this;
    this.depth = 0;
    while (forks.length > 0) {
      const last = forks[forks.length - 1] as Fork;
      if (++last.taken < last.answers.values.length) return true;
      forks.pop();
    }
    return false;
  }

  roll<V>(_label: string, notation: string, read?: (result: number) => V): V | number {
    if (this.depth < this.forks.length) return this.answer();
    const spec = parseDice(notation);
    const { budget, paidFor } = this.enumerator;
    if (!paidFor.has(notation)) budget.spend(costOf(spec));
    paidFor.add(notation);
    const results = resultsOf(spec);
    return this.fork(read === undefined ? results : readings(results, read));
  }

  block<A, V>(rules: (args: A, chance: Chance) => V, args: A): V {
    if (this.depth < this.forks.length) return this.answer();
    const { enumerator } = this;
    const work = (): Distribution<V> => enumerator.merged((run) => rules(args, run.chance));
    return this.fork(
      enumerator.recall(
        enumerator.cache.tableOf<Remembered<Distribution<V>>>(rules),
        args,
        work,
        sizeOf,
      ),
    );
  }

  fold<S, A>(step: (state: S, args: A, chance: Chance) => S, times: number, start: S, args: A): S {
    if (this.depth < this.forks.length) return this.answer();
    const { enumerator } = this;
    const table = enumerator.cache.tableOf<Remembered<Distribution<S>>>(step);
    // Each count builds on the one before, so five fragments cost one step more than four.
    let states: Distribution<S> = { values: [start], weights: [1] };
    for (let done = 0; done < times; done++) {
      const before = states;
      const work = (): Distribution<S> => {
        const next = new Merger<S>();
        forEach(before, (state, reached) => {
          enumerator.each(
            (run) => step(state, args, run.chance),
            (value, weight) => next.add(value, reached * weight),
          );
        });
        return { values: next.values, weights: next.weights };
      };
      states = enumerator.recall(table, [done, start, args], work, sizeOf);
    }
    return this.fork(states);
  }

  private fork<V>(answers: Distribution<unknown>): V {
    if (this.depth >= DEEPEST) throw new NotExact();
    this.enumerator.forks++;
    this.forks.push({ answers, taken: 0, reached: this.weight() });
    return this.answer();
  }

  private answer<V>(): V {
    const { answers, taken } = this.forks[this.depth++] as Fork;
    return answers.values[taken] as V;
  }
}

function readings<V>(results: Distribution<number>, read: (result: number) => V): Distribution<V> {
  const classes = new Merger<V>();
  const { values, weights } = classes;
  let previous: V | undefined;
  forEach(results, (result, weight) => {
    const reading = read(result);
    // Neighbouring results mostly read alike, which spares the look-up.
    const last = values.length - 1;
    if (last >= 0 && reading === previous && values[last] === reading)
      weights[last] = (weights[last] as number) + weight;
    else classes.add(reading, weight);
    previous = reading;
  });
  return classes;
}
