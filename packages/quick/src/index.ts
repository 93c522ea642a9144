export { type OpenGround, openGround, ownGrounds } from "./open-ground.js";
export { isLength, unitOf } from "./scale.js";
export {
  type AnswerLine,
  type AnswerOptions,
  type FigureLine,
  type ShortAnswer,
  shortAnswer,
} from "./short-answer.js";
export type * from "./types.js";
export { workingOf } from "./working.js";
