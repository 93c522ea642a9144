import { badInput, formatPath, type Path, quote } from "../errors.js";
import { readPlainWalls } from "../files/plain-walls.js";
import { readDocument } from "../files/read/document.js";
import { readNumber } from "../files/read/number.js";
import { looseName, suggest } from "../files/read/suggest.js";
import { invalid, naming, validate } from "../files/read/validate.js";
import { warnOfComments, warnOfConditions, warnOfTeams } from "../files/warnings.js";
import { type Fields, isFields, put } from "../json.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { type Layout, layOut } from "./layout.js";
import { checkReferences } from "./references.js";
import { readPart, ruleHolders } from "./rule-parts.js";
import { type FilledScene, SCENE_VERSION, type Scene, sceneSchema } from "./schema.js";

export interface SceneOptions {
  /** Each one's part of the scene is checked too. */
  readonly rulesets?: readonly Ruleset[];
  /** The ids of rulesets that could be loaded but are not. Their parts pass unchecked. */
  readonly unloaded?: readonly string[];
  /**
   * Told of what is valid but probably not meant: a `rules.<id>` for no ruleset, two spellings of a
   * team, an unknown condition and, in a file, text that YAML took for a comment.
   */
  readonly onWarning?: (message: string, path: Path) => void;
}

export interface CheckedScene {
  /** As written, in the schema's own spelling. */
  readonly scene: Scene;
  readonly filled: FilledScene;
  readonly layout: Layout;
}

/**
 * Checks a scene, given as a value or as the text or bytes of a YAML or JSON file, and gives it back
 * in its clean spelling. An error or warning in a file names the line.
 */
export function parseScene(
  input: unknown,
  options: SceneOptions & { readonly file?: string } = {},
): Scene {
  if (typeof input !== "string" && !(input instanceof Uint8Array))
    return checkScene(input, options).scene;
  const document = readDocument(input, options.file ?? "the scene");
  const { onWarning } = options;
  if (onWarning) warnOfComments(document, onWarning);
  const placed: SceneOptions = onWarning
    ? { ...options, onWarning: (text, path) => onWarning(`${document.place(path)}: ${text}`, path) }
    : options;
  return document.explaining(() => checkScene(document.value, placed).scene);
}

export function checkScene(input: unknown, options: SceneOptions = {}): CheckedScene {
  checkVersion(input);
  const walls = isFields(input) ? readPlainWalls(input.walls) : undefined;
  const rest = walls ? { ...(input as Fields), walls: [] } : (input ?? {});
  const { written, value: filled } = validate(sceneSchema, rest);
  const scene = written as Scene;
  if (walls) [scene.walls, filled.walls] = [walls.written, walls.filled];
  tidyRules(scene, filled, options);
  const layout = naming(() => {
    const laid = layOut(filled);
    checkReferences(laid);
    return laid;
  });
  if (options.onWarning) {
    warnOfTeams(layout, options.onWarning);
    warnOfConditions(filled, options.rulesets ?? [], options.onWarning);
  }
  return { scene, filled, layout };
}

/** Comes before any other check, since a newer file's other faults would mislead. */
export function checkVersion(input: unknown): void {
  if (!isFields(input)) return;
  const key = Object.keys(input).find((name) => looseName(name) === "version");
  const given = key === undefined ? undefined : input[key];
  const version = typeof given === "object" ? undefined : readNumber(String(given));
  if (version === undefined || version <= SCENE_VERSION) return;
  const cause = `this file has format version ${version}, from a newer Lobber; this one reads up to version ${SCENE_VERSION}`;
  throw badInput("newer-version", `${cause}. Update Lobber to open it`, ["version"]);
}

function tidyRules(
  scene: Scene,
  filled: FilledScene,
  { rulesets = [], unloaded = [], onWarning }: SceneOptions,
): void {
  const ids = [...rulesets.map((ruleset) => ruleset.meta.id), ...unloaded];
  const warned = new Set<string>();
  const twins = ruleHolders(filled);
  ruleHolders(scene).forEach(({ part, owner, path }, index) => {
    const rules: Fields = {};
    for (const [key, given] of Object.entries(owner.rules ?? {})) {
      const ruleset = rulesets.find(({ meta }) => meta.id === key.toLowerCase());
      const id = ruleset?.meta.id ?? key;
      const at = [...path, "rules", key];
      if (Object.hasOwn(rules, id)) throw invalid("duplicate-key", "is given twice", at);
      put(rules, id, ruleset ? readPart(ruleset, part, given, path).written : given);
      if (ids.includes(key.toLowerCase()) || warned.has(key)) continue;
      warned.add(key);
      onWarning?.(
        `${formatPath(at)} is not used: no ruleset ${quote(key)} is loaded. ${suggest(key, ids)}`,
        at,
      );
    }
    owner.rules = rules;
    const twin = twins[index];
    if (twin) twin.owner.rules = rules;
  });
}
