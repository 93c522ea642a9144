import { LobberError, type Ruleset, type Scene } from "@lobber/core";
import {
  type CheckedScene,
  checkScene,
  checkVersion,
  mistakesIn,
  type Path,
  readAssignment,
  rulesetsNamedIn,
  spellRules,
  spellScene,
  warnOfComments,
  withConfig,
} from "@lobber/core/files";
import { overlay } from "@lobber/core/json";
import type { OwnGround } from "@lobber/odds";
import { ownGrounds } from "@lobber/quick";
import { fromFlag, Mistakes, placed, typed, usage } from "../errors.js";
import type { Flags } from "../flags.js";
import { openShelf, type Shelf } from "../rulesets/shelf.js";
import { warn } from "../terminal/streams.js";
import { type Choice, defaultRuleset, optionsOf, plainChoice, readChoice } from "./choices.js";
import { readConfig } from "./config.js";
import { Draft } from "./draft.js";
import { quickThrowOf, sceneFor } from "./open-ground.js";
import { adviceOnOtherFile } from "./other-files.js";
import { readSource, type Source } from "./source.js";
import { applyStatFlags } from "./stat-flags.js";
import { applyThrowFlags } from "./throw-flags.js";

/** A scene with its flags and config, checked and ready to run. */
export interface Setup {
  readonly source: Source;
  readonly shelf: Shelf;
  readonly checked: CheckedScene;
  /** The scene without what the config adds, which is what a saved game holds. */
  readonly unconfigured: Scene;
  readonly choices: readonly Choice[];
  /** The first choice. */
  readonly ruleset: Ruleset;
  readonly warnings: readonly string[];
  /** It was given as a range, and has nothing to draw, so its places are told in words. */
  readonly isOpenGround: boolean;
  /** For a range under several rulesets, the scene that each one gets. */
  readonly ground: OwnGround | undefined;
  /** Runs work on the scene, and says in any error which flag or line gave the value at fault. */
  explaining<V>(work: () => V | Promise<V>): Promise<V>;
}

export interface SetupOptions {
  /** The command takes many rulesets, by default all, and keeps each one's options apart. */
  readonly many?: boolean;
  /** A scene with a mistake is searched for all its others. */
  readonly allMistakes?: boolean;
  /** For a command that takes no range, the one to lay open ground out for. */
  readonly rangeUnder?: (ruleset: Ruleset) => string;
  /** Last changes to the scene, once the flags have made theirs. */
  readonly adjust?: (draft: Draft) => void;
}

