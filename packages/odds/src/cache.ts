import { ValueMap } from "./value-map.js";

/** Something worked out once, with the assumptions that it leant on. */
export interface Remembered<V> {
  readonly value: V;
  readonly assumed: readonly string[];
}

/** Roughly the number of values kept, which holds the cache near 100 MB at most. */
const CAPACITY = 700_000;

/** Remembers the odds of pieces of rules from one call to the next. It bounds its own size. */
export class OddsCache {
  private tables = new WeakMap<object, ValueMap<unknown>>();
  private size = 0;

  /** @internal The table that belongs to one function or ruleset. */
  tableOf<V>(owner: object): ValueMap<V> {
    let table = this.tables.get(owner);
    if (table === undefined) {
      table = new ValueMap();
      this.tables.set(owner, table);
    }
    return table as ValueMap<V>;
  }

  /** @internal */
  charge(values: number): void {
    this.size += values;
    if (this.size < CAPACITY) return;
    this.tables = new WeakMap();
    this.size = 0;
  }
}
