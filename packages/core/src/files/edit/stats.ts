import { badInput, LobberError, type Path, quote } from "../../errors.js";
import { rulesetFields } from "../../ruleset/describe.js";
import { ARMORS, POSTURES, SKILLS } from "../../ruleset/figure.js";
import type { Ruleset } from "../../ruleset/ruleset.js";
import { schemaOf } from "../../scene/rule-parts.js";
import type { Scene } from "../../scene/schema.js";
import { readNumber } from "../read/number.js";
import { looseName, suggest } from "../read/suggest.js";
import { tidy } from "../read/tidy.js";
import type { Assignment } from "./assignments.js";
import { throwPaths, throwsOf } from "./throws.js";
import { withLetters } from "./with-value.js";

/** Who is given a stat: whoever throws, everyone else, or the throw itself. */
export type Holder = "thrower" | "target" | "with";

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
    elevation: [],
    size: [],
  },
  throw: { grenade: [], delivery: ["hand", "launcher"], placed: ["true", "false"], smash: [] },
};

export interface StatPlaces {
  /** The scene in which the paths hold. */
  readonly scene: Scene;
  readonly paths: readonly Path[];
  /** The value to put there: a skill of "d8" is 8. */
  readonly value: unknown;
  /** The rulesets under which the key counts. */
  readonly takers: readonly Ruleset[];
}

/** Where in a scene a stat or a declaration belongs. It goes to each ruleset that has that key. */
export function placesOf(
  written: Scene,
  holder: Holder,
  assignment: Assignment,
  rulesets: readonly Ruleset[],
): StatPlaces {
  const scene = holder === "with" ? written : withLetters(written);
  const owners = holder === "with" ? throwPaths(scene) : figurePaths(scene, holder === "thrower");
  if (owners.length === 0) throw badInput("usage", `the scene has no ${holder} to give this to`);
  const part = holder === "with" ? "throw" : "figure";
  const meant = part === "figure" ? withOwnSkill(assignment, scene, rulesets) : assignment;
  const { places, takers } = within(meant, part, rulesets);
  const paths = places.flatMap((keys) => owners.map((owner) => [...owner, ...keys]));
  return { scene, paths, takers, value: meant.value };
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

/** A number for `skill` is for the stat that the ruleset names, unless it has a `skill` of its own. */
function withOwnSkill(
  assignment: Assignment,
  scene: Scene,
  rulesets: readonly Ruleset[],
): Assignment {
  const { keys, value } = assignment;
  // A game that rates a skill by a die has it said as "d8".
  const number = readNumber(String(value).replace(/^d(?=\d)/i, ""));
  if (looseName(keys.join(".")) !== "skill" || number === undefined) return assignment;
  if (rulesets.some((ruleset) => takes(ruleset, "figure", "skill"))) return assignment;
  const [meta, ...others] = new Set(rulesets.map(({ meta }) => meta));
  const words = `Use one of: ${SKILLS.join(", ")}.`;
  if (meta === undefined || others.length > 0)
    throw badInput("bad-value", `a number means another skill in each game. ${words}`);
  if (meta.skill === undefined)
    throw badInput("bad-value", `${meta.title} has no number for throwing. ${words}`);
  const { hand, launcher = hand } = meta.skill;
  const isLaunched = looseName(String(throwsOf(scene)[0]?.order.delivery)) === "launcher";
  return { keys: [meta.id, isLaunched ? launcher : hand], value: number };
}

/** Where a key belongs within a figure or a throw. */
function within(
  { keys, value }: Assignment,
  part: Part,
  rulesets: readonly Ruleset[],
): { places: Path[]; takers: readonly Ruleset[] } {
  const key = (keys[0] as string).trim();
  const named = rulesets.find(({ meta }) => meta.id === key.toLowerCase());
  if (named && keys.length > 1)
    return { places: [["rules", named.meta.id, ...keys.slice(1)]], takers: [named] };

  const takers = rulesets.filter((ruleset) => takes(ruleset, part, key));
  const words = Object.entries(GENERIC[part]).find(([known]) => known === looseName(key))?.[1];
  const isGenericWord = typeof value !== "object" && words?.includes(looseName(String(value)));
  if (isGenericWord || (words && takers.length === 0)) return { places: [keys], takers: rulesets };
  if (takers.length === 0) {
    const known = rulesets.flatMap((ruleset) => rulesetFields(ruleset, part).map((f) => f.key));
    const wayOut = suggest(key, [...new Set([...known, ...Object.keys(GENERIC[part])])]);
    throw badInput("unknown-key", `${quote(key)} is not a known key. ${wayOut}`);
  }
  return { places: takers.map(({ meta }) => ["rules", meta.id, ...keys]), takers };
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
