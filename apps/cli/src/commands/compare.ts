import { compare } from "@lobber/odds";
import type { Flags } from "../flags.js";
import { optionsOf } from "../input/choices.js";
import { readTrials } from "../input/numbers.js";
import { setUp } from "../input/setup.js";
import { show } from "../page/show.js";
import { withProgress } from "../terminal/progress.js";
import { warn } from "../terminal/streams.js";
import { comparePage } from "../views/compare.js";
import { checkOutputs, writeSvg } from "../write-files.js";

export async function run(flags: Flags, scene?: string): Promise<void> {
  const options = { trials: readTrials(flags.trials), seed: flags.seed };
  const { checked, choices, explaining } = await setUp(scene, flags, { many: true });
  const variants = choices.map((choice) => ({
    label: choice.label,
    ruleset: choice.ruleset,
    options: optionsOf(choice, checked.scene),
  }));
  checkOutputs(flags, scene);
  const comparison = await explaining(() =>
    withProgress((watch) => compare(checked.scene, variants, { ...options, ...watch })),
  );
  for (const { failed } of comparison.results) if (failed) warn(failed.message);
  await writeSvg(flags, ({ drawComparison }) => drawComparison(checked.scene, comparison));
  show(flags, comparison, () => comparePage(comparison, checked));
}
