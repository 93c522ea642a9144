// The board and what is laid out on it, for whatever draws or edits a map. This entry is not public API.

export { arrivalsOf } from "../scene/arrivals.js";
export type { LaidFigure, Layout } from "../scene/layout.js";
export { cellsOf } from "./cells.js";
export { columnAndRow, gridOf } from "./grid.js";
export { HEIGHTS, heightOf, topOf } from "./height.js";
export { parseElevation } from "./length.js";
export { blocks } from "./obstacle.js";
export { nearestOn, reported, reportedElevation } from "./point.js";
export { SceneBoard } from "./scene-board.js";
