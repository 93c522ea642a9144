import type { Layout } from "@lobber/core/geometry";
import { effect } from "@preact/signals";
import type { Edit } from "../game/edits.js";
import { keyOf, type WallKey } from "../game/ground-edits.js";
import { type Part, selection } from "./screen.js";
import { layout, written } from "./store.js";

/** The place of the selected part, if it is in this list. */
export function selectedIn(list: Part["list"]): number | undefined {
  return selection.value?.list === list ? selection.value.index : undefined;
}

export function select(part?: Part): void {
  if (part && selectedIn(part.list) === part.index) return;
  selection.value = part && { ...part, key: {} };
}

export function removalOf({ list, index }: Part): Edit {
  if (list === "figures") return { type: "remove", id: layout.value.figures[index]?.id ?? "" };
  const key = keyOf(written.value[list]?.[index] as WallKey);
  return list === "walls" ? { type: "erase", wall: key } : { type: "level", ground: key };
}

function marksOf({ figures, board }: Layout, list: Part["list"]): string[] {
  if (list === "figures") return figures.map(({ id }) => id);
  return board[list].map(({ from, to }) => [from, to].join());
}

/** Keeps the selection on its part as the lists change, by an edit, by Undo or in another tab. */
export function followSelection(): void {
  let before = layout.peek();
  effect(() => {
    const [old, now, chosen] = [before, layout.value, selection.peek()];
    before = now;
    if (chosen === undefined) return;
    const [then, marks] = [marksOf(old, chosen.list), marksOf(now, chosen.list)];
    // With none added or removed, it has at most been renamed or moved.
    if (marks.length === then.length) return;
    const index = marks.indexOf(then[chosen.index] ?? "");
    selection.value = index < 0 ? undefined : { ...chosen, index };
  });
}
