import type { Scene } from "@lobber/core";
import { badInput, type Note, worded } from "@lobber/core/files";
import { withCharacters } from "./cast.js";
import { isMap, open } from "./file/open.js";
import { noLevels } from "./foundry/level.js";
import { readFoundry } from "./foundry/scene.js";
import { readCharacter } from "./gcs/character.js";
import { checkFormat } from "./gcs/format.js";
import { withGrenades } from "./gcs/grenades.js";
import type { Drawing } from "./map/drawing.js";
import type { Picture } from "./map/picture.js";
import { sceneOf } from "./map/to-scene.js";
import { readUniversalVtt } from "./map/universal-vtt.js";
import { checkedOptions, type MapOptions, type PortalOptions } from "./options.js";

export interface ImportFile {
  /** For messages. A file's kind is told by its content. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ImportOptions extends MapOptions, PortalOptions {
  /** A scene to add the sheets to. A map among the files starts a new one instead. */
  readonly onto?: Scene | undefined;
}

export interface Imported {
  readonly scene: Scene;
  /** What was guessed or left out. Each starts with the name of its file. */
  readonly notes: string[];
  /** The same notes, in their parts. A remedy names one of the options. */
  readonly noted: Note[];
  readonly picture?: Picture;
}

/** Makes one scene from at most one map, and any number of GCS characters and libraries. */
export function importFiles(files: readonly ImportFile[], given: ImportOptions = {}): Imported {
  if (files.length === 0) throw badInput("bad-value", "there is no file to import");
  const options = checkedOptions(given);
  const noted: Note[] = [];
  const sources = files.map(({ name, bytes }) => open(name, bytes, noted));
  const sheets = sources.filter((source) => !isMap(source));
  const [map, second] = sources.filter(isMap);
  if (map && second)
    throw badInput(
      "bad-value",
      `${map.name} and ${second.name} are both maps; import one at a time`,
    );
  sheets.forEach(checkFormat);
  if (options.level !== undefined && map?.kind !== "foundry")
    throw noLevels((map ?? sheets[0])?.name ?? "it");

  const read = map?.kind === "foundry" ? readFoundry : readUniversalVtt;
  const drawing: Drawing | undefined = map && read(map, options);
  if (options.onto) map?.note("it starts a new scene.");
  const ground = map && drawing ? sceneOf(drawing, map) : withoutMap(options);
  const characters = sheets.filter(({ kind }) => kind === "gcs-character").map(readCharacter);
  const scene = sheets.reduce(withGrenades, withCharacters(ground, characters, drawing));
  const notes = noted.map((note) => worded(note));
  return { scene, notes, noted, ...(drawing?.picture && { picture: drawing.picture }) };
}

/** Sheets alone make a GURPS scene, on that game's own scale. */
function withoutMap({ onto, cell }: ImportOptions): Scene {
  const scene = onto ?? { version: 1, ruleset: "gurps", cell: "1 yd" };
  return cell === undefined ? scene : { ...scene, cell };
}
