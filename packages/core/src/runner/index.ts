// The runner, step by step, for whatever plays a game by its own dice. This entry is not public API.

export { BlastPlan } from "../blast/detonate.js";
export { upkeepOf } from "../blast/effects.js";
export { Interruption } from "../errors.js";
export { assumptionsOf } from "../result/assumptions.js";
export { EventLog } from "../result/event-log.js";
export { sceneAfter } from "../result/save.js";
export { launch, preview } from "../throw/launch.js";
export { excuseFor, perform } from "./actions.js";
export { advance, finish, SETTLE } from "./advance.js";
export { bind, chooseGrenade, type Game, grenadesOf, prepare, type ThrowOrder } from "./game.js";
export { blaming } from "./guard.js";
export type { Moment, Step } from "./moment.js";
export { castOf, playGame, refusalOf, requireAction } from "./resolve.js";
export { figureWith } from "./revise.js";
export { applyEffect, impliedOutcome, rankAfter, reportedOutcome } from "./status.js";
export { isPending, type Rules, type Run, type World, type WorldFigure } from "./world.js";
