import type { Ruleset } from "@lobber/core";
import type { Config } from "@lobber/core/internal";
import { computed, signal } from "@preact/signals";
import type { Table } from "../game/table.js";

export const shelf = signal<{ config: Config; rulesets: readonly Ruleset[] }>({
  config: {},
  rulesets: [],
});

/** The rulesets that a table can use. It is awaited before the table is shown. */
export async function rulesetsFor(
  _table: Pick<Table, "ruleset" | "files" | "compare">,
): Promise<readonly Ruleset[]> {
  return shelf.value.rulesets;
}

/** The ids of the rulesets that need no fetching. */
export const atHand = computed(() => shelf.value.rulesets.map(({ meta }) => meta.id));

/** Every ruleset that can be chosen. */
export const offered = computed(() => shelf.value.rulesets.map(({ meta }) => meta));
