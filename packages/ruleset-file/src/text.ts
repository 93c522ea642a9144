import { isFields } from "@lobber/core/json";
import { entriesOf, type Written } from "./mistake.js";
import type { RulesetFile } from "./schema.js";

// What can be learnt from a file's text alone, without compiling it.

/** The keys whose text is for people, and is no formula. */
const PROSE = ["about", "note", "name", "label", "title", "summary", "source", "rulings", "tests"];

/** Every part of a file's rules, each before the parts within it. */
export function partsOf(file: RulesetFile): Written<unknown>[] {
  const within = (part: Written<unknown>): Written<unknown>[] => {
    if (typeof part.value !== "object" || part.value === null) return [part];
    const entries = entriesOf(part as Written<Record<string, unknown>>);
    return [part, ...entries.flatMap(([key, entry]) => (PROSE.includes(key) ? [] : within(entry)))];
  };
  return within({ value: { ...file, counters: undefined }, path: [] });
}

/** Each word of each formula, and where it stands. The edge of a band or a ring is a formula too. */
export function wordsOf(file: RulesetFile): ({ word: string } & Written<unknown>)[] {
  return partsOf(file).flatMap(({ value, path }) => {
    const isEdge = path.at(-2) === "range" || (path[0] === "grenades" && path.length === 4);
    const text = `${typeof value === "string" ? value : ""} ${isEdge ? path.at(-1) : ""}`;
    return (text.match(/[A-Za-z]\w*/g) ?? []).map((word) => ({ word, value, path }));
  });
}

/** Every condition that any step gives. */
export function conditionsIn(file: RulesetFile): Written<string>[] {
  return partsOf(file).flatMap(({ value, path }) =>
    isFields(value) && typeof value.condition === "string"
      ? { value: value.condition, path: [...path, "condition"] }
      : [],
  );
}
