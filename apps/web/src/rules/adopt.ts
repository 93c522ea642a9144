import { own } from "@lobber/core/json";
import { starterFile } from "@lobber/ruleset-file";
import { withStatsCopied } from "../game/ruleset-ids.js";
import { beginningOf, newTable, unplayed } from "../game/table.js";
import type { Report } from "../keep/report.js";
import { BUILT_IN } from "../rulesets/built-in.js";
import { compile } from "../rulesets/compile.js";
import { offered, rulesetsFor } from "../rulesets/shelf.js";
import { table } from "../state/document.js";
import { attempt, dialog, tell, view } from "../state/screen.js";
import { chooseRuleset, config, written } from "../state/store.js";
import { open } from "../state/tables.js";

interface Origin {
  /** What was typed, if that has a mistake. */
  readonly draft?: string | undefined;
  /** The id of the game that it is a copy of, whose stats and options it takes. */
  readonly copyOf?: string;
}

/** Plays the scene under a ruleset file: on this table, or on a copy if that would cost it anything. */
export async function adopt(
  id: string,
  text: string,
  { draft, copyOf }: Origin = {},
): Promise<void> {
  const files = { ...table.value.files, [id]: text };
  await rulesetsFor({ ruleset: id, files });
  const before = table.value;
  const { [id]: unfinished, ...others } = before.drafts ?? {};
  const drafts = draft === undefined ? others : { ...others, [id]: draft };
  const isRewritten = (unfinished ?? own(before.files, id) ?? text) !== text;
  const bare = unplayed(beginningOf(before));
  const start = copyOf ? withStatsCopied(bare, config.value, copyOf, id) : bare;
  if (!isRewritten && written.value.state === undefined && !before.asked) {
    dialog.value = undefined;
    chooseRuleset(id, { start, files, drafts });
    return;
  }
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
  await adopt(id, starterFile(id), { draft });
  view.value = "rules";
}

/** A dropped file. One with a mistake changes nothing, unless it is then opened in the editor. */
export async function takeRulesetFile(name: string, text: string, report: Report): Promise<void> {
  try {
    const { id, title } = compile(text, name).meta;
    if (BUILT_IN.some(({ meta }) => meta.id === id))
      throw new Error(`${name} has the id “${id}”, which belongs to a built-in ruleset`);
    const opened = table.value.id;
    await adopt(id, text);
    if (table.value.id === opened) report.notes.push(`This table now plays by “${title}”.`);
  } catch (error) {
    report.actions.push({ label: "Mend it here", run: () => attempt(() => startAfresh(text)) });
    throw error;
  }
}
