// The parts of the pictures, for a page that puts them together itself.
export { flightsOf } from "../happened.js";
export { DARK, LIGHT, type Palette, seriesColour } from "../palette.js";
export type { Shape } from "../shape.js";
export { standalone } from "../sheet.js";
export { percent } from "../text.js";
export { type Box, boxAround, fitted, wholeBox } from "./box.js";
export {
  bestMark,
  heatLayer,
  landingLayer,
  withChances,
} from "./chances.js";
export {
  figuresLayer,
  type Token,
  teamMark,
  teamStyles,
  tokenRadius,
  tokensOf,
} from "./figures.js";
export { aimLayer, flightsLayer, liveLayer, type Sighting } from "./flight.js";
export { gridLayer, terrainLayer } from "./ground.js";
export { tagsLayer, wallChances } from "./labels.js";
export { around, type Pen, through } from "./pen.js";
export { type Flown, flownAt, sideView } from "./side-view.js";
export { smallMaps } from "./small-map.js";
export { areasLayer, leftoversOf, type Story, storyOf, tracksLayer } from "./story.js";
export { cloudsLayer } from "./zones.js";
