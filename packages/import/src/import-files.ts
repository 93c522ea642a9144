import { parseLength, type Scene } from "@lobber/core";
import { badInput, quote } from "@lobber/core/internal";
import { withCharacters } from "./cast.js";
import { open, type Source } from "./file/open.js";
import { readCharacter } from "./gcs/character.js";
import { withGrenades } from "./gcs/grenades.js";
import { checkFormat } from "./gcs/rows.js";
import { readFoundry } from "./map/foundry.js";
import type { Picture } from "./map/picture.js";
import { sceneOf } from "./map/to-scene.js";
import { readUniversalVtt } from "./map/universal-vtt.js";

export interface ImportFile {
  /** For messages. A file's kind is told by its content. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ImportOptions {
  /** The length of a cell, such as "1 yd", in place of the map's own. */
  readonly cell?: string | undefined;
  /** What a Universal VTT portal that is not closed stands for. By default, a window. */
  readonly openPortals?: "window" | "door" | undefined;
  /** A scene to add the sheets to. A map among the files starts a new one instead. */
  readonly onto?: Scene | undefined;
}

export interface Imported {
  readonly scene: Scene;
  /** What was guessed or left out. Each starts with the name of its file. */
  readonly notes: string[];
  readonly picture?: Picture;
}

/** Makes one scene from at most one map, and any number of GCS characters and libraries. */
export function importFiles(files: readonly ImportFile[], given: ImportOptions = {}): Imported {
  if (files.length === 0) throw badInput("bad-value", "there is no file to import");
  const options = { ...given, cell: given.cell === undefined ? undefined : cellOf(given.cell) };
  const notes: string[] = [];
  const sources = files.map(({ name, bytes }) => open(name, bytes, notes));
  const sheets = sources.filter((source) => !isMap(source));
  const [map, second] = sources.filter(isMap);
  if (map && second)
    throw badInput(
      "bad-value",
      `${map.name} and ${second.name} are both maps; import one at a time`,
    );
  sheets.forEach(checkFormat);

  const read = map?.kind === "foundry" ? readFoundry : readUniversalVtt;
  const drawing = map && read(map, options);
  if (options.onto) map?.note("it starts a new scene.");
  const ground = map && drawing ? sceneOf(drawing, map) : withoutMap(options);
  const characters = sheets.filter(({ kind }) => kind === "gcs-character").map(readCharacter);
  const scene = sheets.reduce(withGrenades, withCharacters(ground, characters, drawing));
  return { scene, notes, ...(drawing?.picture && { picture: drawing.picture }) };
}

function isMap({ kind }: Source): boolean {
  return kind === "universal-vtt" || kind === "foundry";
}

/** Sheets alone make a GURPS scene, on that game's own scale. */
function withoutMap({ onto, cell }: ImportOptions): Scene {
  const scene = onto ?? { version: 1, ruleset: "gurps", cell: "1 yd" };
  return cell === undefined ? scene : { ...scene, cell };
}

function cellOf(text: string): string {
  const { amount, unit, feet } = parseLength(text);
  if (feet < 0.001) throw badInput("bad-value", `a cell cannot be as short as ${quote(text)}`);
  return `${amount} ${unit}`;
}
