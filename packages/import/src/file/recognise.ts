import { skim } from "./skim.js";
import { strayOf, xmlRootOf } from "./strays.js";

/**
 * A `picture` is a PNG, JPEG or WebP. An `other` file is known to be no map, sheet or scene, such as
 * a PDF. Importing either raises an error that says what the file is, and what to do.
 */
export type FileKind =
  "universal-vtt" | "foundry" | "gcs-character" | "gcs-library" | "picture" | "other";

/**
 * What a file is, by its content. A damaged or outdated one is still recognised where it can be, so
 * that importing it says what is wrong. The name only serves to tell a damaged picture.
 */
export function recognise(bytes: Uint8Array, name = ""): FileKind | undefined {
  const keys = skim(bytes)?.keys;
  return (keys ? kindOf(keys) : xmlKindOf(bytes)) ?? strayOf(name, bytes, keys)?.kind;
}

/** A template or a loot sheet has some of these, and no profile. */
const GCS_LISTS = ["traits", "advantages", "skills", "spells", "equipment"];

export function kindOf(keys: ReadonlySet<string>): FileKind | undefined {
  const has = (...names: string[]): boolean => names.every((name) => keys.has(name));
  if (has("resolution", "line_of_sight")) return "universal-vtt";
  if (has("width", "height", "grid")) return "foundry";
  if (has("version", "profile") || has("version", "attributes", "calc")) return "gcs-character";
  const isList = has("version", "rows") || GCS_LISTS.some((list) => has("version", list));
  return isList ? "gcs-library" : undefined;
}

/** GCS wrote XML before its format version 1. */
export function xmlKindOf(bytes: Uint8Array): FileKind | undefined {
  const root = xmlRootOf(bytes);
  if (root === "character") return "gcs-character";
  return root === "equipment_list" || root === "template" ? "gcs-library" : undefined;
}
