export { z } from "zod";
export { aimAtCorner, aimAtSquare, figureOn } from "./blocks/aiming.js";
export { type Area, type Caught, caughtIn, crossesLowWall, ringAt, zoneOf } from "./blocks/area.js";
export {
  type Assumed,
  type AssumedGroup,
  type AssumedStat,
  type AssumedValue,
  assumed,
  assumedGroup,
  statByArmor,
  statBySkill,
} from "./blocks/assumptions.js";
export { type Catalogue, catalogueOf } from "./blocks/catalogue.js";
export {
  type Check,
  type Checked,
  check,
  checkPool,
  checkWithMargin,
  type Degree,
  degreeOf,
  maySave,
  type Natural,
  passes,
  save,
} from "./blocks/check.js";
export { lessArmor, outcomeAt, rollDamage, scaleDamage, stepsOver } from "./blocks/harm.js";
export {
  formatLength,
  type Metric,
  measure,
  nearestCorner,
  type Place,
  type Ruler,
  rulerIn,
} from "./blocks/measure.js";
export {
  type Range,
  type RangeBand,
  type RangeIncrements,
  rangeByBands,
  rangeByIncrements,
} from "./blocks/range.js";
export {
  compass,
  type Scattering,
  scatterByClock,
  scatterByCompass,
  scatterByTable,
} from "./blocks/scatter.js";
export type { Assume, Chance, Dice } from "./dice/dice.js";
export { type DiceSpec, type DiceTerm, parseDice } from "./dice/notation.js";
export { rollPool } from "./dice/pool.js";
export type { Roll } from "./dice/roll.js";
export { type DiceEntry, RollNeeded, type RollRequest } from "./dice/table-dice.js";
export { LobberError } from "./errors.js";
export { formatCount, formatNumber, formatPoint, formatSigned } from "./format.js";
export type { Board, Crossing, LineKind, Obstacle } from "./geometry/board.js";
export type { Grid } from "./geometry/grid.js";
export { type Length, parseLength } from "./geometry/length.js";
export {
  advance,
  direction,
  distance,
  type Point,
  roundHalfUp,
  roundUp,
  samePoint,
  squareAt,
  turn,
  within,
} from "./geometry/point.js";
export {
  assumedSchema,
  diceSchema,
  lengthSchema,
  modifiersSchema,
  parsedText,
  pointSchema,
  tableSchema,
} from "./ruleset/field-schemas.js";
export {
  type Armor,
  canReact,
  type Delivery,
  type Figure,
  type FigureState,
  hasCondition,
  isOut,
  OUTCOMES,
  type Outcome,
  type Posture,
  type Skill,
  type Subject,
  squaresOf,
} from "./ruleset/figure.js";
export type { Log, Modifier, Need } from "./ruleset/log.js";
export {
  type Assumption,
  type BlastRule,
  type Counter,
  type DeviationRule,
  defineRuleset,
  type ReactRule,
  type Ruleset,
  type RulesetMeta,
  type Ruling,
  type ThrowRule,
} from "./ruleset/ruleset.js";
export {
  type AffectContext,
  type AimContext,
  type Aimed,
  type Breakable,
  type Cloud,
  type CrowdContext,
  type DetonationContext,
  type DeviationContext,
  type Effect,
  type ExposeContext,
  type Landing,
  type LingerContext,
  type Link,
  type Move,
  type Reaction,
  type ReactionContext,
  type Refusal,
  type RulesetTypes,
  refuse,
  type ThrowContext,
  type Thrown,
  type UpkeepContext,
  type WallEffect,
  type Zone,
} from "./ruleset/stages.js";
export { type EventData, eventsOf, type GameEvent, type LogEvent } from "./run/events.js";
export { type Replayed, replay } from "./run/replay.js";
export {
  type Played,
  play,
  Refused,
  type ResolveOptions,
  resolve,
} from "./run/resolve.js";
export type { FigureResult, Result, ResultState } from "./run/result.js";
export { parseScene } from "./scene/parse.js";
export type { Scene, SceneAction, SceneFigure, SceneThrow, SceneWall } from "./scene/schema.js";
