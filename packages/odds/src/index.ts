export { aim } from "./aim.js";
export { OddsCache } from "./cache.js";
export { compare } from "./compare/compare.js";
export type * from "./compare/types.js";
export { type Needs, needs } from "./needs.js";
export { odds } from "./odds.js";
export { sweep } from "./sweep/sweep.js";
export type * from "./sweep/types.js";
export type * from "./types.js";
