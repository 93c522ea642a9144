import type { Draw, Roller, TrialDice } from "./trial-dice.js";

/** A roll that the code makes after the rolls that lead here, or the result that they give. */
interface Branch<V> {
  readonly before: Branch<V> | undefined;
  readonly value: number;
  roll: Roller | undefined;
  next: Map<number, Branch<V>> | undefined;
  result: V | undefined;
}

/**
 * Pure code gives the same result for the same dice. So its results are filed under the rolls that
 * led to them, and it runs again only for dice that it has not seen. Past `room`, nothing more is filed.
 */
export class Replays<V extends object> {
  private readonly root: Branch<V> = {
    before: undefined,
    value: 0,
    roll: undefined,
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
    while (branch.roll !== undefined) {
      const value = branch.roll.draw();
      const next = branch.next?.get(value);
      if (next === undefined) return this.run(branch, [{ roll: branch.roll, value }]);
      branch = next;
      depth++;
    }
    if (branch.result === undefined) return this.run(branch, []);
    dice.count += depth;
    return branch.result;
  }

  private run(reached: Branch<V>, draws: Draw[]): V {
    for (let branch = reached; branch.before?.roll; branch = branch.before)
      draws.unshift({ roll: branch.before.roll, value: branch.value });
    const result = this.dice.taped(draws, this.code);
    if (this.room <= 0) return result;
    let branch = this.root;
    for (const { roll, value } of draws) {
      branch.roll = roll;
      branch.next ??= new Map();
      const next = branch.next.get(value) ?? {
        before: branch,
        value,
        roll: undefined,
        next: undefined,
        result: undefined,
      };
      branch.next.set(value, next);
      branch = next;
    }
    branch.result = result;
    this.room--;
    return result;
  }
}
