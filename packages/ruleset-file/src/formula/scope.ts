import { quote, suggest } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { FILE_LIMITS } from "../limits.js";
import { mistake } from "../mistake.js";
import type { Names, Scope, Value } from "./types.js";

export function withNames(scope: Scope, ...names: Names[]): Scope {
  return { ...scope, names: [...names, ...scope.names] };
}

export function meaningOf(name: string, scope: Scope): Value {
  for (const names of scope.names) {
    const meaning = own(names, name);
    if (meaning) return meaning(scope);
  }
  const known = [...new Set(scope.names.flatMap((names) => Object.keys(names)))];
  const owned = known.filter((other) => other.endsWith(`.${name}`));
  const hint =
    owned.length > 0
      ? `Did you mean ${quote(owned[0])}?`
      : suggest(
          name,
          known.filter((other) => !other.includes(":")),
        );
  return mistake(scope, `${quote(name)} is not known ${scope.where}. ${hint}`, "unknown-name");
}

/** The scope in which to write out a name that stands for a formula. */
export function inside(name: string, scope: Scope): Scope {
  const within = [...scope.within, name];
  if (scope.within.includes(name))
    mistake(scope, `${quote(name)} is worked out from itself: ${within.join(" uses ")}`, "endless");
  if (within.length > FILE_LIMITS.depth)
    mistake(scope, `terms use terms deeper than the limit of ${FILE_LIMITS.depth}`, "limit");
  return { ...scope, within };
}
