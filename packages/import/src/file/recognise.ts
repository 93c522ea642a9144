import { encodingOf } from "@lobber/core/internal";
import { skim } from "./skim.js";

export type FileKind = "universal-vtt" | "foundry" | "gcs-character" | "gcs-library";

/**
 * Which importer a file is for, by its content. A damaged or outdated one is still recognised where
 * it can be, so that importing it says what is wrong.
 */
export function recognise(bytes: Uint8Array): FileKind | undefined {
  const skimmed = skim(bytes);
  return skimmed ? kindOf(skimmed.keys) : xmlKindOf(bytes);
}

export function kindOf(keys: ReadonlySet<string>): FileKind | undefined {
  const has = (...names: string[]): boolean => names.every((name) => keys.has(name));
  if (has("resolution", "line_of_sight")) return "universal-vtt";
  if (has("width", "height", "grid")) return "foundry";
  if (has("version", "profile") || has("version", "attributes", "calc")) return "gcs-character";
  return has("version", "rows") ? "gcs-library" : undefined;
}

/** GCS wrote XML before its format version 1. */
export function xmlKindOf(bytes: Uint8Array): FileKind | undefined {
  const opening = new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, 2048));
  if (!opening.trimStart().startsWith("<")) return undefined;
  if (/<character[\s>]/.test(opening)) return "gcs-character";
  return /<equipment_list[\s>]/.test(opening) ? "gcs-library" : undefined;
}
