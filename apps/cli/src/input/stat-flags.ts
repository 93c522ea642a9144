import type { Ruleset, Scene } from "@lobber/core";
import { checkScene, placesOf, readAssignments, withTypedValue } from "@lobber/core/files";
import type { Profile } from "@lobber/odds";
import { fromFlag, typed } from "../errors.js";
import type { Flags } from "../flags.js";
import { tell } from "../terminal/streams.js";
import type { Draft } from "./draft.js";

/** Applies `--with`, `--thrower`, `--skill` and `--target`. Each key goes to the rulesets that have it. */
export function applyStatFlags(draft: Draft, flags: Flags, rulesets: readonly Ruleset[]): void {
  function apply(holder: "with" | "thrower" | "target", flag: string, text: string): void {
    for (const assignment of fromFlag(flag, () => readAssignments(text))) {
      const { scene, paths, takers, value } = fromFlag(flag, () =>
        placesOf(draft.scene, holder, assignment, rulesets),
      );
      draft.scene = scene;
      for (const path of paths) draft.set(flag, path, value);
      const [key, ids] = [assignment.keys[0]?.trim(), takers.map(({ meta }) => meta.id)];
      if (takers.length < rulesets.length && key?.toLowerCase() !== ids[0])
        tell(`note: ${key} counts under ${ids.join(", ")} only`);
    }
  }
  // The throw comes first, since its delivery says which stat a skill is.
  for (const holder of ["with", "thrower", "target"] as const)
    for (const text of flags[holder] ?? []) apply(holder, typed(`--${holder}`, text), text);
  const { skill } = flags;
  if (skill !== undefined) apply("thrower", typed("--skill", skill), `skill=${skill}`);
}

/** A figure with only the stats that `--target` gives, which `applyStatFlags` has found good. */
export function targetProfile(
  { target }: Flags,
  rulesets: readonly Ruleset[],
): Profile | undefined {
  if (target === undefined) return undefined;
  let scene: Scene = { figures: [{ id: "target", at: [0, 0] }] };
  for (const assignment of target.flatMap(readAssignments))
    for (const path of placesOf(scene, "target", assignment, rulesets).paths)
      ({ scene } = withTypedValue(scene, path, assignment.value));
  const [figure] = checkScene(scene, { rulesets }).scene.figures ?? [];
  const { id, at, team, state, ...profile } = figure ?? {};
  return profile;
}
