// The runner, step by step, for whatever plays a game by its own dice. This entry is not public API.

export { exposureOf, stepOf, subjectOf, upkeepOf } from "../blast/effects.js";
export { firstStepOf, isHandOver } from "../blast/hand-over.js";
export { type Blast, blastOf, type Linked, PHASES, type Phase } from "../blast/phases.js";
export { Interruption } from "../errors.js";
export { assumptionsOf } from "../result/assumptions.js";
export { EventLog } from "../result/event-log.js";
export { sceneAfter } from "../result/save.js";
export { launch, preview } from "../throw/launch.js";
export { excuseFor, perform } from "./actions.js";
export { advance, finish, SETTLE } from "./advance.js";
export { cloudContext } from "./context.js";
export { bind, chooseGrenade, type Game, grenadesOf, prepare, type ThrowOrder } from "./game.js";
export { blaming } from "./guard.js";
export { isWaiting, type Moment, type Step } from "./moment.js";
export { castOf, playGame, refusalOf, requireAction } from "./resolve.js";
export { applyEffect, impliedOutcome, rankAfter, reportedOutcome } from "./status.js";
export { isPending, type Rules, type Run, type World, type WorldFigure } from "./world.js";
