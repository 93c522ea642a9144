import type { Ruleset } from "@lobber/core";
import { own } from "@lobber/core/json";
import { GAMES } from "@lobber/games";
import { casesOf, loadRuleset } from "@lobber/ruleset-file";
import { type Check, type Conformance, checkRuleset, runCase } from "@lobber/ruleset-kit";
import { messageOf, usage } from "../errors.js";
import { withProgress } from "../terminal/progress.js";
import type { Shelf } from "./shelf.js";

/** The cases of the ruleset's own file if it has one, and once those pass, the slower conformance check. */
export async function examine(
  ruleset: Ruleset,
  name: string,
  shelf: Shelf,
  onlyCases: boolean,
): Promise<Conformance & { warnings: string[] }> {
  const isOwn = shelf.plugins.some((plugin) => plugin.ruleset === ruleset);
  const text = isOwn ? ruleset.file : await own(GAMES, ruleset.meta.id)?.text();
  const cases = (text === undefined ? [] : casesOf(text, { file: name })).map((each): Check => {
    const check = { id: "case", title: `Its own case: ${each.name}` };
    try {
      runCase(ruleset, each);
      return { ...check, ok: true };
    } catch (error) {
      // The kit starts with the case's name, and ends with the whole working after a blank line.
      const [differences = ""] = messageOf(error).replace(`${each.name}: `, "").split("\n\n");
      const cause = differences.replaceAll("\n", "; ");
      return { ...check, ok: false, problem: `line ${each.line}: ${cause}` };
    }
  });
  if (onlyCases && cases.length === 0)
    throw usage(`${name} has no tests of its own, so leave out --tests`);
  const warnings: string[] = [];
  if (text !== undefined)
    loadRuleset(text, { file: name, onWarning: (slip) => warnings.push(slip) });
  const passes = cases.every((check) => check.ok);
  if (onlyCases || !passes) return { ok: passes, checks: cases, warnings };
  const { ok, checks } = await withProgress((watch) => checkRuleset(ruleset, watch));
  return { ok, checks: [...cases, ...checks], warnings };
}
