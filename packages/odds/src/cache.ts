import { ValueMap } from "./value-map.js";

/** Remembers the odds of pieces of rules from one call to the next. It bounds its own size. */
export class OddsCache {
  /** @internal Roughly the number of values kept. */
  size = 0;
  /** @internal It changes whenever the cache is emptied. */
  generation = 0;
  private tables = new WeakMap<object, ValueMap<object>>();

  /** @internal The table that belongs to one function or ruleset. */
  tableOf<V extends object>(owner: object): ValueMap<V> {
    let table = this.tables.get(owner);
    if (table === undefined) {
      table = new ValueMap();
      this.tables.set(owner, table);
    }
    return table as ValueMap<V>;
  }

  /** @internal */
  empty(): void {
    this.tables = new WeakMap();
    this.size = 0;
    this.generation++;
  }
}
