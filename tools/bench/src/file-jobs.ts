import { parseScene, type Ruleset } from "@lobber/core";
import { EXAMPLES } from "@lobber/examples";
import { GAMES } from "@lobber/games";
import { aim, compare, odds } from "@lobber/odds";
import aliens from "@lobber/ruleset-aliens";
import { loadRuleset, starterFile } from "@lobber/ruleset-file";
import frag from "@lobber/ruleset-frag";
import grit from "@lobber/ruleset-grit";
import gurps from "@lobber/ruleset-gurps";
import unit9 from "@lobber/ruleset-unit9";
import { battlefield } from "./scenes.js";
import { street } from "./twins.js";

const fromFile = (): Ruleset => loadRuleset(starterFile("street"));
const sample = (ruleset: Ruleset, trials: number): Promise<unknown> =>
  odds(battlefield(12, 80), ruleset, { trials, seed: "bench" });

/** Each includes the loading of its files. */
export const FILE_JOBS = {
  compareAll,
  fileExact: (figures: number) => aim(battlefield(figures, 80), fromFile()),
  codeExact: (figures: number) => aim(battlefield(figures, 80), street),
  fileSample: (trials: number) => sample(fromFile(), trials),
  codeSample: (trials: number) => sample(street, trials),
};

async function compareAll(): Promise<void> {
  const games = await Promise.all(Object.values(GAMES).map((game) => game.load()));
  const { results } = await compare(parseScene(EXAMPLES.room), [
    gurps,
    frag,
    grit,
    aliens,
    unit9,
    ...games,
  ]);
  if (results.some((result) => result.odds?.method !== "exact"))
    throw new Error("a game's odds were not exact");
}

/** Refuses to time the two if they are not the same rules. */
export async function checkTwins(): Promise<void> {
  const scene = battlefield(120, 80);
  const [ofFile, ofCode] = [await odds(scene, fromFile()), await odds(scene, street)];
  for (const [id, { damage, out }] of Object.entries(ofFile.figures)) {
    const twin = ofCode.figures[id];
    const gap =
      Math.abs(damage.mean - (twin?.damage.mean ?? Infinity)) +
      Math.abs(out - (twin?.out ?? Infinity));
    if (gap > 1e-9) throw new Error(`the file and its twin differ for ${id}`);
  }
}
