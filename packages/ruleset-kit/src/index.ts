export { type Case, type Expected, runCase, testCases } from "./cases.js";
export { type CheckOptions, checkRuleset } from "./conformance/check.js";
export type { Check, Conformance } from "./conformance/findings.js";
