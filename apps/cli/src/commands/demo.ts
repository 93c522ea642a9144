import { formatCount, parseScene, resolve } from "@lobber/core";
import { freshSeed } from "@lobber/core/dice";
import { checkScene } from "@lobber/core/files";
import { EXAMPLES } from "@lobber/examples";
import { compare } from "@lobber/odds";
import type { Flags } from "../flags.js";
import { show } from "../page/show.js";
import { Shelf } from "../rulesets/shelf.js";
import { withProgress } from "../terminal/progress.js";
import { summaryBlocks } from "../views/compare.js";
import { storyOf } from "../views/throw.js";
import { tryNext } from "../views/try-next.js";

/** It reads no config and no file, so it shows the same thing in any folder. */
export async function run({ seed = freshSeed() }: Flags): Promise<void> {
  const shelf = new Shelf([]);
  const rulesets = await shelf.takeAll(shelf.usualIds);
  // Its throws take the fewest lines to explain.
  const ruleset = await shelf.take("frag");
  const scene = parseScene(EXAMPLES.room, { rulesets });
  const result = resolve(scene, ruleset, { seed });
  const comparison = await withProgress((watch) =>
    compare(scene, rulesets, { seed, bestAim: true, ...watch }),
  );
  show({}, undefined, () => [
    { title: `One throw under ${ruleset.meta.title}` },
    { text: `${scene.title} Seed: ${seed}` },
    ...storyOf(result, checkScene(scene).layout),
    {
      text: `This leans on ${formatCount(result.assumptions.length, "assumed rule")}. "lobber rulesets ${ruleset.meta.id}" lists them.`,
      tone: "dim",
    },
    { title: "The same room under five rulesets" },
    { text: "Each throws at its own best spot, and these are the odds." },
    ...summaryBlocks(comparison),
    ...tryNext([
      ["throw sandbags --dice ask", "play a throw with your own dice"],
      ["odds --range 20yd -r gurps", "exact odds, with no file"],
      ["compare room --all", "all twelve rulesets, in full"],
      ["new my-game", "write a ruleset of your own"],
      ["web", "the same on a map, in a browser"],
      ["--help", "all the commands"],
    ]),
  ]);
}
