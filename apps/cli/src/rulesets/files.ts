import type { Ruleset } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import { Mistakes } from "../errors.js";
import { readBytes } from "../input/read-file.js";
import { warn } from "../terminal/streams.js";

/** Whether a name is that of a ruleset file, which is read as data and never run. */
export function isRulesetFile(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

/** `name` stands for it in messages. */
export async function readRulesetFile(path: string, name: string): Promise<Ruleset> {
  const { loadRuleset, RulesetFileError } = await import("@lobber/ruleset-file");
  try {
    return loadRuleset(readBytes(path, LIMITS.sceneBytes), { file: name, onWarning: warn });
  } catch (error) {
    if (!(error instanceof RulesetFileError) || error.others.length === 0) throw error;
    throw new Mistakes([error, ...error.others]);
  }
}
