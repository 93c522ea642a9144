import { Interruption, LobberError, quote } from "../errors.js";
import { LIMITS } from "../limits.js";
import { OUTCOMES } from "../ruleset/figure.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { type Fields, isFields } from "../values.js";
import type { Run } from "./world.js";

/** Says what is wrong with a stage's result, if anything is. */
export type Inspector = (result: unknown, ruleset: Ruleset) => string | undefined;

export function rulesetFault(ruleset: Ruleset, stage: string, cause: string): LobberError {
  return new LobberError(
    "fault",
    "ruleset-fault",
    `the ruleset "${ruleset.meta.id}" failed in its ${stage} stage: ${cause}`,
  );
}

/** Whatever a ruleset's code threw, as the error to report. */
export function blame(ruleset: Ruleset, stage: string, error: unknown): LobberError {
  if (error instanceof Interruption) return error;
  const fault = rulesetFault(
    ruleset,
    stage,
    error instanceof Error ? error.message : String(error),
  );
  fault.cause = error;
  return fault;
}

/** Runs a piece of a ruleset's code, and reports an exception or nonsense by ruleset and stage. */
export function guarded<V>(ruleset: Ruleset, stage: string, code: () => V, inspect?: Inspector): V {
  let result: V;
  try {
    result = code();
  } catch (error) {
    throw blame(ruleset, stage, error);
  }
  return inspected(ruleset, stage, result, inspect);
}

export function inspected<V>(ruleset: Ruleset, stage: string, result: V, inspect?: Inspector): V {
  const problem =
    result instanceof Promise ? "a promise; stages cannot be async" : inspect?.(result, ruleset);
  if (problem !== undefined) throw rulesetFault(ruleset, stage, `it returned ${problem}`);
  return result;
}

export function inStage<V>(run: Run, stage: string, code: () => V, inspect?: Inspector): V {
  run.beginStage?.();
  return guarded(run.rules.ruleset, stage, code, inspect);
}

const isCoordinate = (value: unknown): boolean =>
  typeof value === "number" && Math.abs(value) < 1e9;
const isPoint = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(isCoordinate);
const isRounds = (value: unknown): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= LIMITS.rounds;
const isAmount = (value: unknown): boolean =>
  typeof value === "number" && value >= 0 && value < Infinity;
const isText = (value: unknown): boolean => typeof value === "string";
const isPosture = (value: unknown): boolean =>
  value === "prone" || value === "kneeling" || value === "standing";

function listOf(value: unknown, fits: (entry: Fields) => boolean): boolean {
  if (!Array.isArray(value)) return false;
  for (let i = 0; i < value.length; i++) if (!isFields(value[i]) || !fits(value[i])) return false;
  return true;
}

function notObject(result: unknown, example: string): string {
  return `${result === undefined ? "nothing" : quote(result)}, not an object such as ${example}`;
}

function badCounters(counters: unknown, ruleset: Ruleset): string | undefined {
  if (counters === undefined) return undefined;
  if (!isFields(counters) || !Object.values(counters).every(Number.isFinite))
    return "counters that are not numbers";
  const unknown = Object.keys(counters).find(
    (name) => !Object.hasOwn(ruleset.counters ?? {}, name),
  );
  return unknown && `the counter ${quote(unknown)}, which is not among its counters`;
}

function badFuse(fuse: unknown): string | undefined {
  return fuse === undefined || isRounds(fuse)
    ? undefined
    : `the fuse ${quote(fuse)}, not a whole number of rounds`;
}

export const inspectPoint: Inspector = (result) =>
  isPoint(result) ? undefined : "no point [x, y]";

export const inspectGrenades: Inspector = (result) =>
  isFields(result) ? undefined : notObject(result, "{ frag: {} }");

export const inspectThrown: Inspector = (result, ruleset) => {
  if (!isFields(result)) return notObject(result, "{ carry }");
  const { refused, aim } = result;
  if (refused !== undefined) {
    return isFields(refused) && isText(refused.code) && isText(refused.message)
      ? undefined
      : "a refusal that refuse(code, message) did not make";
  }
  if (aim !== undefined && !isPoint(aim)) return "an aim that is not a point [x, y]";
  return (
    strayKey(result, ["carry", "fuse", "aim", "counters"]) ??
    badFuse(result.fuse) ??
    badCounters(result.counters, ruleset)
  );
};

