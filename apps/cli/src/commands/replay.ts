import { type Replayed, type Result, replay } from "@lobber/core";
import { checkScene, LIMITS, parseResult } from "@lobber/core/files";
import type { Flags } from "../flags.js";
import { readConfig } from "../input/config.js";
import { nameOf, readDocumentFile } from "../input/read-file.js";
import type { Block } from "../page/page.js";
import { show } from "../page/show.js";
import { isRulesetFile } from "../rulesets/files.js";
import { openShelf } from "../rulesets/shelf.js";
import { warn } from "../terminal/streams.js";
import { briefPage, throwPage } from "../views/throw.js";
import { checkOutputs, writeSvg } from "../write-files.js";

export async function run(flags: Flags, file: string): Promise<void> {
  // A result holds its scene and its log, so it may be well over a scene's limit.
  const { value, place, explaining } = readDocumentFile(file, LIMITS.importBytes);
  const saved = explaining(() => parseResult(value));
  const shelf = await openShelf(flags, readConfig());
  const { id, file: text } = saved.ruleset;
  // A plugin's code may have replaced a stage of the file that it was built on.
  const hasCode = shelf.plugins.some(
    (plugin) => plugin.ruleset.meta.id === id && !isRulesetFile(plugin.file),
  );
  const isCarried = text !== undefined && !hasCode;
  const ruleset = isCarried
    ? (await import("@lobber/ruleset-file")).loadRuleset(text, {
        file: `the ruleset file within ${nameOf(file)}`,
      })
    : await shelf.take(id, () => place(["ruleset", "id"]));
  checkOutputs(flags, file);

  const result = explaining(() => replay(saved, ruleset));
  await writeSvg(flags, ({ drawResult }) => drawResult(result));
  if (!result.confirmed) {
    warn(
      `this result is not confirmed, and is shown as Lobber ${saved.lobber} stored it, because ${result.difference}`,
    );
  }
  show(flags, result, () => {
    const setting = { ruleset, checked: checkScene(result.scene), isOpenGround: false };
    if (flags.brief) return briefPage(result, setting);
    return [...throwPage(result, setting), verdictOn(result, saved, isCarried)];
  });
}

function verdictOn(
  { confirmed, difference, lobber }: Replayed,
  saved: Result,
  isCarried: boolean,
): Block {
  if (!confirmed) return { text: `Not confirmed: ${difference}.`, tone: "yellow" };
  const same = lobber === saved.lobber ? "result" : "detonations, outcomes and damage";
  const rules = isCarried ? "the rules that it carries" : "the rules";
  return { text: `Replayed: ${rules} give the same ${same}.`, tone: "green" };
}
