import { distance, type Point } from "@lobber/core";
import { againstWall, spotAt } from "../game/places.js";
import { weighsOnlyLive } from "../odds/jobs.js";
import { aimAt, draftOrder, sighting } from "../state/aiming.js";
import { table } from "../state/document.js";
import { shownMoment, showsPresent } from "../state/shown.js";
import { layout } from "../state/store.js";
import { dragFigure, figureAt, finger, reach, type Tool } from "./tool.js";

function aim(point: Point): void {
  const { board } = layout.value;
  const charge = draftOrder.value.placed ? againstWall(board, point, finger()) : undefined;
  const figure = showsPresent.value ? figureAt(point) : undefined;
  aimAt(charge ?? figure?.id ?? spotAt(board.grid, point));
}

export const aimTool: Tool = {
  hint: "Tap or drag to aim. Drag any other figure to move it.",
  tap: aim,
  grab(point) {
    if (table.value.asked || !showsPresent.value) return undefined;
    // While the aim is drawn it lies on top, and so is what a finger takes.
    const isDrawn = shownMoment.value === undefined && !weighsOnlyLive.value;
    const aimed = isDrawn ? sighting.value?.aim : undefined;
    const figure = figureAt(point);
    const gap = Math.min(reach() * 1.3, figure ? distance(figure.at, point) : Infinity);
    return aimed && distance(aimed, point) <= gap ? { move: aim } : dragFigure(figure);
  },
};
