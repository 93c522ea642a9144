// The runner's steps, and the arithmetic of dice, for @lobber/odds alone. None of this is public API.
export { type Random, rollDie } from "./dice/random.js";
export { countedOf, resultOf, scoresOf, totalOf } from "./dice/total.js";
export { Interruption } from "./errors.js";
export { excuseFor, perform } from "./run/actions.js";
export { advance, finish, SETTLE } from "./run/advance.js";
export { assumptionsOf } from "./run/assumptions.js";
export { BlastPlan } from "./run/blast.js";
export { upkeepOf } from "./run/effects.js";
export type { ThrowOrder } from "./run/game.js";
export { launch, preview } from "./run/launch.js";
export type { Moment, Step } from "./run/moment.js";
export { castOf, refusalOf, requireAction } from "./run/resolve.js";
export { figureWith } from "./run/revise.js";
export { applyEffect, rankAfter, reportedOutcome } from "./run/status.js";
export type { Rules, Run, WorldFigure } from "./run/world.js";
