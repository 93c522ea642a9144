import type { Ruleset } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import { readBytes } from "../input/read-file.js";

/** Whether a name is that of a ruleset file, which is read as data and never run. */
export function isRulesetFile(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

/** `name` stands for it in messages. */
export async function readRulesetFile(path: string, name: string): Promise<Ruleset> {
  const { loadRuleset } = await import("@lobber/ruleset-file");
  return loadRuleset(readBytes(path, LIMITS.sceneBytes), { file: name });
}
