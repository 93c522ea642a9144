import { type Assume, type Chance, type Dice, parseDice } from "@lobber/core";
import { Interruption, type Rules, type Run } from "@lobber/core/runner";
import { Budget, type Cost, NEGLIGIBLE, NotExact } from "./budget.js";
import type { OddsCache } from "./cache.js";
import { type Distribution, forEach, Merger, sum } from "./distribution.js";
import { costOf, resultsOf } from "./totals.js";
import type { ValueMap } from "./value-map.js";

/** Something worked out once. */
export interface Remembered<V> {
  readonly value: V;
  readonly cost: Cost;
}

/** A call may hold this many values and find as many again in the cache, which comes to about 150 MB. */
const CAPACITY = 600_000;

/** A path that is negligible after this many rolls in a row is taken to be part of a loop, and dropped. */
const LOOP_DEPTH = 16;
/** Past any of these, code is left to sampling. */
const DEEPEST = 2_000;
const MOST_DROPPED = 10_000;
const MOST_NESTED = 200;

const DROPPED = new Interruption("fault", "dropped", "this path is too unlikely to follow");

/** Runs ordinary rules code once for each way that its dice can fall. */
export class Enumerator {
  readonly budget = new Budget();
  readonly warnings = new Set<string>();
  /** How often any code has met a choice. */
  choices = 0;
  readonly assume = ((id: string, value?: unknown): unknown => {
    this.budget.assume(id);
    return value;
  }) as Assume;

  /** For stages that have no dice. One that rolls all the same can only be sampled. */
  readonly still: Run;
  private nested = 0;
  private readonly onWarning = (text: string): void => void this.warnings.add(text);

  constructor(
    readonly rules: Rules,
    readonly cache: OddsCache,
  ) {
    if (cache.size > CAPACITY) cache.empty();
    const dice = { roll: notExact, block: notExact, fold: notExact, until: notExact };
    const chance = { dice, log: undefined, assume: this.assume };
    this.still = { rules, log: undefined, dice: { chance, count: 0, beginStage() {} } };
  }

  /** Between two pieces of work, the only time at which the cache may be emptied. */
  beginPiece(): void {
    if (this.budget.held > CAPACITY) {
      this.cache.empty();
      this.budget.forget();
    }
    this.budget.beginPiece();
  }

  /** Tells `visit` of every path's result and probability. Nothing is merged. */
  each<V>(
    code: (run: Run) => V,
    visit: (value: V, weight: number) => void,
    onMove?: () => void,
  ): void {
    const { rules } = this;
    const dice = new Branching(this);
    const run: Run = { rules, log: undefined, dice, onWarning: this.onWarning, onMove };
    let dropped = 0;
    do {
      this.budget.spend(1);
      let value: V;
      try {
        value = code(run);
      } catch (error) {
        if (error !== DROPPED) throw error;
        if (++dropped > MOST_DROPPED) notExact();
        this.budget.cut();
        continue;
      }
      visit(value, dice.weight());
    } while (dice.turn());
  }

  merged<V>(code: (run: Run) => V): Distribution<V> {
    const results = new Merger<V>();
    this.each(code, (value, weight) => results.add(value, weight));
    return { values: results.values, weights: results.weights };
  }

  /** Works something out, unless `table` has it already. Either way it is paid for, and its assumptions count. */
  recall<V>(
    table: ValueMap<Remembered<V>>,
    key: unknown,
    work: () => V,
    sizeOf: (value: V) => number,
    telling = key,
  ): V {
    const make = (): Remembered<V> => {
      if (this.nested >= MOST_NESTED) notExact();
      this.nested++;
      try {
        const made = this.budget.record(work, sizeOf);
        this.cache.size += made.cost.size;
        return made;
      } finally {
        this.nested--;
      }
    };
    const { value, cost } = table.obtain(key, make, telling);
    this.budget.use(cost);
    return value;
  }
}

function notExact(): never {
  throw new NotExact();
}

const sizeOf = (distribution: Distribution<unknown>): number => distribution.values.length;

