import { LobberError, type Ruleset, type Scene } from "@lobber/core";
import {
  ARMORS,
  badInput,
  looseName,
  type Path,
  POSTURES,
  quote,
  rulesetFields,
  SKILLS,
  schemaOf,
  suggest,
  tidy,
} from "@lobber/core/internal";
import { fromFlag, typed, usage } from "../errors.js";
import type { Flags } from "../flags.js";
import { tell } from "../terminal/streams.js";
import { type Assignment, readAssignments } from "./assignments.js";
import type { Draft } from "./draft.js";
import { throwPaths, throwsOf } from "./throw-flags.js";

type Part = "figure" | "throw";

/** The keys that every ruleset shares, with the words that tell them from a stat of the same name. */
const GENERIC: Readonly<Record<Part, Readonly<Record<string, readonly string[]>>>> = {
  figure: {
    skill: SKILLS,
    armor: ARMORS,
    posture: POSTURES,
    reacts: ["true", "false"],
    team: [],
    state: [],
  },
  throw: { grenade: [], delivery: ["hand", "launcher"], placed: ["true", "false"] },
};

/** Applies `--thrower`, `--target` and `--with`. Each key goes to the rulesets that have it. */
export function applyStatFlags(draft: Draft, flags: Flags, rulesets: readonly Ruleset[]): void {
  function apply(name: "thrower" | "target" | "with", part: Part, owners: () => Path[]): void {
    for (const text of flags[name] ?? []) {
      const flag = typed(`--${name}`, text);
      const paths = owners();
      if (paths.length === 0) throw usage(`${flag}: the scene has no ${name} to give this to`);
      for (const assignment of fromFlag(flag, () => readAssignments(text)))
        for (const keys of fromFlag(flag, () => placesFor(assignment, part, rulesets)))
          for (const path of paths) draft.set(flag, [...path, ...keys], assignment.value);
    }
  }
  const figures = (throwing: boolean): Path[] => {
    draft.listFigures();
    return figurePaths(draft.scene, throwing);
  };
  apply("with", "throw", () => throwPaths(draft.scene));
  apply("thrower", "figure", () => figures(true));
  apply("target", "figure", () => figures(false));
}

function figurePaths(scene: Scene, throwing: boolean): Path[] {
  const throwers = new Set(throwsOf(scene).map(({ order }) => order.by));
  const listed = (scene.figures ?? []).map((figure, i) => ({ figure, path: ["figures", i] }));
  const added = (scene.actions ?? []).map((action, i) => ({
    figure: action?.add,
    path: ["actions", i, "add"],
  }));
  return [...listed, ...added]
    .filter(({ figure }) => figure && throwers.has(figure.id) === throwing)
    .map(({ path }) => path);
}

/** Where a key belongs within a figure or a throw. */
function placesFor(
  { keys, value }: Assignment,
  part: Part,
  rulesets: readonly Ruleset[],
): (readonly string[])[] {
  const key = (keys[0] as string).trim();
  const named = rulesets.find(({ meta }) => meta.id === key.toLowerCase());
  if (named && keys.length > 1) return [["rules", named.meta.id, ...keys.slice(1)]];

  const takers = rulesets.filter((ruleset) => takes(ruleset, part, key));
  const words = Object.entries(GENERIC[part]).find(([known]) => known === looseName(key))?.[1];
  const isGenericWord = typeof value !== "object" && words?.includes(looseName(String(value)));
  if (isGenericWord || (words && takers.length === 0)) return [keys];
  if (takers.length === 0) {
    const known = rulesets.flatMap((ruleset) => rulesetFields(ruleset, part).map((f) => f.key));
    const wayOut = suggest(key, [...new Set([...known, ...Object.keys(GENERIC[part])])]);
    throw badInput("unknown-key", `${quote(key)} is not a known key. ${wayOut}`);
  }
  const ids = takers.map(({ meta }) => meta.id);
  if (takers.length < rulesets.length) tell(`note: ${key} counts under ${ids.join(", ")} only`);
  return ids.map((id) => ["rules", id, ...keys]);
}

function takes(ruleset: Ruleset, part: Part, key: string): boolean {
  try {
    tidy(schemaOf(ruleset, part), { [key]: undefined });
    return true;
  } catch (error) {
    if (error instanceof LobberError) return false;
    throw error;
  }
}
