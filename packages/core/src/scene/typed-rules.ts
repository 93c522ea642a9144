import type { RulesetTypes } from "../ruleset/contexts.js";
import type { Ruleset } from "../ruleset/ruleset.js";

/** As a scene may give it: any key can be left out, at any depth. */
type Given<V> = V extends readonly unknown[]
  ? Readonly<{ [K in keyof V]: Given<V[K]> }>
  : V extends object
    ? { readonly [K in keyof V]?: Given<V[K]> }
    : V;

interface Parts<T extends RulesetTypes> {
  options: T["options"];
  figure: T["stats"];
  throw: T["declared"];
  wall: T["wall"];
}

/** The `rules` of a scene, a figure, a throw or a wall, with the compiler checking its keys and values. */
export function rulesFor<T extends RulesetTypes, Part extends keyof Parts<T>>(
  ruleset: Ruleset<T>,
  _part: Part,
  values: NoInfer<Given<Parts<T>[Part]>>,
): Record<string, Record<string, unknown>> {
  return { [ruleset.meta.id]: values as Record<string, unknown> };
}
