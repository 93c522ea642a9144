import type { Assumption } from "@lobber/core";
import type { Odds } from "@lobber/odds";
import type { Block } from "../page/page.js";
import { describeMethod } from "./odds.js";

interface Source {
  readonly ruleset: { readonly id: string };
  readonly assumptions: readonly Assumption[];
  readonly odds?: Odds;
}

/** What the marks ~ and * mean in a table that has many rulesets or many rows. */
export function footnotes(sources: readonly Source[], hasEstimates = true): Block[] {
  const assumed = new Map<string, Set<string>>();
  for (const { ruleset, assumptions } of sources)
    for (const { id, option = `${id} (no option)` } of assumptions)
      assumed.set(ruleset.id, (assumed.get(ruleset.id) ?? new Set<string>()).add(option));
  const rows = [...assumed].map(([id, options]) => [`rules.${id}`, [...options].join(", ")]);
  const sampled = new Set(
    sources.flatMap(({ odds }) => (odds?.method === "sampled" ? [describeMethod(odds)] : [])),
  );
  const estimate = hasEstimates ? [{ text: ["~ An estimate.", ...sampled].join(" ") }] : [];
  if (rows.length === 0) return estimate;
  const text =
    '* Leans on a rule that is assumed, and not the game\'s own. These options replace them, and "lobber rulesets ID" says what each assumes:';
  return [...estimate, { text }, { names: ["ruleset", "options"], rows, align: "l" }];
}
