import type { Ruleset, Scene } from "@lobber/core";
import { type Assignment, badInput, type Path, readAssignments } from "@lobber/core/files";
import { type Fields, own } from "@lobber/core/json";
import { readPart } from "@lobber/core/plugins";
import type { Variant } from "@lobber/odds";
import { fromFlag, typed } from "../errors.js";
import { isRulesetFile } from "../rulesets/files.js";
import type { Shelf } from "../rulesets/shelf.js";
import { splitVariant } from "../rulesets/variant.js";
import { CONFIG_FILE, type ConfigFile } from "./config.js";
import { Draft } from "./draft.js";

/** One `-r`: a ruleset, and the options that were typed after it. */
export interface Choice {
  readonly label: string;
  readonly flag: string;
  readonly ruleset: Ruleset;
  readonly options: readonly Assignment[];
}

/** Reads `frag`, `frag:bounces=3` or `Wild=frag:bounces=3`. */
export async function readChoice(given: string, shelf: Shelf): Promise<Choice> {
  const flag = typed("-r", given);
  const { name, ruleset: wanted, options: text } = splitVariant(given);
  const ruleset = await shelf.take(wanted, () => flag);
  const id = isRulesetFile(wanted) ? ruleset.meta.id : wanted;
  const label = name ?? (text === undefined ? id : `${id}:${text}`);
  const options = text === undefined ? [] : fromFlag(flag, () => readAssignments(text));
  return { label, flag, ruleset, options };
}

export function plainChoice(ruleset: Ruleset): Choice {
  return { label: ruleset.meta.id, flag: `-r ${ruleset.meta.id}`, ruleset, options: [] };
}

/** With no `-r`: the ruleset that a game was saved under, or else the scene's, or the config's. */
export function defaultRuleset(
  scene: Scene,
  place: (path: Path) => string,
  file: ConfigFile | undefined,
  shelf: Shelf,
): Promise<Ruleset> {
  const saved = scene.state?.ruleset;
  if (saved !== undefined) return shelf.take(saved, () => place(["state", "ruleset"]));
  if (scene.ruleset !== undefined) return shelf.take(scene.ruleset, () => place(["ruleset"]));
  if (file?.config.ruleset !== undefined)
    return shelf.take(file.config.ruleset, () => file.place(["ruleset"]));
  throw badInput(
    "no-ruleset",
    `choose a ruleset with -r: ${shelf.ids.join(", ")}. Or put a line such as ruleset: ${shelf.ids[0]} in the scene, or in ${CONFIG_FILE}`,
  );
}

export function variantsOf(choices: readonly Choice[], scene: Scene): Variant[] {
  return choices.map((choice) => ({
    label: choice.label,
    ruleset: choice.ruleset,
    options: optionsOf(choice, scene),
  }));
}

/** The scene's options for a ruleset with those of one `-r` laid over them, checked. */
export function optionsOf({ flag, ruleset, options }: Choice, scene: Scene): Fields {
  const { id } = ruleset.meta;
  const draft = new Draft({ rules: scene.rules });
  for (const { keys, value } of options) draft.set(flag, ["rules", id, ...keys], value);
  const given = own(draft.scene.rules, id);
  return fromFlag(flag, () => readPart(ruleset, "options", given, []).written as Fields);
}