/** Lays the flags over the scene, and the scene over the config. */
export async function setUp(
  name: string | undefined,
  flags: Flags,
  { many = false, allMistakes = false, rangeUnder, adjust }: SetupOptions = {},
): Promise<Setup> {
  const source = readSource(name, flags);
  const warnings: string[] = [];
  const note = (message: string): void => {
    warnings.push(message);
    warn(message);
  };
  if (source.document) warnOfComments(source.document, note);
  const file = readConfig();
  const quick = quickThrowOf(flags, file);
  const shelf = await openShelf(flags, file);
  const choices: Choice[] = [];
  for (const label of flags.ruleset ?? []) choices.push(await readChoice(label, shelf));
  if (choices.length > 1 && !many)
    throw usage("give -r once. To set rulesets side by side, use lobber compare");

  const draft = new Draft({});
  const place = (path: Path): string => draft.flagFor(path) ?? source.place(path);
  async function explaining<V>(work: () => V | Promise<V>): Promise<V> {
    try {
      return await work();
    } catch (error) {
      throw error instanceof LobberError ? explained(error, source, place) : error;
    }
  }

  function startFrom(value: unknown): void {
    checkVersion(value);
    draft.scene = spellScene(value);
    for (const text of flags.set ?? []) {
      const flag = typed("--set", text);
      const { keys, value } = fromFlag(flag, () => readAssignment(text));
      draft.set(flag, keys, value);
      draft.scene = spellScene(draft.scene);
    }
  }

  async function assemble(): Promise<Setup> {
    // Open ground depends on the ruleset and its options, which `--set` may give, so it is laid twice.
    startFrom(quick ? sceneFor(quick, [], flags) : source.value);
    if (choices.length === 0 && !many)
      choices.push(plainChoice(await defaultRuleset(draft.scene, place, file, shelf)));
    if (choices.length === 0 || flags.all) {
      const others = flags.all ? shelf.idsBesides(choices.map((c) => c.ruleset)) : shelf.usualIds;
      choices.push(...(await shelf.takeAll(others)).map(plainChoice));
    }
    // A game that the scene names has its keys checked, though it is not among the usual ones.
    const game = (draft.scene.state?.ruleset ?? draft.scene.ruleset)?.toLowerCase() ?? "";
    if (allMistakes && !flags.ruleset && shelf.ids.includes(game)) await shelf.take(game);

    const [first] = choices as [Choice];
    const { ruleset, flag, options } = first;
    const chosen = [...new Set(choices.map((choice) => choice.ruleset))];
    const isShared = many || flags.vary !== undefined;
    if (quick) {
      const { id } = ruleset.meta;
      const standing = spellRules({ rules: file?.config.rules }, chosen).rules;
      const rules = overlay(standing, { [id]: optionsOf(first, draft.scene) });
      const range = rangeUnder?.(ruleset) ?? quick.range;
      startFrom(sceneFor({ ...quick, range, rules }, isShared ? chosen : ruleset, flags));
    }
    if (!many)
      for (const { keys, value } of options)
        draft.set(flag, ["rules", ruleset.meta.id, ...keys], value);
    applyThrowFlags(draft, quick?.by ? { ...flags, by: quick.by.id } : flags);
    applyStatFlags(draft, flags, chosen);
    adjust?.(draft);

    const named = rulesetsNamedIn([draft.scene, file?.config]);
    const rulesets = await shelf.checking([...chosen.map(({ meta }) => meta.id), ...named]);
    const unloaded = shelf.idsBesides(rulesets);
    const own = file ? spellRules(draft.scene, rulesets) : draft.scene;
    const isWhole = [...(own.figures ?? []), ...(own.actions ?? [])].every(Boolean);
    const scene = file && isWhole ? withConfig(own, file.under(rulesets, unloaded)) : own;
    const checked = checkScene(scene, {
      rulesets,
      unloaded,
      onWarning: (message, path) => note(`${place(path)}: ${message}`),
    });
    for (const message of file?.nearMisses(checked.layout) ?? []) note(message);
    const { rules, figures, actions } = file ? own : checked.scene;
    const unconfigured = { ...checked.scene, rules, figures, actions };
    const isBare = checked.layout.board.obstacles.length === 0 && !checked.scene.actions;
    return {
      source,
      shelf,
      checked,
      unconfigured,
      choices,
      ruleset,
      warnings,
      isOpenGround: quick !== undefined && isBare,
      ground: quick && isShared ? ownGrounds(quick) : undefined,
      explaining,
    };
  }

  async function withOthers(error: unknown): Promise<never> {
    const isInFile = error instanceof LobberError && error.path && !draft.flagFor(error.path);
    if (!allMistakes || !isInFile) throw error;
    const rulesets = await shelf.checking(rulesetsNamedIn(source.value));
    const lineOf = ({ path = [] }: LobberError): number => source.document?.lineOf(path) ?? 0;
    const [first, ...others] = mistakesIn(source.value, { rulesets })
      .sort((a, b) => lineOf(a) - lineOf(b))
      .map((mistake) => placed(mistake, source.place(mistake.path ?? [])));
    throw first && others.length > 0 ? new Mistakes([first, ...others]) : error;
  }

  return explaining(() => assemble().catch(withOthers));
}

function explained(error: LobberError, source: Source, place: (path: Path) => string): LobberError {
  const advice = adviceOnOtherFile(source.value);
  if (advice) return placed(new LobberError(error.kind, error.code, advice), source.name);
  if (error.path) return placed(error, place(error.path));
  return error.code === "no-throw" ? placed(error, source.name) : error;
}
