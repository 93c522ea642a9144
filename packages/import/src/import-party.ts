import type { Scene, SceneFigure } from "@lobber/core";
import { badInput, type Note, quote, worded } from "@lobber/core/files";
import { withSheet } from "./cast.js";
import { isMap, open } from "./file/open.js";
import { readCharacter } from "./gcs/character.js";
import { checkFormat } from "./gcs/format.js";
import { withGrenades } from "./gcs/grenades.js";
import { Ids, idOf } from "./ids.js";
import type { ImportFile } from "./import-files.js";

export interface ImportedParty {
  /** The characters by id, and any grenades that they carry, as a config file holds them. */
  readonly config: Pick<Scene, "rules"> & {
    readonly figures: Record<string, Pick<SceneFigure, "skill" | "rules">>;
  };
  /** What was guessed or left out. Each starts with the name of its file. */
  readonly notes: string[];
  /** The same notes, in their parts. */
  readonly noted: Note[];
}

/** Makes a party from GCS characters. Their grenades, and those of any library, come along. */
export function importParty(files: readonly ImportFile[]): ImportedParty {
  const noted: Note[] = [];
  const sheets = files.map(({ name, bytes }) => open(name, bytes, noted));
  const map = sheets.find(isMap);
  if (map) throw badInput("wrong-kind", `${map.name} is a map, and a party is made from sheets`);
  sheets.forEach(checkFormat);
  const characters = sheets.filter(({ kind }) => kind === "gcs-character").map(readCharacter);
  if (characters.length === 0)
    throw badInput("wrong-kind", "a party needs at least one GCS character (.gcs)");

  const ids = new Ids();
  const members = characters.map((character) => {
    const { source, name, lostHp } = character;
    const { id, state: _, ...member } = withSheet({ id: ids.claim(idOf(name)) }, character);
    if (lostHp > 0) source.note(`${quote(id)} joins unhurt, though it has lost ${lostHp} HP.`);
    return [id, member] as const;
  });
  const { rules } = sheets.reduce<Scene>(withGrenades, {});
  const config = { figures: Object.fromEntries(members), ...(rules && { rules }) };
  return { config, notes: noted.map((note) => worded(note)), noted };
}
