import type { z } from "@lobber/core";
import { computed, type ReadonlySignal } from "@preact/signals";
import { revision, storedItem, storeItem } from "./storage.js";

/**
 * A value that this browser keeps apart from any table, and that all its tabs share. It gives the
 * value, and the way to change it. The schema must make something of `{}`.
 */
export function remembered<V>(
  key: string,
  schema: z.ZodType<V>,
): [ReadonlySignal<V>, (change: (before: V) => V) => void] {
  const read = (text = "{}"): V | undefined => {
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      return undefined;
    }
  };
  const text = computed(() => {
    revision.value;
    return storedItem(key);
  });
  const update = (change: (before: V) => V): void => {
    // Storage is read afresh, since word of another tab's change may still be on its way.
    const stored = storedItem(key);
    const before = read(stored);
    if (stored && !before) storeItem(`${key}.unreadable`, stored);
    storeItem(key, JSON.stringify(change(before ?? schema.parse({}))));
  };
  return [computed(() => read(text.value) ?? schema.parse({})), update];
}
