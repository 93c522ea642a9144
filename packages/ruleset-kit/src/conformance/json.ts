import { sameValue } from "@lobber/core/json";

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** What JSON would lose of a value: "a Map at carry.seen". A key set to undefined is no loss. */
export function notJson(
  value: unknown,
  path: readonly string[] = [],
  within: readonly unknown[] = [],
): string | undefined {
  const found = (what: string): string => (path.length ? `${what} at ${path.join(".")}` : what);
  if (value === null || value === undefined) return undefined;
  if (typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : found(String(value));
  if (typeof value !== "object") return found(`a ${typeof value}`);
  if (within.includes(value)) return found("a value that holds itself");
  if (Array.isArray(value)) {
    if (value.includes(undefined)) return found("undefined in a list");
  } else if (!isPlainObject(value)) return found(`an instance of ${value.constructor?.name}`);
  for (const [key, inner] of Object.entries(value)) {
    const problem = notJson(inner, [...path, key], [...within, value]);
    if (problem !== undefined) return problem;
  }
  return undefined;
}

/** A value as it stands now, to compare with later. */
export function snapshot(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch {
    return '"not JSON"';
  }
}

export function sameSnapshot(a: string, b: string): boolean {
  return a === b || sameValue(JSON.parse(a), JSON.parse(b));
}
