import { type DiceEntry, Refused, type Result, type Scene } from "@lobber/core";
import { freshSeed } from "@lobber/core/dice";
import { type CheckedScene, checkScene, writeScene } from "@lobber/core/files";
import { bind, playGame, sceneAfter, type World } from "@lobber/core/runner";
import { followedBy, fromFlag, typed, usage, WithFindings } from "../errors.js";
import type { Flags } from "../flags.js";
import { readDice } from "../input/dice.js";
import { readRounds } from "../input/numbers.js";
import { type Setup, setUp } from "../input/setup.js";
import { show } from "../page/show.js";
import { stderr, stdout, tell } from "../terminal/streams.js";
import { briefPage, diceOf, throwPage } from "../views/throw.js";
import { checkOutputs, type Output, writeFiles } from "../write-files.js";

export async function run(flags: Flags, scene?: string): Promise<void> {
  const { dice = flags.askFor === undefined ? "auto" : "ask", seed = freshSeed() } = flags;
  const { entries, asks } = fromFlag(typed("--dice", dice), () => readDice(dice));
  if (asks && scene === "-")
    throw usage("--dice ask reads its answers from standard input, so the scene must be a file");
  const rounds = readRounds(flags.wait);
  const setup = await setUp(scene, flags);
  checkOutputs(flags, scene);

  const { ruleset } = setup;
  const game = await setup.explaining(() => bind(withWait(setup, rounds), ruleset));
  const askFor = flags.askFor?.flatMap((list) => list.split(",").map((name) => name.trim()));
  const wait = !flags.noWait && rounds === undefined;
  const play = (list: readonly DiceEntry[]): { result: Result; world: World } =>
    playGame(game, { seed, dice: list, wait, askFor, firstRolls: entries.length });
  const asking = asks ? new (await import("../terminal/ask.js")).Asking(entries) : undefined;

  function present(result: Result): void {
    const setting = { ...setup, checked: game.checked };
    // Steps that the prompts have put on this same screen are not told twice.
    const isOneScreen = stdout.isTerminal && stderr.isTerminal && !flags.markdown;
    show(flags, result, () =>
      flags.brief
        ? briefPage(result, setting)
        : throwPage(result, setting, isOneScreen ? asking?.told : 0),
    );
  }

  const { result, world } = await setup.explaining(async () => {
    try {
      return await (asking ? asking.play(play) : play(entries));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const soFar = error.soFar.result;
      const told =
        error.rolls.length > 0 ? followedBy(error, hintAfter(error, flags, asks)) : error;
      if (soFar.events.length === 0) throw told;
      // A throw that is refused outright has nothing to show but why.
      if (!flags.json && game.actions.length > 1) present(soFar);
      throw new WithFindings(told, { soFar });
    }
  });

  const outputs: Output[] = [];
  if (flags.svg !== undefined) {
    const { drawResult } = await import("@lobber/render/pictures");
    outputs.push({ file: flags.svg, text: drawResult(result) });
  }
  const { save } = flags;
  if (save !== undefined) {
    const checked = { ...game.checked, scene: setup.unconfigured };
    const options = { format: formatOf(save, setup), over: setup.source.document };
    outputs.push({
      file: save,
      text: writeScene(sceneAfter({ ...game, checked }, world), options),
    });
  }
  try {
    writeFiles(outputs);
  } catch (error) {
    throw followedBy(error, `To have this throw again: --dice ${diceOf(result.rolls)}`);
  }

  try {
    present(result);
  } catch (error) {
    if (save === undefined) throw error;
    throw followedBy(
      error,
      `But the throw was made: ${save} is saved, and the game has moved on to round ${world.round}. Do not throw it again`,
    );
  }
  if (save !== undefined && stderr.isTerminal) tell(`Saved ${save}, in round ${world.round}.`);
}

/** `--wait` is one more action, so that the result holds it and can be replayed. */
function withWait({ checked, ruleset }: Setup, rounds: number | undefined): CheckedScene {
  if (!rounds) return checked;
  const { throw: only, actions = only ? [{ throw: only }] : [], ...rest } = checked.scene;
  const scene: Scene = { ...rest, actions: [...actions, { wait: rounds }] };
  return checkScene(scene, { rulesets: [ruleset] });
}

/** How to have the same rolls once the refused action is mended. */
function hintAfter({ rolls }: Refused, { save }: Flags, asks: boolean): string {
  const unsaved = save === undefined ? "" : "Nothing was saved. ";
  const dice = `${diceOf(rolls)},${asks ? "ask" : "auto"}`;
  return `${unsaved}Mend that, and keep the rolls so far with: --dice ${dice}`;
}

function formatOf(file: string, { source }: Setup): "yaml" | "json" {
  if (/\.jsonc?$/i.test(file)) return "json";
  return /\.ya?ml$/i.test(file) ? "yaml" : (source.document?.format ?? "yaml");
}
