import type { Scene } from "@lobber/core";
import { quote } from "@lobber/core/files";
import { own, sameValue } from "@lobber/core/json";
import { type ImportFile, importFiles } from "@lobber/import";
import type { Edit } from "../game/edits.js";
import { drawnOut } from "../game/ground-edits.js";
import { withoutActions } from "../game/order.js";
import { addFigures } from "../state/arrivals.js";
import { attempt } from "../state/screen.js";
import { chooseRuleset, ruleset, written } from "../state/store.js";
import type { Report } from "./report.js";

const SHEETS_GAME = "gurps";

/** Adds a character or grenades to the open table. A sheet gives its stats to a figure of its name. */
export function addSheet(sheet: ImportFile, { notes, actions }: Report): void {
  const before = drawnOut(withoutActions(written.value));
  const imported = importFiles([sheet], { onto: before });
  const strangers = imported.scene.figures?.slice(before.figures?.length ?? 0) ?? [];
  const arrivals = addFigures(strangers, editsOfKnown(before, imported.scene));
  notes.push(
    ...arrivals.map((id) => `${quote(id)} stands in the middle. Drag it to its place.`),
    // The importer's own choice of place has been replaced.
    ...imported.notes.filter((note) => !note.includes(": put ")),
  );
  if (strangers.length === 0)
    for (const figure of importFiles([sheet]).scene.figures ?? [])
      actions.push({
        label: `Add a second ${figure.id}`,
        run: () => attempt(() => addFigures([figure])),
      });

  const { id, title } = ruleset.value.meta;
  const unused = `A GCS sheet has stats for GURPS only, and ${title} does not use them.`;
  if (id === SHEETS_GAME || notes.includes(unused)) return;
  notes.unshift(unused);
  actions.push({ label: "Play by GURPS", run: () => attempt(() => chooseRuleset(SHEETS_GAME)) });
}

function editsOfKnown(before: Scene, after: Scene): Edit[] {
  const stats = (before.figures ?? []).flatMap((old, i) =>
    Object.entries(after.figures?.[i] ?? {})
      .filter(([key, value]) => !sameValue(value, own<unknown>(old, key)))
      .map(([key, value]): Edit => ({ type: "figure", id: old.id, path: [key], value })),
  );
  if (sameValue(before.rules, after.rules)) return stats;
  return [...stats, { type: "set", path: ["rules"], value: after.rules }];
}
