import type { Ruleset } from "@lobber/core";
import { type CheckedScene, checkScene, overlay, own, readPart } from "@lobber/core/internal";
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
