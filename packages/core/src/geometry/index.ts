// The board and what is laid out on it, for whatever draws or edits a map. This entry is not public API.

export { arrivalsOf } from "../scene/arrivals.js";
export type { LaidFigure, Layout } from "../scene/layout.js";
export { blocks, SceneBoard } from "./board.js";
export { gridOf } from "./grid.js";
export { reported } from "./point.js";
