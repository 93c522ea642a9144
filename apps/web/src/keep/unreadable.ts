import { isFields } from "@lobber/core/internal";

// Files that people drop by mistake. Each is told what it is, and what to bring in its place.

const TAKES =
  "Lobber opens scenes, tables, results, ruleset files, pictures, Universal VTT and Foundry maps, and GCS sheets";

export function whyNotBytes(name: string, bytes: Uint8Array): string | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 512));
  if (bytes.length === 0) return `${name} is empty`;
  if (opening.startsWith("%PDF"))
    return `${name} is a PDF. For a map, save its page as a PNG or JPEG picture; for a character, use its .gcs file`;
  if (opening.startsWith("PK\x03\x04"))
    return `${name} is an archive. Unpack it, and drop the files that are in it`;
  const isUtf16 = /^(\xff\xfe|\xfe\xff|.\0.\0|\0.\0.)/s.test(opening);
  return opening.includes("\0") && !isUtf16 ? `${name} is of an unknown kind. ${TAKES}` : undefined;
}

const SCENE_KEYS = ["map", "figures", "walls", "solid", "clutter", "throw", "actions", "title"];
const CONFIG_KEYS = ["ruleset", "plugins", "rules", "figures"];
const TEMPLATE_KEYS = ["traits", "skills", "spells", "equipment", "advantages"];

/** A scene may leave out every key, so other files would pass for an empty one. */
export function whyNotScene(name: string, value: unknown): string | undefined {
  if (!isFields(value)) return `${name} is of an unknown kind. ${TAKES}`;
  const keys = Object.keys(value).map((key) => key.toLowerCase());
  if (keys.includes("version") && keys.some((key) => TEMPLATE_KEYS.includes(key)))
    return `${name} is a GCS template, not a character. In GCS, apply it to a character sheet, and drop the sheet`;
  const isConfig = keys.every((key) => CONFIG_KEYS.includes(key)) && !Array.isArray(value.figures);
  if (keys.length > 0 && isConfig)
    return `${name} is a config, not a scene. The app takes its config from the folder where it is started`;
  if (keys.some((key) => SCENE_KEYS.includes(key))) return undefined;
  return `${name} holds no map and no figures. ${TAKES}`;
}
