const INDEXED = 0x3ff;
const SEARCHED = 8;

/** Weights by key, for keys that are few or are small whole numbers. Both beat a Map on the hot path. */
export class Counts<K extends string | number> {
  private readonly byIndex: number[] = [];
  private readonly keys: K[] = [];
  private readonly weights: number[] = [];
  private readonly places = new Map<K, number>();

  get size(): number {
    return this.byIndex.length + this.keys.length;
  }

  add(key: K, weight: number): void {
    const { byIndex, keys, weights } = this;
    if (typeof key === "number" && (key & INDEXED) === key) {
      while (byIndex.length <= key) byIndex.push(0);
      byIndex[key] = (byIndex[key] as number) + weight;
      return;
    }
    let place = 0;
    if (keys.length > SEARCHED) place = this.places.get(key) ?? keys.length;
    else while (place < keys.length && keys[place] !== key) place++;
    if (place === keys.length) {
      this.places.set(key, place);
      keys.push(key);
      weights.push(0);
    }
    weights[place] = (weights[place] as number) + weight;
  }

  /** The keys that have any weight, in order. */
  entries(): [key: K, weight: number][] {
    const all = [
      ...this.byIndex.entries(),
      ...this.keys.map((key, i) => [key, this.weights[i]]),
    ] as [K, number][];
    return all.filter(([, weight]) => weight > 0).sort(([a], [b]) => (a < b ? -1 : 1));
  }
}
