import { Interruption, LobberError } from "../errors.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { STAGES, type StagePath } from "../ruleset/stage-table.js";
import type { Run } from "./world.js";

export function rulesetFault(ruleset: Ruleset, stage: string, cause: string): LobberError {
  return new LobberError(
    "fault",
    "ruleset-fault",
    `the ruleset "${ruleset.meta.id}" failed in its ${stage} stage: ${cause}`,
  );
}

/** Whatever a ruleset's code threw, as the error to report. */
function blame(ruleset: Ruleset, stage: string, error: unknown): LobberError {
  if (error instanceof Interruption) return error;
  const fault = rulesetFault(
    ruleset,
    stage,
    error instanceof Error ? error.message : String(error),
  );
  fault.cause = error;
  return fault;
}

/** Runs something of a ruleset's that is no stage, such as its schemas, and blames it for an exception. */
export function blaming<V>(ruleset: Ruleset, part: string, code: () => V): V {
  try {
    return code();
  } catch (error) {
    throw blame(ruleset, part, error);
  }
}

/** Runs one of a ruleset's stages, and reports an exception or nonsense by ruleset and stage. */
export function guarded<V>(ruleset: Ruleset, path: StagePath, code: () => V): V {
  const { name, inspect } = STAGES[path];
  const result = blaming(ruleset, name, code);
  const problem =
    result instanceof Promise ? "a promise; stages cannot be async" : inspect?.(result, ruleset);
  if (problem !== undefined) throw rulesetFault(ruleset, name, `it returned ${problem}`);
  return result;
}

/** As `guarded`, in a game: the stage also gets a fresh allowance of rolls. */
export function inStage<V>(run: Run, path: StagePath, code: () => V): V {
  run.dice.beginStage();
  return guarded(run.rules.ruleset, path, code);
}
