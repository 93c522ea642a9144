import { RollNeeded } from "../dice/table-dice.js";
import { badInput, formatPath, LobberError, type Path, quote } from "../errors.js";
import { readNumber } from "../files/read/number.js";
import { type Fields, own, sameValue } from "../json.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { bind } from "../runner/game.js";
import { playGame } from "../runner/resolve.js";
import { checkScene } from "../scene/parse.js";
import { isEarlier, VERSION } from "../version.js";
import { parseResult } from "./parse-result.js";
import type { Result } from "./result.js";

/** A saved result that has been run again. */
export interface Replayed extends Result {
  /** False if an earlier version made it and the rules now give something else. It is then as it was stored. */
  readonly confirmed: boolean;
  /** Where it differs, if it is not confirmed. */
  readonly difference?: string;
}

interface Difference {
  readonly cause: string;
  readonly path: Path;
}

/**
 * Runs a saved result again from its scene and rolls, and gives the new result. If that differs, it
 * raises `replay-mismatch`. A result of an earlier Lobber may rest on a rule that has been corrected
 * since, so it is given back as it was stored, and not `confirmed`.
 */
export function replay(savedResult: unknown, ruleset: Ruleset): Replayed {
  const { confirmed: _, difference: __, ...saved } = parseResult(savedResult) as Replayed;
  const { id, version } = ruleset.meta;
  if (saved.ruleset.id !== id) {
    const cause = `this result was made under ${saved.ruleset.id}, not ${id}`;
    throw badInput("other-ruleset", cause, ["ruleset"]);
  }
  // The bundled rulesets have Lobber's own version, and a library's user may have had older ones.
  const isFromEarlier =
    isEarlier(saved.lobber, VERSION) ||
    (version === VERSION && isEarlier(saved.ruleset.version, version));
  const isSameVersion = saved.lobber === VERSION && saved.ruleset.version === version;
  const partOf = isFromEarlier ? verdictOf : isSameVersion ? wholeOf : figuresOf;

  const fresh = runAgain(saved, ruleset);
  const difference = "cause" in fresh ? fresh : differenceOf(partOf(saved), partOf(fresh));
  if (difference === undefined) {
    const seed = saved.seed === undefined ? {} : { seed: saved.seed };
    return { ...(fresh as Result), ...seed, confirmed: true };
  }
  if (isFromEarlier) return { ...saved, confirmed: false, difference: difference.cause };
  const made =
    saved.ruleset.version === version
      ? ""
      : ` (it was made by ${id} ${saved.ruleset.version}; this is ${version})`;
  const message = `the result does not replay${made}: ${difference.cause}`;
  throw badInput("replay-mismatch", message, difference.path);
}

function runAgain({ scene, rolls, wait }: Result, ruleset: Ruleset): Result | Difference {
  try {
    const game = bind(checkScene(scene, { rulesets: [ruleset] }), ruleset);
    return playGame(game, { dice: rolls, wait }).result;
  } catch (error) {
    if (!(error instanceof LobberError) || error.kind === "fault") throw error;
    const path = error.path ? ["scene", ...error.path] : ["rolls"];
    if (error.kind === "refusal") return { cause: `the rules refuse it: ${error.message}`, path };
    return { cause: causeOf(error, rolls), path };
  }
}

/** The dice's own errors are worded for someone who is typing them in. */
function causeOf(error: LobberError, rolls: Result["rolls"]): string {
  if (error.code === "leftover-rolls")
    return `the rules make fewer rolls than the ${rolls.length} that it holds`;
  if (!(error instanceof RollNeeded)) return error.message;
  const { label, dice } = error.request;
  const stored = rolls[error.rolls.length];
  if (stored === undefined) return `it has too few rolls: the rules go on to ${label} (${dice})`;
  if (stored.label === label && stored.dice === dice) return error.message;
  return `roll ${error.rolls.length + 1} is ${stored.label} (${stored.dice}), but the rules ask for ${label} (${dice})`;
}

/** What must stay the same from release to release, unless a rule is corrected. */
function verdictOf({ detonations, figures }: Result): object {
  const fates = Object.entries(figures).map(([id, { outcome, damage }]) => [
    id,
    { outcome, damage },
  ]);
  return { detonations, figures: Object.fromEntries(fates) };
}

/** Wording may change between versions, so only the same versions compare more than this. */
function figuresOf({ detonations, figures }: Result): object {
  return { detonations, figures };
}

function wholeOf({ detonations, figures, rolls, events, assumptions, state }: Result): object {
  return { detonations, figures, rolls, events, assumptions, state };
}

function differenceOf(saved: object, fresh: object): Difference | undefined {
  const found = firstDifference(saved, fresh, []);
  if (found === undefined) return undefined;
  const [was, now] = [quote(found.saved ?? null), quote(found.fresh ?? null)];
  const { path } = found;
  return { cause: `${formatPath(path)} is ${was}, but the rules give ${now}`, path };
}

function firstDifference(
  saved: unknown,
  fresh: unknown,
  path: Path,
): { path: Path; saved: unknown; fresh: unknown } | undefined {
  if (sameValue(saved, fresh)) return undefined;
  // An event's data has no schema to take its numbers out of their quotes.
  if (typeof saved === "string" && typeof fresh === "number" && readNumber(saved) === fresh)
    return undefined;
  if (typeof saved === "object" && typeof fresh === "object" && saved !== null && fresh !== null) {
    for (const key of new Set([...Object.keys(fresh), ...Object.keys(saved)])) {
      const step = Array.isArray(fresh) ? Number(key) : key;
      const found = firstDifference(own(saved as Fields, key), own(fresh as Fields, key), [
        ...path,
        step,
      ]);
      if (found) return found;
    }
    if (Array.isArray(saved) === Array.isArray(fresh)) return undefined;
  }
  return { path, saved, fresh };
}
