// Changing a scene by typed paths and values, as flags and sweeps do. None of this is public API.
export {
  type Assignment,
  readAssignment,
  readAssignments,
  readValue,
  splitAtCommas,
} from "./assignments.js";
export { rulesetsNamedIn, spellRules, spellScene } from "./spelling.js";
export { placesOf } from "./stats.js";
export { throwPaths, throwsOf } from "./throws.js";
export { withLetters, withValue } from "./with-value.js";
