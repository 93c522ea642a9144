export { z } from "zod";
export { type AffectStep, type HandOver, handOn, inSteps } from "./blast/hand-over.js";
export type {
  AffectContext,
  BlastRule,
  Breakable,
  Cloud,
  Effect,
  ExposeContext,
  LingerContext,
  Link,
  WallEffect,
  Zone,
} from "./blast/rule.js";
export { aimAtCorner, aimAtSquare, figureOn, needsSquares } from "./blocks/aiming.js";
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
  needToMake,
  passes,
  save,
} from "./blocks/check.js";
export { lessArmor, outcomeAt, rollDamage, scaleDamage, stepsOver } from "./blocks/harm.js";
export { type Lobbed, lob } from "./blocks/lob.js";
export {
  formatLength,
  type Metric,
  measure,
  nearestCorner,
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
export type { DeviationContext, DeviationRule, Landing } from "./deviation/rule.js";
export type { Assume, Chance, Dice } from "./dice/dice.js";
export { type DiceSpec, type DiceTerm, parseDice } from "./dice/notation.js";
export { rollPool } from "./dice/pool.js";
export type { Roll } from "./dice/roll.js";
export { type DiceEntry, RollNeeded, type RollRequest } from "./dice/table-dice.js";
export { LobberError, type Note, type Remedy } from "./errors.js";
export { formatCount, formatNumber, formatPoint, formatSigned } from "./format.js";
export { type Reaction, type ReactionContext, type ReactRule, tickUnless } from "./fuse/rule.js";
export type { Board, Lob } from "./geometry/board.js";
export { type Place, squaresOf } from "./geometry/cells.js";
export type { Grid } from "./geometry/grid.js";
export type { Ground } from "./geometry/ground.js";
export type { Body } from "./geometry/height.js";
export { type Length, parseLength } from "./geometry/length.js";
export type { Crossing, LineKind, Obstacle } from "./geometry/obstacle.js";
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
export { type EventData, eventsOf, type GameEvent, type LogEvent } from "./result/events.js";
export { type Replayed, replay } from "./result/replay.js";
export type { FigureResult, Result, ResultState } from "./result/result.js";
export type { UpkeepContext } from "./rounds/rule.js";
export type { CrowdContext, DetonationContext, Move, RulesetTypes } from "./ruleset/contexts.js";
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
} from "./ruleset/figure.js";
export type { Log, Modifier, Need } from "./ruleset/log.js";
export type { Assumption, HitPoints, Measure, RulesetMeta, Ruling } from "./ruleset/meta.js";
export { type Counter, defineRuleset, type Ruleset } from "./ruleset/ruleset.js";
export { type Played, play, Refused, type ResolveOptions, resolve } from "./runner/resolve.js";
export { parseScene } from "./scene/parse.js";
export type {
  Scene,
  SceneAction,
  SceneFigure,
  SceneGround,
  SceneThrow,
  SceneWall,
} from "./scene/schema.js";
export { rulesFor } from "./scene/typed-rules.js";
export type { ThrowRule } from "./throw/rule.js";
export {
  type AimContext,
  type Aimed,
  type Refusal,
  refuse,
  type ThrowContext,
  type Thrown,
} from "./throw/rule.js";
