import { isFields } from "@lobber/core/json";

const IMPORT = "Make a scene of it with: lobber import FILE > scene.yaml";

/** Files that Lobber reads in some other way, each with keys that together give it away. */
const OTHER_FILES: readonly (readonly [keys: readonly string[], advice: string])[] = [
  [["rolls", "events"], "a saved result, not a scene. Show it with: lobber replay FILE"],
  [["id", "grenades"], "a ruleset file, not a scene. Name a scene, and give this file to -r"],
  [["resolution", "line_of_sight"], `a Universal VTT map, not a scene. ${IMPORT}`],
  [["name", "grid", "tokens"], `a Foundry scene, not one of Lobber's. ${IMPORT}`],
  [["profile", "attributes"], `a GCS character, not a scene. ${IMPORT}`],
];

/** What to do with a file that was given in place of a scene, if it is of a kind that we know. */
export function adviceOnOtherFile(value: unknown): string | undefined {
  if (!isFields(value)) return undefined;
  const found = OTHER_FILES.find(([keys]) => keys.every((key) => Object.hasOwn(value, key)));
  return found && `this is ${found[1]}`;
}
