import { sweep } from "@lobber/odds";
import { sweepCsv } from "@lobber/render/views";
import type { Flags } from "../flags.js";
import { variantsOf } from "../input/choices.js";
import { readTrials } from "../input/numbers.js";
import { setUp } from "../input/setup.js";
import { readSweep } from "../input/sweep-flags.js";
import { show } from "../page/show.js";
import { withProgress } from "../terminal/progress.js";
import { sweepPage } from "../views/sweep.js";
import { checkOutputs, writeSvg } from "../write-files.js";

export async function run(given: Flags, scene?: string): Promise<void> {
  const { flags, vary, goal } = readSweep(given, scene);
  const options = { vary, goal, trials: readTrials(flags.trials), seed: flags.seed };
  const many = flags.ruleset !== undefined;
  const { checked, choices, ground, explaining } = await setUp(scene, flags, { many });
  const variants = variantsOf(choices, checked.scene);
  checkOutputs(flags, scene);
  const found = await explaining(() =>
    withProgress((watch) => sweep(checked.scene, variants, { ...options, ground, ...watch })),
  );
  await writeSvg(flags, ({ drawSweep }) => drawSweep(found, checked.scene.title));
  const page = () => sweepPage(found, checked.scene);
  show(flags, found, page, () => sweepCsv(found));
}
