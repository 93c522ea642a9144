import { replay } from "@lobber/core";
import { checkScene, LIMITS, parseResult } from "@lobber/core/internal";
import type { Flags } from "../flags.js";
import { readConfig } from "../input/config.js";
import { readDocumentFile } from "../input/read-file.js";
import { show } from "../page/show.js";
import { openShelf } from "../rulesets/shelf.js";
import { briefPage, throwPage } from "../views/throw.js";
import { checkOutputs, writeSvg } from "../write-files.js";

export async function run(flags: Flags, file: string): Promise<void> {
  // A result holds its scene and its log, so it may be well over a scene's limit.
  const { value, place, explaining } = readDocumentFile(file, LIMITS.importBytes);
  const saved = explaining(() => parseResult(value));
  const shelf = await openShelf(flags, readConfig());
  const ruleset = await shelf.take(saved.ruleset.id, () => place(["ruleset", "id"]));
  checkOutputs(flags, file);

  const result = explaining(() => replay(saved, ruleset));
  await writeSvg(flags, ({ drawResult }) => drawResult(result));
  show(flags, result, () => {
    const { layout } = checkScene(result.scene);
    if (flags.brief) return briefPage(result, layout);
    return [
      ...throwPage(result, ruleset, layout),
      { text: "Replayed: the rules give the same result.", tone: "green" },
    ];
  });
}
