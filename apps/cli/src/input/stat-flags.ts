import type { Ruleset } from "@lobber/core";
import { placesOf, readAssignments } from "@lobber/core/edit";
import { fromFlag, typed } from "../errors.js";
import type { Flags } from "../flags.js";
import { tell } from "../terminal/streams.js";
import type { Draft } from "./draft.js";

/** Applies `--thrower`, `--target` and `--with`. Each key goes to the rulesets that have it. */
export function applyStatFlags(draft: Draft, flags: Flags, rulesets: readonly Ruleset[]): void {
  for (const holder of ["with", "thrower", "target"] as const)
    for (const text of flags[holder] ?? []) {
      const flag = typed(`--${holder}`, text);
      for (const assignment of fromFlag(flag, () => readAssignments(text))) {
        const { scene, paths, takers } = fromFlag(flag, () =>
          placesOf(draft.scene, holder, assignment, rulesets),
        );
        draft.scene = scene;
        for (const path of paths) draft.set(flag, path, assignment.value);
        const [key, ids] = [assignment.keys[0]?.trim(), takers.map(({ meta }) => meta.id)];
        if (takers.length < rulesets.length && key?.toLowerCase() !== ids[0])
          tell(`note: ${key} counts under ${ids.join(", ")} only`);
      }
    }
}
