import { isFields, own, put } from "@lobber/core/json";

/** A copy with the value at a path of keys replaced. No value removes it, and any group left empty. */
export function withValue<V>(holder: V, [key, ...rest]: readonly string[], value: unknown): V {
  if (key === undefined) return value as V;
  const copy = isFields(holder) ? { ...holder } : {};
  const inner = withValue(own<unknown>(copy, key), rest, value);
  const isEmptied = rest.length > 0 && Object.keys(inner as object).length === 0;
  if (inner === undefined || isEmptied) delete (copy as Record<string, unknown>)[key];
  else put<unknown>(copy, key, inner);
  return copy as V;
}
