import type { LaidAction } from "./layout.js";

type Arrival<F> = { readonly type: "add"; readonly figure: F };

/** The figures that a scene's `add` actions bring in, in order. */
export function arrivalsOf<F>(
  actions: readonly (Arrival<F> | { readonly type: Exclude<LaidAction["type"], "add"> })[],
): F[] {
  return actions.flatMap((action) => (action.type === "add" ? [action.figure] : []));
}