/** A point at which the code asked for chance, and the answer being tried. */
interface Fork {
  readonly answers: Distribution<unknown>;
  taken: number;
  /** The probability of getting this far. */
  readonly reached: number;
}

type FoldStep<S, A> = (state: S, args: A, chance: Chance) => S;

/** Dice that give the answers of one path, and move on to the next path at each `turn`. */
class Branching implements Dice {
  readonly chance: Chance;
  count = 0;
  private readonly forks: Fork[] = [];
  private depth = 0;

  constructor(private readonly enumerator: Enumerator) {
    this.chance = { dice: this, log: undefined, assume: enumerator.assume };
  }

  beginStage(): void {}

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
    const results = this.recall(parseDice, notation, () => {
      const { budget } = this.enumerator;
      const spec = parseDice(notation);
      budget.spend(costOf(spec));
      if (spec.terms.some(({ explodesOn }) => explodesOn !== undefined)) budget.cut();
      return resultsOf(spec);
    });
    return this.fork(read === undefined ? results : readings(results, read));
  }

  block<A, V>(rules: (args: A, chance: Chance) => V, args: A): V {
    if (this.depth < this.forks.length) return this.answer();
    return this.fork(
      this.recall(rules, args, () => this.enumerator.merged((run) => rules(args, run.dice.chance))),
    );
  }

  fold<S, A>(step: FoldStep<S, A>, times: number, start: S, args: A): S {
    if (this.depth < this.forks.length) return this.answer();
    // Each count builds on the one before, so five fragments cost one step more than four.
    let states: Distribution<S> = { values: [start], weights: [1] };
    for (let done = 0; done < times; done++) {
      const before = states;
      states = this.recall(step, [done, start, args], () => this.stepped(before, step, args));
    }
    return this.fork(states);
  }

  until<S, A>(step: FoldStep<S, A>, isDone: (state: S) => boolean, start: S, args: A): S {
    if (this.depth < this.forks.length) return this.answer();
    const { budget } = this.enumerator;
    const work = (): Distribution<S> => {
      const done = new Merger<S>();
      let states: Distribution<S> = { values: [start], weights: [1] };
      for (let steps = 0; ; steps++) {
        const going = new Merger<S>();
        forEach(states, (state, weight) => (isDone(state) ? done : going).add(state, weight));
        if (going.values.length === 0) break;
        if (sum(going.weights) < NEGLIGIBLE) {
          budget.cut();
          break;
        }
        if (steps > DEEPEST) notExact();
        states = this.stepped(going, step, args);
      }
      return { values: done.values, weights: done.weights };
    };
    // One test may end loops with different steps, so the step is part of the key.
    return this.fork(this.recall(isDone, [step, start, args], work));
  }

  private stepped<S, A>(states: Distribution<S>, step: FoldStep<S, A>, args: A): Distribution<S> {
    const next = new Merger<S>();
    forEach(states, (state, reached) => {
      this.enumerator.each(
        (run) => step(state, args, run.dice.chance),
        (value, weight) => next.add(value, reached * weight),
      );
    });
    return { values: next.values, weights: next.weights };
  }

  private recall<V>(owner: object, key: unknown, work: () => Distribution<V>): Distribution<V> {
    const { enumerator } = this;
    return enumerator.recall(
      enumerator.cache.tableOf<Remembered<Distribution<V>>>(owner),
      key,
      work,
      sizeOf,
    );
  }

  private fork<V>(answers: Distribution<unknown>): V {
    const reached = this.weight();
    if (this.depth >= DEEPEST || answers.values.length === 0) notExact();
    if (this.depth >= LOOP_DEPTH && reached < NEGLIGIBLE) throw DROPPED;
    if (answers.values.length > 1) this.enumerator.choices++;
    this.forks.push({ answers, taken: 0, reached });
    return this.answer();
  }

  private answer<V>(): V {
    const { answers, taken } = this.forks[this.depth++] as Fork;
    if (answers.values.length > 1) this.count++;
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
