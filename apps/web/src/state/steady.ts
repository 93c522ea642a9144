import { computed, type ReadonlySignal } from "@preact/signals";

/** A computed object that stays the same one for as long as each of its values does. */
export function steady<V extends object | undefined>(compute: () => V): ReadonlySignal<V> {
  let kept: V;
  return computed(() => {
    const fresh = compute();
    const entries = Object.entries(fresh ?? {});
    const isSame =
      kept !== undefined &&
      fresh !== undefined &&
      entries.length === Object.keys(kept).length &&
      entries.every(([key, value]) => Reflect.get(kept as object, key) === value);
    if (!isSame) kept = fresh;
    return kept;
  });
}
