// Reading, checking, editing and writing the files that users keep. This entry is not public API.
export {
  badInput,
  formatPath,
  type Note,
  type Path,
  quote,
  type Remedy,
  type Wording,
  worded,
} from "../errors.js";
export { grouped, LIMITS } from "../limits.js";
export { parseResult } from "../result/parse-result.js";
export { type CheckedScene, checkScene, checkVersion } from "../scene/parse.js";
export { sceneSchema } from "../scene/schema.js";
export { isEarlier, VERSION } from "../version.js";
export { type Config, configSchema, listLetters, withConfig } from "./config.js";
export {
  type Assignment,
  readAssignment,
  readAssignments,
  readValue,
  splitAtCommas,
} from "./edit/assignments.js";
export { rulesetsNamedIn, spellRules, spellScene } from "./edit/spelling.js";
export { placesOf } from "./edit/stats.js";
export { throwPaths, throwsOf } from "./edit/throws.js";
export { withLetters, withTypedValue, withTypedValue as withValue } from "./edit/with-value.js";
export { mistakesIn } from "./mistakes.js";
export { decode, encodingOf } from "./read/decode.js";
export { readDocument, type SourceDocument } from "./read/document.js";
export { readNumber } from "./read/number.js";
export { looseName, suggest, suggestionIn } from "./read/suggest.js";
export { invalid, validate } from "./read/validate.js";
export { warnOfComments } from "./warnings.js";
export { writeScene } from "./write.js";
