import type { Scene, SceneFigure } from "@lobber/core";
import { quote } from "@lobber/core/files";
import { own, sameValue } from "@lobber/core/json";
import { type ImportFile, importFiles, recognise } from "@lobber/import";
import type { Edit } from "../game/edits.js";
import { drawnOut } from "../game/ground-edits.js";
import { withoutActions } from "../game/order.js";
import { addFigures } from "../state/arrivals.js";
import { attempt, dialog, dismiss, type Notice, tell } from "../state/screen.js";
import { written } from "../state/store.js";

/** Adds characters and grenades to the open table. A sheet gives its stats to a figure of its name. */
export function addSheets(sheets: readonly ImportFile[]): void {
  const before = drawnOut(withoutActions(written.value));
  const { scene, notes } = importFiles(sheets, { onto: before });
  const count = before.figures?.length ?? 0;
  const arrivals = addFigures(scene.figures?.slice(count) ?? [], editsOfKnown(before, scene));
  dialog.value = undefined;

  const known = sheets.filter((sheet) => isOfKnownFigure(sheet, before)).flatMap(figuresIn);
  const notice: Notice = {
    text: `Opened ${sheets.map(({ name }) => name).join(", ")}.`,
    details: [
      ...arrivals.map((id) => `${quote(id)} stands in the middle. Drag it to its place.`),
      // The importer's own choice of place has been replaced.
      ...notes.filter((note) => !note.includes(": put ")),
    ],
    actions: known.map((figure) => ({
      label: `Add a second ${figure.id}`,
      run: () =>
        attempt(() => {
          addFigures([figure]);
          dismiss(notice);
        }),
    })),
  };
  tell(notice);
}

function isOfKnownFigure(sheet: ImportFile, onto: Scene): boolean {
  if (recognise(sheet.bytes) !== "gcs-character") return false;
  return importFiles([sheet], { onto }).scene.figures?.length === onto.figures?.length;
}

const figuresIn = (sheet: ImportFile): SceneFigure[] => importFiles([sheet]).scene.figures ?? [];

function editsOfKnown(before: Scene, after: Scene): Edit[] {
  const stats = (before.figures ?? []).flatMap((old, i) =>
    Object.entries(after.figures?.[i] ?? {})
      .filter(([key, value]) => !sameValue(value, own<unknown>(old, key)))
      .map(([key, value]): Edit => ({ type: "figure", id: old.id, path: [key], value })),
  );
  if (sameValue(before.rules, after.rules)) return stats;
  return [...stats, { type: "set", path: ["rules"], value: after.rules }];
}
