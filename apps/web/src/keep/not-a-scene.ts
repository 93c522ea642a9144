import { isFields } from "@lobber/core/json";

const TAKES =
  "Lobber opens scenes, tables, results, ruleset files, pictures, Universal VTT and Foundry maps, and GCS sheets";

const SCENE_KEYS = ["map", "figures", "walls", "solid", "clutter", "throw", "actions", "title"];
const CONFIG_KEYS = ["ruleset", "plugins", "rules", "figures"];

/** A scene may leave out every key, so other files would pass for an empty one. */
export function whyNotScene(name: string, value: unknown): string | undefined {
  if (!isFields(value)) return `${name} is of an unknown kind. ${TAKES}`;
  const keys = Object.keys(value).map((key) => key.toLowerCase());
  const isConfig = keys.every((key) => CONFIG_KEYS.includes(key)) && !Array.isArray(value.figures);
  if (keys.length > 0 && isConfig)
    return `${name} is a config, not a scene. The app takes its config from the folder where it is started`;
  if (keys.some((key) => SCENE_KEYS.includes(key))) return undefined;
  return `${name} holds no map and no figures. ${TAKES}`;
}
