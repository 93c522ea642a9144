import { quote } from "../errors.js";
import { type Fields, isFields } from "../json.js";
import { grouped, LIMITS } from "../limits.js";
import { OUTCOMES } from "./figure.js";
import type { Ruleset } from "./ruleset.js";

/** Says what is wrong with a stage's result, if anything is. */
export type Inspector = (result: unknown, ruleset: Ruleset) => string | undefined;

const isCoordinate = (value: unknown): boolean =>
  typeof value === "number" && Math.abs(value) < 1e9;
const isPoint = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(isCoordinate);
const isRounds = (value: unknown): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= LIMITS.rounds;
const isAmount = (value: unknown): boolean =>
  typeof value === "number" && value >= 0 && value < Infinity;
const isText = (value: unknown): boolean => typeof value === "string";
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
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

function badRefusal(refused: unknown): string | undefined {
  return isFields(refused) && isText(refused.code) && isText(refused.message)
    ? undefined
    : "a refusal that refuse(code, message) did not make";
}

function badPlace(result: Fields, keys: readonly string[]): string | undefined {
  if (!isCoordinate(result.elevation ?? 0)) return "an elevation that is not a number";
  return isPoint(result.at) ? strayKey(result, keys) : "an at that is not a point [x, y]";
}

export const inspectAimed: Inspector = (result) => {
  if (!isFields(result)) return notObject(result, "{ at }");
  return result.refused === undefined
    ? badPlace(result, ["at", "carry", "elevation"])
    : badRefusal(result.refused);
};

export const inspectThrown: Inspector = (result, ruleset) => {
  if (!isFields(result)) return notObject(result, "{ carry }");
  const { refused, aim, warning } = result;
  if (refused !== undefined) return badRefusal(refused);
  if (warning !== undefined && !isText(warning)) return "a warning that is not text";
  if (aim !== undefined && !isPoint(aim)) return "an aim that is not a point [x, y]";
  return (
    strayKey(result, [
      "carry",
      "fuse",
      "aim",
      "counters",
      "effect",
      "warning",
      "harmRadius",
      "hit",
    ]) ??
    inspectEffect(result.effect, ruleset) ??
    badFuse(result.fuse) ??
    badCounters(result.counters, ruleset)
  );
};

export const inspectLanding: Inspector = (result) => {
  if (!isFields(result)) return notObject(result, "{ at }");
  return (
    badPlace(result, ["at", "carry", "fuse", "onTarget", "elevation", "missed"]) ??
    badFuse(result.fuse)
  );
};

export const inspectOwnMoves: Inspector = (result) =>
  listOf(result, ({ to, verb }) => isPoint(to) && isText(verb))
    ? undefined
    : "moves that are not a list of { to, verb }";

export const inspectWallEffect: Inspector = (result) => {
  if (result === undefined) return undefined;
  if (!isFields(result)) return notObject(result, "{ damage, broken }");
  return strayKey(result, ["damage", "broken"]) ?? badDamage(result.damage ?? 0);
};

function badDamage(damage: unknown): string | undefined {
  return isAmount(damage) ? undefined : `the damage ${quote(damage)}, not a number from 0 up`;
}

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
  return strayKey(result, ["carry", "moves", "throwBack", "dud"]) ?? inspectMoves(moves, ruleset);
};

export const inspectLinks: Inspector = (result) =>
  listOf(result, ({ from, to }) => isText(from) && isText(to) && from !== to)
    ? undefined
    : "no list of { from, to }, each for two figures";

const isZone = ({ label, radius }: Fields): boolean => isText(label) && isAmount(radius);

export const inspectZones: Inspector = (result) =>
  listOf(result, isZone) ? undefined : "no list of { label, radius }";

const isRadii = (radii: unknown): boolean =>
  radii === undefined || (Array.isArray(radii) && radii.every(isAmount));

export const inspectCloud: Inspector = (result) =>
  result === undefined ||
  (isFields(result) && isZone(result) && isRounds(result.rounds) && isRadii(result.radii))
    ? undefined
    : "a cloud that is not { label, radius, rounds }";

export const inspectOutcome: Inspector = (result) =>
  result === undefined || (OUTCOMES as readonly unknown[]).includes(result)
    ? undefined
    : `the outcome ${quote(result)}, not one of ${OUTCOMES.join(", ")}`;

const EFFECT_KEYS = [
  "damage",
  "outcome",
  "conditions",
  "ends",
  "posture",
  "counters",
  "later",
  "move",
];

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

const isCondition = ({ name, rounds, details }: Fields): boolean =>
  isText(name) &&
  (rounds === undefined || isRounds(rounds)) &&
  (details === undefined || isTexts(details));
const isLater = ({ rounds, exposure }: Fields): boolean =>
  isRounds(rounds) && exposure !== undefined;

function badEffectPart(key: string, value: unknown, ruleset: Ruleset): string | undefined {
  switch (key) {
    case "damage":
      return badDamage(value);
    case "ends":
      return isTexts(value) ? undefined : "an ends that is not a list of conditions";
    case "conditions":
      return listOf(value, isCondition)
        ? undefined
        : `conditions that are not a list of { name, rounds }, with whole rounds up to the limit of ${grouped(LIMITS.rounds)}`;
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
