import type { Path } from "./errors.js";

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A lookup by a user's id, for which `constructor` is not special. */
export function own<V>(table: Readonly<Record<string, V>> | undefined, key: string): V | undefined {
  return table !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** An assignment by a user's id, for which `__proto__` is not special. */
export function put<V>(table: Record<string, V>, key: string, value: V): void {
  if (key !== "__proto__") table[key] = value;
  else
    Object.defineProperty(table, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

/** Whether two JSON values are equal. Key order and keys set to undefined do not count. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!sameValue(a[i], b[i])) return false;
    return true;
  }
  let unmatched = 0;
  for (const key in a) {
    const value = (a as Fields)[key];
    if (value === undefined) continue;
    if (!sameValue(value, (b as Fields)[key])) return false;
    unmatched++;
  }
  for (const key in b) if ((b as Fields)[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/**
 * A copy with some parts changed. A spread does the same, but V8 is slow to spread a copy of a copy:
 * with this in the runner, a sampled fight under smoke takes 30% less time.
 */
export function changed<V extends object>(value: V, changes: Partial<V>): V {
  return Object.assign({}, value, changes);
}

/** A copy as JSON would carry it: no undefined, no negative zero. */
export function plain<V>(value: V): V {
  return JSON.parse(JSON.stringify(value)) as V;
}

/**
 * A copy with the value at a path replaced. Undefined takes it away, with any group that this leaves
 * empty. A number is an index in a list. Nothing is changed in place, since YAML may share parts.
 */
export function withValue<V>(holder: V, [key, ...rest]: Path, value: unknown): V {
  if (key === undefined) return value as V;
  if (typeof key === "number") {
    const list: unknown[] = Array.isArray(holder) ? holder : [];
    const item = withValue(list[key], rest, value);
    return (item === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, item)) as V;
  }
  const copy: Fields = isFields(holder) ? { ...holder } : {};
  const inner = withValue(own(copy, key), rest, value);
  const isEmptied = rest.length > 0 && isFields(inner) && Object.keys(inner).length === 0;
  if (inner === undefined || isEmptied) delete copy[key];
  else put<unknown>(copy, key, inner);
  return copy as V;
}

/** `top` laid over `base`: groups of keys merge, and anything else in `top` wins. */
export function overlay<V>(base: unknown, top: V): V {
  if (!isFields(base) || !isFields(top)) return top;
  const merged: Fields = { ...base };
  for (const [key, value] of Object.entries(top)) {
    if (value !== undefined) put<unknown>(merged, key, overlay(own(base, key), value));
  }
  return merged as V;
}

/** A list in the order of a number, equals staying as they were. Sorting even one entry is slow enough to show in sampling. */
export function inOrder<V>(list: readonly V[], numberOf: (entry: V) => number): readonly V[] {
  return list.length < 2 ? list : list.toSorted((a, b) => numberOf(a) - numberOf(b));
}
