import { aim, type Spot } from "@lobber/odds";
import { aimCsv } from "@lobber/render/views";
import { Stopped } from "../errors.js";
import type { Flags } from "../flags.js";
import { readTrials, readWeight } from "../input/numbers.js";
import { setUp } from "../input/setup.js";
import { aimAnywhere } from "../input/throw-flags.js";
import { show } from "../page/show.js";
import { withProgress } from "../terminal/progress.js";
import { aimPage, bestSoFar } from "../views/aim.js";
import { checkOutputs, writeSvg } from "../write-files.js";

export async function run(flags: Flags, scene?: string): Promise<void> {
  const options = {
    trials: readTrials(flags.trials),
    seed: flags.seed,
    friendlyWeight: readWeight(flags.friendlyWeight),
  };
  const { checked, ruleset, explaining } = await setUp(scene, flags, { adjust: aimAnywhere });
  checkOutputs(flags, scene);
  let soFar: Spot | undefined;
  const onBest = (spot: Spot): void => {
    soFar = spot;
  };
  const found = await explaining(() =>
    withProgress((watch) => aim(checked.scene, ruleset, { ...options, onBest, ...watch })),
  ).catch((error) => {
    throw error instanceof Stopped && soFar
      ? new Stopped(`${error.message}. ${bestSoFar(soFar)}`)
      : error;
  });
  await writeSvg(flags, ({ drawAim }) => drawAim(checked.scene, found));
  show(
    flags,
    found,
    () => aimPage(found, ruleset, checked),
    () => aimCsv(found),
  );
}
