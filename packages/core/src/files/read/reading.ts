import { badInput, type Path } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { looseName } from "./suggest.js";

/** Entries of a YAML list that stand on consecutive lines, and were read without the parser. */
export interface Stretch {
  /** The line of its marker in the shortened text. */
  readonly line: number;
  /** Each entry as it was typed, without its dash. */
  readonly texts: readonly string[];
  readonly values: readonly unknown[];
}

/** A text with a marker in place of each stretch. */
export interface Shortened {
  readonly text: string;
  readonly stretches: ReadonlyMap<string, Stretch>;
}

export interface Reading {
  readonly format: "json" | "yaml";
  readonly value: unknown;
  /** For YAML, the text as the parser was given it. */
  readonly shortened?: Shortened;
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
  throw badInput(code, { place: `${file}, line ${lineAt(text, offset)}`, text: cause });
}

/** The entry for a key, which the file may spell in another letter case. */
export function entryFor<E>(
  entries: readonly E[],
  keyOf: (entry: E) => unknown,
  key: unknown,
): E | undefined {
  return (
    entries.find((entry) => String(keyOf(entry)) === String(key)) ??
    entries.find((entry) => looseName(String(keyOf(entry))) === looseName(String(key)))
  );
}

/** It allocates nothing, since a large map has many thousands of small values. */
function countKeys(value: object | null, file: string, depth: number): number {
  if (value === null) return 0;
  if (depth >= LIMITS.nesting)
    throw badInput("limit", `${file} is nested deeper than the limit of ${LIMITS.nesting}`);
  let keys = 0;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++)
      if (typeof value[i] === "object") keys += countKeys(value[i], file, depth + 1);
    return keys;
  }
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    keys += typeof item === "object" ? 1 + countKeys(item, file, depth + 1) : 1;
  }
  return keys;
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
  return (typeof value === "object" ? countKeys(value, file, 0) : 0) === colons ? value : undefined;
}
