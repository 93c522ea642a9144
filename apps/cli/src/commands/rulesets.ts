import type { Flags } from "../flags.js";
import { readConfig } from "../input/config.js";
import { show } from "../page/show.js";
import { describe, outline } from "../rulesets/describe.js";
import { openShelf } from "../rulesets/shelf.js";
import { rulesetPage, shelfPage } from "../views/rulesets.js";

export async function run(flags: Flags, id?: string): Promise<void> {
  const file = readConfig();
  const shelf = await openShelf(flags, file);
  const all = await shelf.all();
  const config = file?.under(all);
  if (id === undefined) {
    const rulesets = all.map(outline);
    return show(flags, { rulesets }, () => shelfPage(rulesets));
  }
  const ruleset = await shelf.take(id);
  const description = describe(ruleset, config?.rules?.[ruleset.meta.id]);
  show(flags, description, () => rulesetPage(description));
}
