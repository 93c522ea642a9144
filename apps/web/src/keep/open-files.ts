import { parseScene } from "@lobber/core";
import { badInput, encodingOf, LIMITS, readDocument } from "@lobber/core/files";
import { isFields } from "@lobber/core/json";
import {
  type FileKind,
  type Imported,
  type ImportFile,
  importFiles,
  recognise,
} from "@lobber/import";
import { newId, type Picture, type Table } from "../game/table.js";
import { takePicture } from "../picture/take-picture.js";
import { offered, rulesetsFor } from "../rulesets/shelf.js";
import { table } from "../state/document.js";
import { tell } from "../state/screen.js";
import { open, tableFor, tableFrom } from "../state/tables.js";
import { isKept, keptFrom } from "./format.js";
import { bytesOf } from "./link.js";
import { whyNotScene } from "./not-a-scene.js";
import { tableOfResult } from "./results.js";
import { addSheets } from "./sheets.js";

/** Opens a scene, a table, a result or a map as another table, and adds any sheets to the open one. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const sources = await Promise.all(files.map(read));
  const sheets = sources.filter((source) => kindOf(source)?.startsWith("gcs"));
  const [main, another] = sources.filter((source) => !sheets.includes(source));
  if (main === undefined) return addSheets(sheets);
  // The importer knows what such a file is, and raises the error that says so.
  const stray = sources.find((source) => kindOf(source) === "other");
  if (stray) importFiles([stray]);
  if (another) throw badInput("bad-value", "open one scene, map or picture at a time");
  if (kindOf(main) === "picture")
    return takePicture(files[sources.indexOf(main)] as File, main.name);
  const rules = rulesetText(main);
  if (rules !== undefined)
    return (await import("../rules/adopt.js")).takeRulesetFile(main.name, rules);

  const notes: string[] = [];
  const isMap = kindOf(main) !== undefined;
  open(await (isMap ? mapIn(main, sheets, notes) : tableIn(main, notes)));
  if (!isMap && sheets.length > 0) addSheets(sheets);
  else if (notes.length > 0)
    tell({ text: `Opened ${files.map(({ name }) => name).join(", ")}.`, details: notes });
}

const kindOf = ({ name, bytes }: ImportFile): FileKind | undefined => recognise(bytes, name);

async function read(file: File): Promise<ImportFile> {
  const { name, size } = file;
  if (size > LIMITS.importBytes)
    throw badInput("limit", `${name} is over the limit of ${LIMITS.importBytes / 2 ** 20} MB`);
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw badInput(
      "wrong-kind",
      `${name} is a folder, or cannot be read. Drop the files that are in it`,
    );
  }
}

/** A ruleset file is known by its name, or by two keys that no scene has. */
function rulesetText({ name, bytes }: ImportFile): string | undefined {
  if (!/\.ya?ml$/i.test(name) && !/\.ruleset\b/i.test(name)) return undefined;
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const hasKeys = /^id\s*:/m.test(text) && /^(blast|grenades)\s*:/m.test(text);
  return hasKeys || /\.ruleset\b/i.test(name) ? text : undefined;
}

const stemOf = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, "");

async function mapIn(
  map: ImportFile,
  sheets: readonly ImportFile[],
  notes: string[],
): Promise<Table> {
  const imported = importFiles([map, ...sheets]);
  notes.push(...imported.notes);
  const picture = imported.picture && (await decoded(imported.picture));
  if (imported.picture && !picture)
    notes.push(
      `${map.name}: its picture is damaged, so only its walls are shown. Export the map again.`,
    );
  return tableFor(stemOf(map.name), imported.scene, { picture });
}

async function decoded({
  mime,
  base64,
  ...place
}: NonNullable<Imported["picture"]>): Promise<Picture | undefined> {
  try {
    const blob = new Blob([bytesOf(base64)], { type: mime });
    (await createImageBitmap(blob)).close();
    return { ...place, id: newId(), blob };
  } catch {
    return undefined;
  }
}

async function tableIn({ name, bytes }: ImportFile, notes: string[]): Promise<Table> {
  if (bytes.length === 0) throw badInput("wrong-kind", `${name} is empty, or is a folder`);
  // A table may hold a picture, and so be far larger than any scene.
  const text = new TextDecoder().decode(bytes);
  if (isKept(text)) return tableFrom(keptFrom(text));

  const { value, explaining } = readDocument(bytes, name);
  if (isFields(value) && "rolls" in value) return tableOfResult(stemOf(name), value, explaining);
  const problem = whyNotScene(name, value);
  if (problem) throw badInput("wrong-kind", problem);
  const { ruleset = table.value.ruleset, state } = explaining(() => parseScene(value));
  const id = (state?.ruleset ?? ruleset).toLowerCase();
  const rulesets = await rulesetsFor({ ruleset: id, files: table.value.files });
  const unloaded = offered.value.map((offer) => offer.id);
  const onWarning = (note: string): number => notes.push(note);
  return tableFor(stemOf(name), parseScene(bytes, { file: name, rulesets, unloaded, onWarning }));
}
