import { own } from "@lobber/core/json";
import { loadRuleset, RulesetFileError } from "@lobber/ruleset-file";
import { withRulesetRenamed } from "../game/ruleset-ids.js";
import type { Table } from "../game/table.js";
import { messageOf } from "../problem.js";
import { BUILT_IN } from "../rulesets/built-in.js";
import { compile } from "../rulesets/compile.js";
import { fileNameOf } from "../rulesets/load.js";
import { offered } from "../rulesets/shelf.js";
import { commit, table, update } from "../state/document.js";
import { tell } from "../state/screen.js";
import { chooseRuleset, config } from "../state/store.js";
import { undo } from "../state/undo.js";

export interface Mistake {
  /** From 1. */
  readonly line: number;
  readonly reason: string;
  /** The file loads all the same. */
  readonly isSlip?: boolean;
  readonly others?: readonly Mistake[];
}

/** The text of the table's present ruleset, as it was last typed, if it is the table's own. */
export function textOn({ ruleset, files, drafts }: Table): string | undefined {
  return own(drafts, ruleset) ?? own(files, ruleset);
}

/** The id that a text gives the ruleset which is being edited, or else why it cannot be used. */
function verdictOn(text: string): { id: string } | Mistake {
  try {
    const { id } = compile(text).meta;
    if (id === table.value.ruleset || !offered.value.some((one) => one.id === id)) return { id };
    const line = text.split("\n").findIndex((one) => /^\W*id\W/i.test(one)) + 1;
    return { line: line || 1, reason: `another ruleset here has the id "${id}"` };
  } catch (error) {
    return error instanceof RulesetFileError ? error : { line: 1, reason: messageOf(error) };
  }
}

/** All that is wrong with a text or, if it loads, whatever in it is likely not meant. */
export function mistakesIn(text: string): Mistake[] {
  const verdict = verdictOn(text);
  if ("line" in verdict) return [verdict, ...(verdict.others ?? [])];
  const slips: Mistake[] = [];
  const onWarning = (_: string, line: number, reason: string): void =>
    void slips.push({ line, reason, isSlip: true });
  loadRuleset(text, { onWarning });
  return slips;
}

const without = (texts: Table["files"], id: string): Record<string, string> =>
  Object.fromEntries(Object.entries(texts ?? {}).filter(([other]) => other !== id));

/** A text with a mistake is kept as a draft, and the last good one stays in play. */
export function saveText(text: string): void {
  const { ruleset, files, drafts } = table.value;
  const verdict = verdictOn(text);
  if (!("id" in verdict)) {
    update({ drafts: { ...drafts, [ruleset]: text } }, "rules");
    return;
  }
  const { id } = verdict;
  const named = id === ruleset ? table.value : withRulesetRenamed(table.value, config.value, id);
  const texts = { ...without(files, ruleset), [id]: text };
  commit({ ...named, files: texts, drafts: without(drafts, ruleset) }, "rules");
}

/** Takes the present ruleset's file off the table. */
export function removeFile(): void {
  const { ruleset, files, drafts } = table.value;
  const [usual] = BUILT_IN;
  chooseRuleset(usual?.meta.id as string, {
    files: without(files, ruleset),
    drafts: without(drafts, ruleset),
  });
  tell({
    text: `${fileNameOf(ruleset)} is off this table. Undo brings it back, after a reload too.`,
    actions: [{ label: "Bring it back", run: undo }],
  });
}
