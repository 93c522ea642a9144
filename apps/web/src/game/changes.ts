import { z } from "@lobber/core";
import { isFields, own, sameValue, withValue } from "@lobber/core/json";

type Key = string | number;

/** The value that is now at a path. With no value, the key is gone. */
export const changeSchema = z.object({
  path: z.array(z.union([z.string(), z.int().min(0)])),
  value: z.unknown().optional(),
});
export type Change = z.infer<typeof changeSchema>;

/** What turns one JSON value into another. */
export function changesBetween(before: unknown, after: unknown, path: Key[] = []): Change[] {
  if (sameValue(before, after)) return [];
  // A group that loses its last key is dropped, so one that is to stay empty is given whole.
  if (isFields(before) && isFields(after) && !sameValue(after, {}))
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(own(before, key), own(after, key), [...path, key]),
    );
  const isSameList =
    Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  if (isSameList && after.every(isFields))
    return after.flatMap((item, i) => changesBetween(before[i], item, [...path, i]));
  return [{ path, value: after }];
}

export function withChanges<V>(holder: V, changes: readonly Change[]): V {
  return changes.reduce((before, { path, value }) => withValue(before, path, value), holder);
}
