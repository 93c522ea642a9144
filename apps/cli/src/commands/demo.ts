import { resolve } from "@lobber/core";
import { freshSeed } from "@lobber/core/dice";
import { checkScene } from "@lobber/core/files";
import { loadGame } from "@lobber/games";
import { openGround } from "@lobber/quick";
import type { Flags } from "../flags.js";
import { show } from "../page/show.js";
import { briefPage } from "../views/throw.js";
import { commandLine, FIRST_THROW, tryNext } from "../views/try-next.js";

/** It reads no config and no file, so it shows the same thing in any folder. */
export async function run({ seed = freshSeed() }: Flags): Promise<void> {
  const ruleset = await loadGame("gurps");
  const { scene } = openGround({ range: "15yd", skill: 12, foes: 3 }, ruleset);
  const setting = { ruleset, checked: checkScene(scene), isOpenGround: true };
  show({}, undefined, () => [
    { heading: commandLine(`${FIRST_THROW} --brief`) },
    ...briefPage(resolve(scene, ruleset, { seed }), setting),
    ...tryNext([
      ["throw 15yd -r gurps --dice ask", "the working, with your own dice"],
      ["odds 45ft -r pf2e --skill 7", "the roll to make, and exact odds"],
      ["card -r gurps --skill 12", "a page for a character sheet"],
      ["compare room --all --brief", "twelve games on one map"],
      ["new my-game", "write a ruleset of your own"],
      ["web", "the app, in a browser"],
      ["--help", "all the commands"],
    ]),
  ]);
}
