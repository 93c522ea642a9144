import type { Ruleset } from "@lobber/core";
import { type CheckedScene, checkScene } from "@lobber/core/files";
import { overlay, own } from "@lobber/core/json";
import { readPart } from "@lobber/core/plugins";
import type { Variant } from "./types.js";

export function asVariants(rulesets: readonly (Ruleset | Variant)[]): Variant[] {
  return rulesets.map((entry) =>
    "ruleset" in entry ? entry : { label: entry.meta.id, ruleset: entry },
  );
}

export function underVariant(checked: CheckedScene, { ruleset, options }: Variant): CheckedScene {
  if (options === undefined) return checked;
  const { scene } = checked;
  const { id } = ruleset.meta;
  const laidOver = overlay(own(scene.rules, id), readPart(ruleset, "options", options, []).written);
  return checkScene(
    { ...scene, rules: { ...scene.rules, [id]: laidOver } },
    { rulesets: [ruleset] },
  );
}
