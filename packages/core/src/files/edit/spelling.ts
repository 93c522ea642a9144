import { type Fields, isFields, put } from "../../json.js";
import type { Ruleset } from "../../ruleset/ruleset.js";
import { ruleHolders, schemaOf } from "../../scene/rule-parts.js";
import { type Scene, sceneSchema } from "../../scene/schema.js";
import { looseName } from "../read/suggest.js";
import { tidy } from "../read/tidy.js";
import { invalid, naming } from "../read/validate.js";

/**
 * A scene in its clean spelling, so that flags and the config can be merged with it. It may still be
 * incomplete. Walls can be many and nothing merges with them, so they wait for the full check.
 */
export function spellScene(value: unknown): Scene {
  const { walls, ...rest } = isFields(value) ? value : { walls: undefined };
  const scene = naming(() => tidy(sceneSchema, isFields(value) ? rest : (value ?? {}))) as Scene;
  if (walls === undefined) return scene;
  if (scene.walls) throw invalid("duplicate-key", "is given twice", ["walls"]);
  return { ...scene, walls: walls as Scene["walls"] };
}

/** The same, with each ruleset's own parts in their clean spelling too. */
export function spellRules(value: unknown, rulesets: readonly Ruleset[]): Scene {
  const { walls, ...scene } = spellScene(value);
  // One entry left empty in a list is for the full check to report.
  if (scene.actions?.some((action) => !action)) return { ...scene, walls };
  for (const { owner, part, path } of ruleHolders(scene)) {
    const rules: Fields = {};
    for (const [key, given] of Object.entries(owner.rules ?? {})) {
      const ruleset = rulesets.find(({ meta }) => meta.id === key.toLowerCase());
      const id = ruleset?.meta.id ?? key;
      const at = [...path, "rules", id];
      if (Object.hasOwn(rules, id)) throw invalid("duplicate-key", "is given twice", at);
      put(
        rules,
        id,
        ruleset ? naming(() => tidy(schemaOf(ruleset, part), given ?? {}, at)) : given,
      );
    }
    owner.rules = rules;
  }
  return { ...scene, walls };
}

/** The ids under every `rules` key of a scene or config, however it is spelt. */
export function rulesetsNamedIn(value: unknown, ids = new Set<string>()): Set<string> {
  if (typeof value !== "object" || value === null) return ids;
  for (const [key, item] of Object.entries(value)) {
    // Points are most of a large scene.
    if (typeof item !== "object" || typeof item?.[0] === "number") continue;
    if (isFields(item) && looseName(key) === "rules")
      for (const id of Object.keys(item)) ids.add(id.toLowerCase());
    rulesetsNamedIn(item, ids);
  }
  return ids;
}
