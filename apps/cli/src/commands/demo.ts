import { parseScene, resolve } from "@lobber/core";
import { checkScene, freshSeed } from "@lobber/core/internal";
import { EXAMPLES } from "@lobber/examples";
import { compare } from "@lobber/odds";
import type { Flags } from "../flags.js";
import type { Page } from "../page/page.js";
import { show } from "../page/show.js";
import { Shelf } from "../rulesets/shelf.js";
import { withProgress } from "../terminal/progress.js";
import { assumptionBlocks } from "../views/assumptions.js";
import { comparePage } from "../views/compare.js";
import { storyOf } from "../views/throw.js";

/** It reads no config and no file, so it shows the same thing in any folder. */
export async function run({ seed = freshSeed() }: Flags): Promise<void> {
  const rulesets = await new Shelf([]).all();
  const checked = checkScene(parseScene(EXAMPLES.room), { rulesets });
  const { scene, layout } = checked;
  const throws = rulesets.flatMap((ruleset): Page => {
    const result = resolve(scene, ruleset, { seed });
    return [
      { title: ruleset.meta.title },
      ...storyOf(result, layout),
      ...assumptionBlocks(result.assumptions, ruleset.meta.id),
    ];
  });
  const comparison = await withProgress((watch) => compare(scene, rulesets, { seed, ...watch }));
  const lobber = process.env.LOBBER_COMMAND ?? "lobber";
  const next = [
    ["throw sandbags --dice ask", "play a throw with your own dice"],
    ["odds --range 20yd -r gurps", "exact odds, with no file"],
    ["web", "the same on a map, in a browser"],
    ["--help", "all the commands"],
  ];
  show({}, undefined, () => [
    { text: `The example "room": ${scene.title} Seed: ${seed}` },
    ...throws,
    ...comparePage(comparison, { ...checked, scene: { ...scene, title: undefined } }),
    { heading: "Try next" },
    { rows: next.map(([words, does]) => [`${lobber} ${words}`, `${does}`]), align: "l" },
  ]);
}
