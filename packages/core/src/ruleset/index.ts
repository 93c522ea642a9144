// Looking into a ruleset: its stages, its keys, and whether it is well formed. This entry is not public API.

export { type RulePart, readPart } from "../scene/rule-parts.js";
export { type Field, fieldsOf, type JsonSchema, rulesetFields, rulesOf } from "./describe.js";
export { ARMORS, POSTURES, SKILLS } from "./figure.js";
export { holderOf, STAGE_PATHS, STAGES, type StagePath } from "./stage-table.js";
export { strayKeysOf, verifyRuleset } from "./verify.js";
