import { own } from "@lobber/core/json";
import { starterFile } from "@lobber/ruleset-file";
import { beginningOf, newTable, unplayed } from "../game/table.js";
import { messageOf } from "../problem.js";
import { BUILT_IN } from "../rulesets/built-in.js";
import { compile } from "../rulesets/compile.js";
import { offered, rulesetsFor } from "../rulesets/shelf.js";
import { table } from "../state/document.js";
import { attempt, dialog, tell, view } from "../state/screen.js";
import { chooseRuleset, written } from "../state/store.js";
import { open } from "../state/tables.js";

/** Plays the scene under a ruleset file: on this table, or on a copy if that would cost it anything. */
export async function adopt(id: string, text: string, draft?: string): Promise<void> {
  const files = { ...table.value.files, [id]: text };
  await rulesetsFor({ ruleset: id, files });
  const before = table.value;
  const { [id]: unfinished, ...others } = before.drafts ?? {};
  const drafts = draft === undefined ? others : { ...others, [id]: draft };
  const isRewritten = (unfinished ?? own(before.files, id) ?? text) !== text;
  if (!isRewritten && written.value.state === undefined) {
    dialog.value = undefined;
    chooseRuleset(id, { files, drafts });
    return;
  }
  const start = unplayed(beginningOf(before));
  open(newTable({ ...before, start, steps: [], asked: undefined, ruleset: id, files, drafts }));
  tell({
    text: `These rules have a table of their own. “${before.name}” is as you left it, under Tables.`,
  });
}

/** An id that no ruleset here has. */
export function freeId(wanted: string): string {
  let id = wanted;
  for (let n = 2; offered.value.some((one) => one.id === id); n++) id = `${wanted}-${n}`;
  return id;
}

export async function startAfresh(draft?: string): Promise<void> {
  const id = freeId("my-game");
  await adopt(id, starterFile(id), draft);
  view.value = "rules";
}

/** A dropped file. One with a mistake changes nothing, unless it is then opened in the editor. */
export async function takeRulesetFile(name: string, text: string): Promise<void> {
  try {
    const { id, title } = compile(text, name).meta;
    if (BUILT_IN.some(({ meta }) => meta.id === id))
      throw new Error(`${name} has the id “${id}”, which belongs to a built-in ruleset`);
    const opened = table.value.id;
    await adopt(id, text);
    if (table.value.id === opened) tell({ text: `This table now plays by “${title}”.` });
  } catch (error) {
    dialog.value = undefined;
    tell({
      // The file is there to be edited, so its keys are named as it spells them.
      text: `Nothing was opened: ${messageOf(error)}`,
      isProblem: true,
      actions: [{ label: "Mend it here", run: () => attempt(() => startAfresh(text)) }],
    });
  }
}
