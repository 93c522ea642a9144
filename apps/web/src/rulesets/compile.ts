// The reader of ruleset files is large, so whatever is needed at start imports this on demand.
import type { Ruleset } from "@lobber/core";
import { loadRuleset } from "@lobber/ruleset-file";

/** Enough for a table's files, and for the last edits that Undo goes back through. */
const MOST_KEPT = 32;
const kept = new Map<string, Ruleset>();

/** One text gives one ruleset, so that what has been worked out under it is used again. */
export function compile(text: string, file?: string): Ruleset {
  const ruleset = kept.get(text) ?? loadRuleset(text, { file });
  kept.delete(text);
  kept.set(text, ruleset);
  for (const stale of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(stale);
  return ruleset;
}
