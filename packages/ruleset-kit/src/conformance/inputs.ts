import type { Board, Chance } from "@lobber/core";
import { isPlainObject, snapshot } from "./json.js";

/** A ruleset may know its own cards and tables by identity, so these are watched and not copied. */
const SHARED = ["card", "options"];
const NOT_DATA = ["dice", "log", "assume"];

export function isContext(value: unknown): value is Chance & Record<string, unknown> {
  return isPlainObject(value) && typeof value.assume === "function";
}

/** Copies a stage's arguments, so that one that changes them cannot damage the runner. */
export function copyOf<V>(value: V, copies = new Map<unknown, unknown>()): V {
  if (!Array.isArray(value) && !isPlainObject(value)) return value;
  if (copies.has(value)) return copies.get(value) as V;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
  copies.set(value, copy);
  const keeps = isContext(value) ? SHARED : [];
  for (const key of Object.keys(copy))
    if (!keeps.includes(key)) copy[key] = copyOf(copy[key], copies);
  return copy as V;
}

/** Notes how a stage's arguments stand. The function that it gives names one that has changed. */
export function watchInputs(args: readonly unknown[]): () => string | undefined {
  const parts = args.flatMap((arg, i): [string, unknown][] =>
    isContext(arg)
      ? Object.entries(arg).filter(([key]) => !NOT_DATA.includes(key))
      : [[`${i === 0 ? "first" : "second"} argument`, arg]],
  );
  const before = parts.map(([, value]) => snapshot(dataOf(value)));
  return () => parts.find(([, value], i) => snapshot(dataOf(value)) !== before[i])?.[0];
}

function dataOf(value: unknown): unknown {
  const board = value as Partial<Board> | undefined;
  return typeof board?.slide === "function" ? [board.obstacles, board.grid?.sides] : value;
}
