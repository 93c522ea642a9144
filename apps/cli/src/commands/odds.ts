import { odds } from "@lobber/odds";
import { oddsCsv } from "@lobber/render/views";
import type { Flags } from "../flags.js";
import { readTrials } from "../input/numbers.js";
import { setUp } from "../input/setup.js";
import { show } from "../page/show.js";
import { withProgress } from "../terminal/progress.js";
import { briefOdds, oddsPage } from "../views/odds.js";
import { checkOutputs, writeSvg } from "../write-files.js";

export async function run(flags: Flags, scene?: string): Promise<void> {
  const options = { trials: readTrials(flags.trials), seed: flags.seed };
  const setup = await setUp(scene, flags);
  const { checked, ruleset, explaining } = setup;
  checkOutputs(flags, scene);
  const found = await explaining(() =>
    withProgress((watch) => odds(checked.scene, ruleset, { ...options, ...watch })),
  );
  await writeSvg(flags, ({ drawOdds }) => drawOdds(checked.scene, found));
  const page = () => (flags.brief ? briefOdds : oddsPage)(found, setup);
  const ids = checked.layout.figures.map(({ id }) => id);
  show(flags, found, page, () => oddsCsv(found, ids));
}
