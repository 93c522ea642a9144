import { type Fields, sameValue } from "@lobber/core/internal";

/** Equal JSON values hash alike, provided that their keys are in the same order. */
function hashOf(value: unknown): number {
  switch (typeof value) {
    case "number":
      return (value | 0) === value ? value + 7 : (value * 1e5) | 0;
    case "boolean":
      return value ? 3 : 5;
    case "string": {
      let hash = value.length;
      for (let i = Math.max(0, value.length - 8); i < value.length; i++)
        hash = (Math.imul(hash, 31) + value.charCodeAt(i)) | 0;
      return hash;
    }
    case "object": {
      if (value === null) return 1;
      let hash = 17;
      if (Array.isArray(value))
        for (let i = 0; i < value.length; i++) hash = mix(hash, hashOf(value[i]));
      else for (const key in value) hash = mix(hash, hashOf((value as Fields)[key]));
      return hash;
    }
    default:
      return 2;
  }
}

function mix(hash: number, part: number): number {
  const mixed = Math.imul(hash ^ part, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

interface Entry<V> {
  readonly key: unknown;
  readonly value: V;
  readonly next: Entry<V> | undefined;
}

/** A map whose keys are JSON values, compared by content. Several times faster than stringifying. */
export class ValueMap<V> {
  private readonly buckets = new Map<number, Entry<V>>();

  /** The value for a key, made first if there is none. */
  obtain(key: unknown, make: () => V): V {
    // Thirty bits stay a small integer in every engine.
    const hash = hashOf(key) & 0x3fffffff;
    for (let entry = this.buckets.get(hash); entry !== undefined; entry = entry.next) {
      if (sameValue(entry.key, key)) return entry.value;
    }
    const value = make();
    this.buckets.set(hash, { key, value, next: this.buckets.get(hash) });
    return value;
  }
}
