import { LobberError } from "@lobber/core";
import { checkVersion, encodingOf, looseName, readDocument, sceneSchema } from "@lobber/core/files";
import { isFields } from "@lobber/core/json";

/** A kind of file that a flag writes, and so may write over. */
export interface FileKind {
  readonly flag: string;
  readonly name: string;
  holds(bytes: Uint8Array): boolean;
}

export const SCENE_FILE: FileKind = {
  flag: "--save",
  name: "a scene",
  holds(bytes) {
    try {
      const { value } = readDocument(bytes, "the file");
      checkVersion(value);
      return isFields(value) && isScene(value);
    } catch (error) {
      if (error instanceof LobberError) return false;
      throw error;
    }
  },
};

/** A config has only a scene's keys too, but no map, throw or list. */
function isScene(value: object): boolean {
  const entries = Object.entries(value).map(([key, item]) => [looseName(key), item]);
  return (
    entries.every(([key]) => Object.hasOwn(sceneSchema.shape, key)) &&
    entries.some(([key, item]) => key === "map" || key === "throw" || Array.isArray(item))
  );
}

export const SVG_FILE: FileKind = {
  flag: "--svg",
  name: "an SVG picture",
  holds(bytes) {
    const start = new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, 2 ** 16));
    // A declaration, comments and a document type may come before the first element.
    const prologue = /<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\[.*?\])?\s*>/gis;
    return /^\s*<(\w+:)?svg\b/.test(start.replace(prologue, ""));
  },
};