export const inspectLanding: Inspector = (result) => {
  if (!isFields(result)) return notObject(result, "{ at }");
  return isPoint(result.at)
    ? (strayKey(result, ["at", "carry", "fuse"]) ?? badFuse(result.fuse))
    : "an at that is not a point [x, y]";
};

export const inspectMoves: Inspector = (result) =>
  listOf(
    result,
    ({ figure, to, posture, verb }) =>
      isText(figure) &&
      isPoint(to) &&
      isText(verb) &&
      (posture === undefined || isPosture(posture)),
  )
    ? undefined
    : "moves that are not a list of { figure, to, verb }";

export const inspectReaction: Inspector = (result, ruleset) => {
  if (result === undefined) return undefined;
  if (!isFields(result)) return notObject(result, "{ carry }");
  const { throwBack, moves = [] } = result;
  if (
    throwBack !== undefined &&
    !(isFields(throwBack) && isText(throwBack.by) && isPoint(throwBack.aim))
  ) {
    return "a throwBack that is not { by, aim }";
  }
  return strayKey(result, ["carry", "moves", "throwBack"]) ?? inspectMoves(moves, ruleset);
};

export const inspectLinks: Inspector = (result) =>
  listOf(result, ({ from, to }) => isText(from) && isText(to) && from !== to)
    ? undefined
    : "no list of { from, to }, each for two figures";

const isZone = ({ label, radius }: Fields): boolean => isText(label) && isAmount(radius);

export const inspectZones: Inspector = (result) =>
  listOf(result, isZone) ? undefined : "no list of { label, radius }";

export const inspectCloud: Inspector = (result) =>
  result === undefined || (isFields(result) && isZone(result) && isRounds(result.rounds))
    ? undefined
    : "a cloud that is not { label, radius, rounds }";

export const inspectOutcome: Inspector = (result) =>
  result === undefined || (OUTCOMES as readonly unknown[]).includes(result)
    ? undefined
    : `the outcome ${quote(result)}, not one of ${OUTCOMES.join(", ")}`;

const EFFECT_KEYS = ["damage", "outcome", "conditions", "posture", "counters", "later", "move"];

/** Odds call this for every path and trial, so it looks at each key once and allocates nothing. */
export const inspectEffect: Inspector = (result, ruleset) => {
  if (result === undefined) return undefined;
  if (!isFields(result)) return notObject(result, "{ damage }");
  for (const key in result) {
    const value = result[key];
    const problem = value === undefined ? undefined : badEffectPart(key, value, ruleset);
    if (problem !== undefined) return problem;
  }
  return undefined;
};

const isCondition = ({ name, rounds }: Fields): boolean =>
  isText(name) && (rounds === undefined || isRounds(rounds));
const isLater = ({ rounds, exposure }: Fields): boolean =>
  isRounds(rounds) && exposure !== undefined;

function badEffectPart(key: string, value: unknown, ruleset: Ruleset): string | undefined {
  switch (key) {
    case "damage":
      return isAmount(value) ? undefined : `the damage ${quote(value)}, not a number from 0 up`;
    case "conditions":
      return listOf(value, isCondition)
        ? undefined
        : "conditions that are not a list of { name, rounds }";
    case "outcome":
      return inspectOutcome(value, ruleset);
    case "posture":
      return isPosture(value) ? undefined : `the posture ${quote(value)}`;
    case "move":
      return undefined;
    case "counters":
      return badCounters(value, ruleset);
    case "later":
      return listOf(value, isLater)
        ? undefined
        : "a later that is not a list of { rounds, exposure }";
    default:
      return strayKey({ [key]: value }, EFFECT_KEYS);
  }
}

/** A misspelt key would otherwise do nothing, and say nothing. */
function strayKey(result: Fields, known: readonly string[]): string | undefined {
  for (const key in result)
    if (!known.includes(key)) return `the key ${quote(key)}, which is none of ${known.join(", ")}`;
  return undefined;
}
