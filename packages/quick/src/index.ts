export { type CardOptions, card, cardOf, shortestRange } from "./card.js";
export type * from "./card-types.js";
export { type OpenGround, openGround, ownGrounds } from "./open-ground.js";
export { unitOf } from "./scale.js";
export {
  type AnswerLine,
  type AnswerOptions,
  type FigureLine,
  type ShortAnswer,
  shortAnswer,
} from "./short-answer.js";
export type * from "./types.js";
export { type PlacesInWords, placesInWords, workingOf } from "./working.js";
