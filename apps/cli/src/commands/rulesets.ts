import type { Ruleset } from "@lobber/core";
import type { Flags } from "../flags.js";
import { readConfig } from "../input/config.js";
import { show } from "../page/show.js";
import { describe, outline } from "../rulesets/describe.js";
import { openShelf } from "../rulesets/shelf.js";
import { rulesetPage, shelfPage } from "../views/rulesets.js";

export async function run(flags: Flags, id?: string): Promise<void> {
  const file = readConfig();
  const shelf = await openShelf({ ...flags, ruleset: id === undefined ? [] : [id] }, file);
  const shown = id === undefined ? await shelf.takeAll(shelf.ids) : [await shelf.take(id)];
  const checked = await shelf.checking([...shelf.usualIds, ...(id === undefined ? [] : shelf.ids)]);
  const config = file?.under(checked, shelf.idsBesides(checked));
  if (id === undefined) {
    const rulesets = shown.map(outline);
    return show(flags, { rulesets }, () => shelfPage(rulesets, shelf.usualIds));
  }
  const [ruleset] = shown as [Ruleset];
  const description = describe(ruleset, config?.rules?.[ruleset.meta.id]);
  show(flags, description, () => rulesetPage(description));
}
