import { LobberError, type Ruleset } from "@lobber/core";
import { type CheckedScene, checkScene } from "@lobber/core/files";
import { overlay, own, withValue } from "@lobber/core/json";
import { readPart } from "@lobber/core/plugins";
import type { ComparisonEntry, OwnGround, Variant } from "./types.js";

export function asVariants(rulesets: readonly (Ruleset | Variant)[]): Variant[] {
  return rulesets.map((entry) =>
    "ruleset" in entry ? entry : { label: entry.meta.id, ruleset: entry },
  );
}

/** A scene as one variant plays it. */
export interface Staged {
  readonly checked: CheckedScene;
  /** Present if it stands on the variant's own ground. */
  readonly cellsIn?: ((length: string | number) => number) | undefined;
}

/** A variant whose options are bad fails alone, so that the others still finish. */
export function staged(
  { scene }: CheckedScene,
  { ruleset, options }: Variant,
  ground: OwnGround | undefined,
): Staged | Required<Pick<ComparisonEntry, "failed">> {
  const { id } = ruleset.meta;
  try {
    const changes = options && readPart(ruleset, "options", options, []).written;
    const varied = changes
      ? withValue(scene, ["rules", id], overlay(own(scene.rules, id), changes))
      : scene;
    const laid = ground?.(varied, ruleset);
    const checked = checkScene(laid?.scene ?? varied, { rulesets: [ruleset] });
    return { checked, cellsIn: laid?.cellsIn };
  } catch (error) {
    if (!(error instanceof LobberError)) throw error;
    return { failed: { code: error.code, message: error.message } };
  }
}
