import { distance, type Point } from "@lobber/core";
import { spotAt } from "../game/places.js";
import { aimAt, sighting } from "../state/aiming.js";
import { layout } from "../state/store.js";
import { dragFigure, figureAt, reach, type Tool } from "./tool.js";

function aim(point: Point): void {
  aimAt(figureAt(point) ?? spotAt(layout.value.board.grid, point));
}

export const aimTool: Tool = {
  hint: "Tap the map to aim. Drag to move a figure, or to look around.",
  tap: aim,
  grab(point) {
    const aimed = sighting.value?.aim;
    return aimed && distance(aimed, point) <= reach() * 1.3
      ? { move: aim }
      : dragFigure(figureAt(point));
  },
};
