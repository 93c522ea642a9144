import { z } from "@lobber/core";
import type { Path } from "@lobber/core/files";
import { sameValue, withValue } from "@lobber/core/json";
import { changeSchema, changesBetween } from "./changes.js";

// Undo and Redo are stored with the table, so that they outlast a reload and tabs share them.

/** With `kept`, so many items stay at each end of a list, and the value goes between them. */
const patchSchema = z.array(changeSchema.extend({ kept: z.tuple([z.int(), z.int()]).optional() }));
export type Patch = z.infer<typeof patchSchema>;

/** The last patch of each list is the one to apply next. */
export const trailSchema = z.object({ undo: z.array(patchSchema), redo: z.array(patchSchema) });
export type Trail = z.infer<typeof trailSchema>;

export const NO_TRAIL: Trail = { undo: [], redo: [] };

const MOST_PATCHES = 200;
/** A browser gives all the tables about five million between them. */
const MOST_CHARACTERS = 200_000;

const valueAt = (holder: unknown, path: Path): unknown =>
  path.reduce((outer, key) => Reflect.get(Object(outer), key), holder);

/** What turns one JSON value into another, without repeating a long list for one item's sake. */
export function patchBetween(before: unknown, after: unknown): Patch {
  return changesBetween(before, after).map(({ path, value }) => {
    const old = valueAt(before, path);
    if (!Array.isArray(old) || !Array.isArray(value)) return { path, value };
    const most = Math.min(old.length, value.length);
    let [first, last] = [0, 0];
    while (first < most && sameValue(old[first], value[first])) first++;
    while (first + last < most && sameValue(old.at(-1 - last), value.at(-1 - last))) last++;
    return { path, value: value.slice(first, value.length - last), kept: [first, last] };
  });
}

export function patched<V>(holder: V, patch: Patch): V {
  return patch.reduce((before, { path, value, kept }) => {
    if (kept === undefined) return withValue(before, path, value);
    const old = valueAt(before, path) as unknown[];
    const [head, tail] = [old.slice(0, kept[0]), old.slice(old.length - kept[1])];
    return withValue(before, path, head.concat(value, tail));
  }, holder);
}

/** One more patch, and as many of the earlier ones as there is room for. */
export function withPatch(earlier: readonly Patch[], patch: Patch): Patch[] {
  let room = MOST_CHARACTERS;
  const tooOld = earlier.findLastIndex((one) => {
    room -= JSON.stringify(one).length;
    return room < 0;
  });
  return [...earlier.slice(tooOld + 1), patch].slice(-MOST_PATCHES);
}
