import { cardOf, shortestRange } from "@lobber/quick";
import { cardView } from "@lobber/render/views";
import type { Flags } from "../flags.js";
import { setUp } from "../input/setup.js";
import type { Block } from "../page/page.js";
import { show } from "../page/show.js";
import { withProgress } from "../terminal/progress.js";
import { checkOutputs, writeSvg } from "../write-files.js";

export async function run(flags: Flags): Promise<void> {
  const { checked, ruleset, explaining } = await setUp(
    undefined,
    { ...flags, range: "1m" },
    { rangeUnder: shortestRange },
  );
  checkOutputs(flags, undefined);
  const card = await explaining(() =>
    withProgress(({ signal }) => cardOf(checked.scene, ruleset, signal)),
  );
  await writeSvg(flags, ({ drawCard }) => drawCard(card));
  show(flags, card, () => {
    const { title, subtitle, sections } = cardView(card);
    const blocks = sections.flatMap(({ heading, table, lines }): Block[] => [
      { heading },
      ...(table ? [table] : []),
      ...(lines.length > 0 ? [{ list: lines.map((text) => ({ text })) }] : []),
    ]);
    return [{ title }, { text: subtitle }, ...blocks];
  });
}
