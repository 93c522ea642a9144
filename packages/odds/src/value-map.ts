import { type Fields, sameValue } from "@lobber/core/json";

/**
 * An object with more keys than this is most often a ruleset's options, which are the same in most
 * keys of a map.
 */
const LARGE = 16;
let lastLarge: { value: unknown; hash: number } = { value: undefined, hash: 0 };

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
      if (Array.isArray(value)) {
        for (let i = 0; i < value.length; i++) hash = mix(hash, hashOf(value[i]));
        return hash;
      }
      if (value === lastLarge.value) return lastLarge.hash;
      let size = 0;
      for (const key in value) {
        hash = mix(hash, hashOf((value as Fields)[key]));
        size++;
      }
      if (size > LARGE) lastLarge = { value, hash };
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

/** Up to this many keys are simply searched in turn. Most sets of keys stay so small. */
const SEARCHED = 8;

/** Numbers JSON values from 0 in the order in which they are first met, comparing them by content. */
export class ValueIndex {
  private readonly keys: unknown[] = [];
  private readonly hashes: number[] = [];
  /** An open-addressed table of each key's number plus 1. */
  private slots: Int32Array | undefined;

  /** A key that is new gets the next number. `telling` is a part of it that is quick to hash. */
  numberOf(key: unknown, telling = key): number {
    const { keys, hashes, slots } = this;
    // Thirty bits stay a small integer in every engine.
    const hash = mix(1, hashOf(telling)) & 0x3fffffff;
    if (slots === undefined) {
      for (let i = 0; i < hashes.length; i++)
        if (hashes[i] === hash && sameValue(keys[i], key)) return i;
    } else {
      const mask = slots.length - 1;
      let slot = hash & mask;
      for (let i = (slots[slot] as number) - 1; i >= 0; i = (slots[slot] as number) - 1) {
        if (hashes[i] === hash && sameValue(keys[i], key)) return i;
        slot = (slot + 1) & mask;
      }
      slots[slot] = keys.length + 1;
    }
    keys.push(key);
    hashes.push(hash);
    if (keys.length > (slots ? slots.length / 2 : SEARCHED)) this.grow();
    return keys.length - 1;
  }

  private grow(): void {
    const slots = new Int32Array(4 * (this.slots?.length ?? 2 * SEARCHED));
    const mask = slots.length - 1;
    this.hashes.forEach((hash, i) => {
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = i + 1;
    });
    this.slots = slots;
  }
}

/** A map whose keys are JSON values, compared by content. Several times faster than stringifying. */
export class ValueMap<V extends NonNullable<unknown>> {
  private readonly index = new ValueIndex();
  private readonly values: (V | undefined)[] = [];

  /** The value for a key, made first if there is none. */
  obtain(key: unknown, make: () => V, telling = key): V {
    const number = this.index.numberOf(key, telling);
    // The place is kept, since making the value may add other keys, or fail.
    if (number === this.values.length) this.values.push(undefined);
    this.values[number] ??= make();
    return this.values[number];
  }
}
