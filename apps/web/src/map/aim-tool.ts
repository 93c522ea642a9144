import { distance, type Point } from "@lobber/core";
import { spotAt } from "../game/places.js";
import { aimAt, sighting } from "../state/aiming.js";
import { asking } from "../state/playing.js";
import { layout } from "../state/store.js";
import { dragFigure, figureAt, reach, type Tool } from "./tool.js";

function aim(point: Point): void {
  // A stray touch must not throw away the dice that have been typed.
  if (asking.value) return;
  aimAt(figureAt(point) ?? spotAt(layout.value.board.grid, point));
}

export const aimTool: Tool = {
  hint: "Tap to aim. Drag a figure to move it, or the map to pan.",
  tap: aim,
  grab(point) {
    if (asking.value) return undefined;
    const aimed = sighting.value?.aim;
    return aimed && distance(aimed, point) <= reach() * 1.3
      ? { move: aim }
      : dragFigure(figureAt(point));
  },
};
