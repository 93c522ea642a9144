import { compare } from "@lobber/odds";
import { comparisonCsv } from "@lobber/render/views";
import type { Flags } from "../flags.js";
import { variantsOf } from "../input/choices.js";
import { readTrials } from "../input/numbers.js";
import { setUp } from "../input/setup.js";
import { targetProfile } from "../input/stat-flags.js";
import { aimAnywhere } from "../input/throw-flags.js";
import { show } from "../page/show.js";
import { withProgress } from "../terminal/progress.js";
import { warn } from "../terminal/streams.js";
import { comparePage } from "../views/compare.js";
import { checkOutputs, writeSvg } from "../write-files.js";

export async function run(flags: Flags, scene?: string): Promise<void> {
  const options = { trials: readTrials(flags.trials), seed: flags.seed, bestAim: flags.bestAim };
  const { checked, choices, shelf, ground, isOpenGround, explaining } = await setUp(scene, flags, {
    ...(flags.bestAim && { adjust: aimAnywhere }),
    many: true,
  });
  const variants = variantsOf(choices, checked.scene);
  const rulesets = [...new Set(choices.map(({ ruleset }) => ruleset))];
  const target = targetProfile(flags, rulesets);
  checkOutputs(flags, scene);
  const comparison = await explaining(() =>
    withProgress((watch) =>
      compare(checked.scene, variants, { ...options, target, ground, ...watch }),
    ),
  );
  for (const { failed } of comparison.results) if (failed) warn(failed.message);
  await writeSvg(flags, ({ drawComparison }) => drawComparison(checked.scene, comparison));
  const others = flags.ruleset ? [] : shelf.idsBesides(rulesets);
  const page = () => comparePage(comparison, checked, { ...flags, isOpenGround, others });
  show(flags, comparison, page, () => comparisonCsv(comparison));
}
