import { badInput, type Path } from "../errors.js";
import { LIMITS } from "../limits.js";
import { fold } from "./suggest.js";

export interface Reading {
  readonly format: "json" | "yaml";
  readonly value: unknown;
  /** The line of a value, or of the nearest thing that holds it. */
  lineOf(path: Path): number;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1))
    line++;
  return line;
}

export function fail(
  file: string,
  text: string,
  offset: number,
  code: string,
  cause: string,
): never {
  throw badInput(code, `${file}, line ${lineAt(text, offset)}: ${cause}`);
}

/** The entry for a key, which the file may spell in another letter case. */
export function entryFor<E>(
  entries: readonly E[],
  keyOf: (entry: E) => unknown,
  key: unknown,
): E | undefined {
  return (
    entries.find((entry) => String(keyOf(entry)) === String(key)) ??
    entries.find((entry) => fold(String(keyOf(entry))) === fold(String(key)))
  );
}

export interface Measure {
  /** Roughly, its length when written out. */
  readonly size: number;
  readonly keys: number;
}

/** Measures a value as if its shared parts were written out, and refuses one that nests too deep. */
export function measure(
  value: unknown,
  file: string,
  shared?: Map<object, Measure>,
  depth = 0,
): Measure {
  let [size, keys] = [2, 0];
  if (typeof value !== "object" || value === null) return { size, keys };
  if (depth >= LIMITS.nesting)
    throw badInput("limit", `${file} is nested deeper than the limit of ${LIMITS.nesting}`);
  const known = shared?.get(value);
  if (known) return known;
  const items = Array.isArray(value) ? value : Object.values(value);
  if (items !== value) keys = items.length;
  for (let i = 0; i < items.length; i++) {
    const item: unknown = items[i];
    if (typeof item !== "object") size += typeof item === "string" ? item.length + 1 : 2;
    else {
      const part = measure(item, file, shared, depth + 1);
      size += part.size;
      keys += part.keys;
    }
  }
  shared?.set(value, { size, keys });
  return { size, keys };
}

/** Plain JSON with no key given twice, which `JSON.parse` would drop in silence; else undefined. */
export function strictJson(text: string, file: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  const colons = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[^":]+/g, "").length;
  return measure(value, file).keys === colons ? value : undefined;
}
