export { casesOf, type FileCase } from "./cases.js";
export { rulesetFileSchema } from "./json-schema.js";
export { loadRuleset } from "./load.js";
export { RulesetFileError } from "./mistake.js";
export type { LoadOptions } from "./read.js";
export { type Stages, withStages } from "./replace.js";
export { copyOf, starterFile } from "./starter.js";
