// The arithmetic of dice, and how they are asked for. This entry is not public API.
export { isBetter, verdictOf } from "../blocks/check.js";
export { DirectDice } from "./dice.js";
export { freshSeed, type Random, rollDie, seeded } from "./random.js";
export { countedOf, resultOf, scoreOf, scoresOf, totalOf, totalRange } from "./total.js";
export { numbersIn, readTotal } from "./typed-total.js";
export { describeDice, describeRange, describeRequest, UNNAMED } from "./wording.js";
