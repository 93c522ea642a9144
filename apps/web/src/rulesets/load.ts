import type { Ruleset } from "@lobber/core";
import { badInput, quote } from "@lobber/core/internal";
import { messageOf } from "../problem.js";
import { BUILT_IN } from "./built-in.js";
import { importPlugin } from "./plugins.js";

/** The built-in rulesets, then those of the plugins that load. */
export async function loadRulesets(
  plugins: readonly string[],
  onProblem: (message: string) => void,
): Promise<Ruleset[]> {
  const rulesets = [...BUILT_IN];
  for (const url of plugins) {
    try {
      const ruleset = await importPlugin(url);
      const { id } = ruleset.meta;
      if (rulesets.some(({ meta }) => meta.id === id)) throw new Error(`the id ${id} is taken`);
      rulesets.push(ruleset);
    } catch (error) {
      onProblem(`The plugin ${url} was not loaded: ${messageOf(error)}`);
    }
  }
  return rulesets;
}

export function rulesetNamed(rulesets: readonly Ruleset[], id: string): Ruleset {
  const found = rulesets.find(({ meta }) => meta.id === id.toLowerCase());
  if (found) return found;
  const cause = `it needs the ruleset ${quote(id)}, which is not loaded here`;
  throw badInput("unknown-ruleset", `${cause}. Start lobber web with that plugin`);
}
