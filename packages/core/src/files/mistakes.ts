import { LobberError, type Path } from "../errors.js";
import { type Fields, isFields, own, put } from "../json.js";
import { LIMITS } from "../limits.js";
import { withoutMistakes } from "../scene/map.js";
import { checkScene, type SceneOptions } from "../scene/parse.js";
import { entryFor } from "./read/reading.js";
import { suggestionIn } from "./read/suggest.js";

// A check stops at its first mistake. To find the next, that one is patched in a copy of the scene.

const MOST_MISTAKES = 50;
const NAMELESS = "\0";
const FAR = [LIMITS.coordinate, LIMITS.coordinate];
const EDGE = [
  [-LIMITS.coordinate, 0],
  [-LIMITS.coordinate, 1],
];

/** What stands in for a bad entry of a list, so that the others keep their places. */
const ENTRIES: Readonly<Record<string, (id: unknown, index: string) => unknown>> = {
  figures: (id, index) => ({ id: id ?? `${NAMELESS}${index}`, at: FAR }),
  walls: (id) => ({ id, kind: "door", from: EDGE[0], to: EDGE[1] }),
  actions: () => ({ wait: 0 }),
  solid: () => EDGE[0],
  clutter: () => EDGE[0],
};

/** What stands in for a bad value on which other values depend. */
const VALUES: Fields = { at: FAR, to: EDGE[1], from: EDGE[0], grid: "hex-pointy", kind: "door" };

/** The mistakes of a scene, up to fifty, without those that only follow from another. */
export function mistakesIn(input: unknown, options: SceneOptions): LobberError[] {
  const scene: unknown = JSON.parse(JSON.stringify(input));
  const mistakes: LobberError[] = [];
  const patched: Path[] = [];
  while (mistakes.length < MOST_MISTAKES && patched.length < 4 * MOST_MISTAKES) {
    try {
      checkScene(scene, options);
      break;
    } catch (error) {
      if (!(error instanceof LobberError)) throw error;
      const { path = [], code } = error;
      const follows = patched.some((earlier) => path.every((key, i) => key === earlier[i]));
      // A list of the known ids must not offer a stand-in's.
      const text = error.note.text.replace(new RegExp(`(, )?${NAMELESS}\\d+`, "g"), "");
      if (!follows)
        mistakes.push(new LobberError(error.kind, code, { ...error.note, text }, error.path));
      if (path.length === 0 || code === "limit" || code === "newer-version") break;
      if (!follows && takeSuggestion(scene, path, error)) continue;
      patch(scene, path);
      patched.push(path);
    }
  }
  return mistakes;
}

/** The group or list that holds a path's value, and its key as the file spells it. */
function slotOf(scene: unknown, path: Path): { holder: Fields; key: string } | undefined {
  let [holder, key]: [unknown, string | undefined] = [{ scene }, "scene"];
  for (const step of path) {
    holder = (holder as Fields)[key];
    if (typeof holder !== "object" || holder === null) return undefined;
    key = Object.hasOwn(holder, step) ? String(step) : entryFor(Object.keys(holder), String, step);
    if (key === undefined) return undefined;
  }
  return { holder: holder as Fields, key };
}

function takeSuggestion(scene: unknown, path: Path, { code, message }: LobberError): boolean {
  const meant = suggestionIn(message);
  const slot = slotOf(scene, path);
  if (meant === undefined || slot === undefined) return false;
  const { holder, key } = slot;
  if (code !== "unknown-key") put<unknown>(holder, key, meant);
  else {
    if (!Object.hasOwn(holder, meant)) put(holder, meant, holder[key]);
    delete holder[key];
  }
  return true;
}

function patch(scene: unknown, path: Path): void {
  const [top, index] = path;
  const slot = slotOf(scene, path);
  const map = top === "map" ? slotOf(scene, [top]) : undefined;
  if (map && typeof index === "number") {
    map.holder[map.key] = withoutMistakes(String(map.holder[map.key]), index);
    return;
  }
  const isArrival = path.length === 3 && path[2] === "add";
  const entry = isArrival ? ENTRIES.figures : path.length === 2 && own(ENTRIES, String(top));
  if (slot === undefined || (Array.isArray(slot.holder) && !entry)) {
    if (path.length > 1) patch(scene, path.slice(0, -1));
    return;
  }
  const { holder, key } = slot;
  const [old, name] = [holder[key], String(path.at(-1))];
  const standIn = path.includes("rules") ? undefined : own(VALUES, name);
  if (entry) holder[key] = entry((isFields(old) && old.id) || undefined, key);
  else if (standIn !== undefined && JSON.stringify(old) !== JSON.stringify(standIn))
    holder[key] = standIn;
  else delete holder[key];
  // With no thrower, the rest of a throw would go unchecked.
  if (name === "by" && path.at(-2) === "throw") holder.placed = true;
}
