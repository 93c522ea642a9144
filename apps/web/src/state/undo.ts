import { computed } from "@preact/signals";
import { steppedBack, type Table } from "../game/table.js";
import { type Patch, patched, withPatch } from "../game/trail.js";
import { formOf, keptFrom } from "../keep/format.js";
import { become, table, trail, wayBack } from "./document.js";
import { attempt } from "./screen.js";
import { tableFrom } from "./tables.js";

/**
 * Undo goes through the changes made in this browser, and then back through the table's own steps.
 */
export const canUndo = computed(
  () => trail.value.undo.length > 0 || steppedBack(table.value) !== undefined,
);
export const canRedo = computed(() => trail.value.redo.length > 0);

export const undo = (): void => attempt(() => travel("undo", "redo"));
export const redo = (): void => attempt(() => travel("redo", "undo"));

/**
 * The patched table is read like a stored one, since it may need a ruleset or picture to be
 * fetched.
 */
function tableAfter(patch: Patch): Promise<Table> {
  return tableFrom(keptFrom(JSON.stringify(patched(formOf(table.value), patch))));
}

async function travel(from: "undo" | "redo", to: "undo" | "redo"): Promise<void> {
  const [before, lists] = [table.value, trail.value];
  const patch = lists[from].at(-1);
  const next = patch ? await tableAfter(patch) : from === "undo" && steppedBack(before);
  if (!next || table.value !== before) return;
  const back = withPatch(lists[to], wayBack(next, before));
  become(next, { ...lists, [from]: lists[from].slice(0, -1), [to]: back });
}
