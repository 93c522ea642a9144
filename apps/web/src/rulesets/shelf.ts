import type { Ruleset } from "@lobber/core";
import type { Config } from "@lobber/core/internal";
import { signal } from "@preact/signals";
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
