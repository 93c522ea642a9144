// For Lobber's own packages, which pin core's exact version. None of this is public API.
export { DirectDice } from "./dice/dice.js";
export { freshSeed, seeded } from "./dice/random.js";
export { totalRange } from "./dice/total.js";
export { numbersIn, readTotal } from "./dice/typed-total.js";
export { describeRange, describeRequest } from "./dice/wording.js";
export { badInput, formatPath, type Path, quote } from "./errors.js";
export { blocks, SceneBoard } from "./geometry/board.js";
export { gridOf } from "./geometry/grid.js";
export { reported } from "./geometry/point.js";
export { decode, encodingOf } from "./input/decode.js";
export { readDocument, type SourceDocument } from "./input/document.js";
export { readNumber } from "./input/number.js";
export { looseName, suggest } from "./input/suggest.js";
export { invalid, validate } from "./input/validate.js";
export { grouped, LIMITS } from "./limits.js";
export {
  type Field,
  fieldsOf,
  type JsonSchema,
  rulesetFields,
  rulesOf,
} from "./ruleset/describe.js";
export { ARMORS, POSTURES, SKILLS } from "./ruleset/figure.js";
export { holderOf, STAGE_PATHS, STAGES, type StagePath } from "./ruleset/stage-table.js";
export { strayKeysOf, verifyRuleset } from "./ruleset/verify.js";
export { bind, type Game, grenadesOf, prepare } from "./run/game.js";
export { blaming } from "./run/guard.js";
export { parseResult } from "./run/parse-result.js";
export { playGame } from "./run/resolve.js";
export { sceneAfter } from "./run/save.js";
export { impliedOutcome } from "./run/status.js";
export { isPending, type World } from "./run/world.js";
export { arrivalsOf } from "./scene/arrivals.js";
export { type Config, configSchema, listLetters, withConfig } from "./scene/config.js";
export type { LaidFigure, Layout } from "./scene/layout.js";
export { mistakesIn } from "./scene/mistakes.js";
export { type CheckedScene, checkScene, checkVersion } from "./scene/parse.js";
export { type RulePart, readPart } from "./scene/rule-parts.js";
export { sceneSchema } from "./scene/schema.js";
export { warnOfComments } from "./scene/warnings.js";
export { writeScene } from "./scene/write.js";
export { type Fields, isFields, overlay, own, plain, put, sameValue } from "./values.js";
export { isEarlier, VERSION } from "./version.js";
