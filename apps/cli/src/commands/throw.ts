import type { DiceEntry, Result } from "@lobber/core";
import {
  bind,
  freshSeed,
  playGame,
  sceneAfter,
  type World,
  writeScene,
} from "@lobber/core/internal";
import { fromFlag, typed, usage } from "../errors.js";
import type { Flags } from "../flags.js";
import { readDice } from "../input/dice.js";
import { type Setup, setUp } from "../input/setup.js";
import { show } from "../page/show.js";
import { stderr, stdout, tell } from "../terminal/streams.js";
import { briefPage, diceOf, throwPage } from "../views/throw.js";
import { checkOutputs, type Output, writeFiles } from "../write-files.js";

export async function run(flags: Flags, scene?: string): Promise<void> {
  const { dice = "auto", seed = freshSeed(), noWait, save, svg } = flags;
  const { entries, asks } = fromFlag(typed("--dice", dice), () => readDice(dice));
  if (asks && scene === "-")
    throw usage("--dice ask reads its answers from standard input, so the scene must be a file");
  const setup = await setUp(scene, flags);
  checkOutputs(flags, scene);

  const { checked, ruleset } = setup;
  const game = await setup.explaining(() => bind(checked, ruleset));
  const play = (list: readonly DiceEntry[]): { result: Result; world: World } =>
    playGame(game, { seed, dice: list, wait: !noWait });
  const { played, told } = await setup.explaining(async () =>
    asks
      ? (await import("../terminal/ask.js")).askForDice(play, entries)
      : { played: play(entries), told: 0 },
  );
  const { result, world } = played;

  const outputs: Output[] = [];
  if (svg !== undefined) {
    const { drawResult } = await import("@lobber/render");
    outputs.push({ file: svg, text: drawResult(result) });
  }
  if (save !== undefined) {
    const after = sceneAfter(
      { ...game, checked: { ...checked, scene: setup.unconfigured } },
      world,
    );
    const over = setup.source.document;
    outputs.push({ file: save, text: writeScene(after, { format: formatOf(save, setup), over }) });
  }
  try {
    writeFiles(outputs);
  } catch (error) {
    (error as Error).message += `. To have this throw again: --dice ${diceOf(result.rolls)}`;
    throw error;
  }

  // Steps that the prompts have put on this same screen are not told twice.
  const isOneScreen = asks && stdout.isTerminal && stderr.isTerminal && !flags.markdown;
  show(flags, result, () =>
    flags.brief
      ? briefPage(result, checked.layout)
      : throwPage(result, ruleset, checked.layout, isOneScreen ? told : 0),
  );
  if (save !== undefined && stderr.isTerminal) tell(`Saved ${save}, in round ${world.round}.`);
}

function formatOf(file: string, { source }: Setup): "yaml" | "json" {
  if (/\.jsonc?$/i.test(file)) return "json";
  return /\.ya?ml$/i.test(file) ? "yaml" : (source.document?.format ?? "yaml");
}
