import type { DiceSpec } from "@lobber/core";
import { DirectDice, type Random, rollFaces, totalOf } from "@lobber/core/internal";

/** Four six-sided dice. Up to this many ways, a roll is one draw from a list of them all. */
const MOST_LISTED = 1296;

interface Draw {
  readonly spec: DiceSpec;
  readonly total: number;
}

/** Dice for trials: no faces, no log, and a tape for repeating the start of a trial. */
export class TrialDice extends DirectDice {
  private readonly ways = new Map<DiceSpec, Int32Array | null>();
  private tape: { readonly draws: Draw[]; played: number } | undefined;

  constructor(private readonly random: Random) {
    super(undefined);
  }

  draw(spec: DiceSpec): number {
    let ways = this.ways.get(spec);
    if (ways === undefined) {
      ways = listWays(spec);
      if (this.ways.size > 1000) this.ways.clear();
      this.ways.set(spec, ways);
    }
    return ways === null
      ? totalOf(spec, rollFaces(spec, this.random))
      : (ways[(this.random() * ways.length) | 0] as number);
  }

  /** Runs code whose first rolls repeat `draws`, and appends its further rolls to them. */
  taped<V>(draws: Draw[], code: () => V): V {
    this.tape = { draws, played: 0 };
    try {
      return code();
    } finally {
      this.tape = undefined;
    }
  }

  protected total(_label: string, spec: DiceSpec): number {
    const { tape } = this;
    if (tape === undefined) return this.draw(spec);
    if (tape.played === tape.draws.length) tape.draws.push({ spec, total: this.draw(spec) });
    return (tape.draws[tape.played++] as Draw).total;
  }
}

function listWays(spec: DiceSpec): Int32Array | null {
  const { count, faces } = spec;
  if (faces.length ** count > MOST_LISTED) return null;
  const facesOf = (way: number): number[] =>
    Array.from(
      { length: count },
      (_, die) => faces[Math.floor(way / faces.length ** die) % faces.length] as number,
    );
  return Int32Array.from({ length: faces.length ** count }, (_, way) =>
    totalOf(spec, facesOf(way)),
  );
}

/** A roll that the code makes after the rolls that lead here, or the result that they give. */
interface Branch<V> {
  readonly before: Branch<V> | undefined;
  readonly total: number;
  spec: DiceSpec | undefined;
  next: Map<number, Branch<V>> | undefined;
  result: V | undefined;
}

/**
 * Pure code gives the same result for the same dice. So its results are filed under the totals that
 * led to them, and it runs again only for dice that it has not seen. Past `room`, nothing more is filed.
 */
export class Replays<V extends object> {
  private readonly root: Branch<V> = {
    before: undefined,
    total: 0,
    spec: undefined,
    next: undefined,
    result: undefined,
  };

  constructor(
    private readonly dice: TrialDice,
    private readonly code: () => V,
    private room: number,
  ) {}

  next(): V {
    const { dice } = this;
    let branch = this.root;
    let depth = 0;
    while (branch.spec !== undefined) {
      const total = dice.draw(branch.spec);
      const next = branch.next?.get(total);
      if (next === undefined) return this.run(branch, [{ spec: branch.spec, total }]);
      branch = next;
      depth++;
    }
    if (branch.result === undefined) return this.run(branch, []);
    dice.count += depth;
    return branch.result;
  }

  private run(reached: Branch<V>, draws: Draw[]): V {
    for (let branch = reached; branch.before?.spec; branch = branch.before)
      draws.unshift({ spec: branch.before.spec, total: branch.total });
    const result = this.dice.taped(draws, this.code);
    if (this.room <= 0) return result;
    let branch = this.root;
    for (const { spec, total } of draws) {
      branch.spec = spec;
      branch.next ??= new Map();
      const next = branch.next.get(total) ?? {
        before: branch,
        total,
        spec: undefined,
        next: undefined,
        result: undefined,
      };
      branch.next.set(total, next);
      branch = next;
    }
    branch.result = result;
    this.room--;
    return result;
  }
}
