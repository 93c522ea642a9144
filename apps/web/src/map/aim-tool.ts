import { distance, type Point } from "@lobber/core";
import { spotAt } from "../game/places.js";
import { aimAt, sighting } from "../state/aiming.js";
import { table } from "../state/document.js";
import { showsPresent } from "../state/shown.js";
import { layout } from "../state/store.js";
import { dragFigure, figureAt, reach, type Tool } from "./tool.js";

function aim(point: Point): void {
  const figure = showsPresent.value ? figureAt(point) : undefined;
  aimAt(figure?.id ?? spotAt(layout.value.board.grid, point));
}

export const aimTool: Tool = {
  hint: "Tap to aim. Drag a figure to move it, or the map to pan.",
  tap: aim,
  grab(point) {
    if (table.value.asked || !showsPresent.value) return undefined;
    const aimed = sighting.value?.aim;
    const isOnAim = aimed && distance(aimed, point) <= reach() * 1.3;
    return dragFigure(figureAt(point)) ?? (isOnAim ? { move: aim } : undefined);
  },
};
