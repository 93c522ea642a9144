export { type Case, type Expected, runCase, testCases } from "./cases.js";
