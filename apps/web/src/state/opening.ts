import { parseScene, type Scene } from "@lobber/core";
import { checkScene, own } from "@lobber/core/internal";
import { EXAMPLES } from "@lobber/examples";
import { batch } from "@preact/signals";
import type { Table } from "../game/table.js";
import { fitMap } from "../map/camera.js";
import { rulesetNamed } from "../rulesets/load.js";
import { showResult } from "./playing.js";
import { dialog, selection, view } from "./screen.js";
import { commit, configured, shelf, stepBack, stepOn, table } from "./store.js";

/** A table for a scene, under the ruleset that it names or else the present one. */
export function tableFor(scene: Scene): Table {
  const { rulesets } = shelf.value;
  checkScene(configured(scene), { rulesets });
  const id = scene.state?.ruleset ?? scene.ruleset ?? table.value.ruleset;
  return { scene, ruleset: rulesetNamed(rulesets, id).meta.id };
}

export function exampleTable(name: string): Table {
  return tableFor(parseScene(own(EXAMPLES, name), { rulesets: shelf.value.rulesets }));
}

/** The tables that took another's place. Going past one, either way, fits the map anew. */
const opened = new WeakSet<Table>();

export function undo(): void {
  const left = table.value;
  stepBack();
  if (opened.has(left)) fitMap();
}

export function redo(): void {
  stepOn();
  if (opened.has(table.value)) fitMap();
}

/** Puts another table in place of the present one, which Undo brings back. */
export function open(next: Table): void {
  batch(() => {
    opened.add(next);
    commit(next);
    selection.value = {};
    dialog.value = undefined;
    fitMap();
  });
  if (next.last === undefined) return;
  view.value = "throw";
  showResult();
}
