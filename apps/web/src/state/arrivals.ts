import type { SceneFigure } from "@lobber/core";
import type { Edit } from "../game/edits.js";
import { freeCellsNear } from "../game/places.js";
import { middle, reveal } from "../map/camera.js";
import { edit, layout, takenNames } from "./store.js";

/**
 * Stands figures in the middle of the screen, and gives the ids that they got, since a name may be
 * taken. One Undo takes them back, along with any `others`.
 */
export function addFigures(
  figures: readonly SceneFigure[],
  others: readonly Edit[] = [],
): string[] {
  const cells = freeCellsNear(layout.value, middle());
  const taken = new Set(takenNames.value);
  const placed = figures.map((figure) => {
    let { id } = figure;
    for (let n = 2; taken.has(id); n++) id = `${figure.id}-${n}`;
    taken.add(id);
    return { ...figure, id, at: cells.next().value };
  });
  edit([...others, ...placed.map((figure): Edit => ({ type: "add", figure }))]);
  reveal(placed.map(({ at }) => at));
  return placed.map(({ id }) => id);
}
