import type { Assumption, Ruling } from "@lobber/core";
import type { Block, Item } from "../page/page.js";

/** An assumption or a ruling, with the option that changes it. */
export function withOption({ text, option }: Ruling, rulesetId: string): Item {
  return { text, aside: option && `rules.${rulesetId}.${option}` };
}

export function assumptionBlocks(assumptions: readonly Assumption[], rulesetId: string): Block[] {
  if (assumptions.length === 0) return [];
  return [
    { heading: "Assumed, not from the game's rules [the option that replaces it]" },
    { list: assumptions.map((assumption) => withOption(assumption, rulesetId)) },
  ];
}
