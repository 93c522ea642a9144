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
import { admitSheet } from "../party/sheets.js";
import { takePicture } from "../picture/take-picture.js";
import { asSentence, messageOf } from "../problem.js";
import { offered, rulesetsFor } from "../rulesets/shelf.js";
import { table } from "../state/document.js";
import { dialog, tell, view } from "../state/screen.js";
import { open, tableFor, tableFrom } from "../state/tables.js";
import { isKept, keptFrom } from "./format.js";
import { bytesOf } from "./link.js";
import { whyNotScene } from "./not-a-scene.js";
import type { Report } from "./report.js";
import { tableOfResult } from "./results.js";
import { addSheet } from "./sheets.js";

/** Tables come first, since rules, a picture and sheets go onto the one that is open. */
function turnOf(source: ImportFile): number {
  const kind = kindOf(source);
  if (kind?.startsWith("gcs")) return 3;
  return kind === "picture" ? 2 : rulesetText(source) === undefined ? 0 : 1;
}

/** Each file is opened or turned down by itself, so a bad one costs the others nothing. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const report: Report = { opened: [], notes: [], actions: [] };
  const problems: string[] = [];
  const fail = (error: unknown): undefined => void problems.push(asSentence(messageOf(error)));
  const sources = await Promise.all(files.map((file) => read(file).catch(fail)));
  const inTurn = sources.filter((one) => one !== undefined).sort((a, b) => turnOf(a) - turnOf(b));
  for (const source of inTurn)
    await openOne(source, report).then(() => report.opened.push(source.name), fail);

  const { opened, notes, actions } = report;
  if (notes.length + problems.length === 0) return;
  dialog.value = undefined;
  const verdict = opened.length > 0 ? `Opened ${opened.join(", ")}.` : "Nothing was opened.";
  const text = [verdict, ...problems].join(" ");
  tell({ text, details: notes, actions, isProblem: problems.length > 0 });
}

async function openOne(source: Dropped, report: Report): Promise<void> {
  const { name, file } = source;
  const [kind, rules] = [kindOf(source), rulesetText(source)];
  if (kind === "picture") return takePicture(file, name);
  if (kind?.startsWith("gcs")) return (isForParty() ? admitSheet : addSheet)(source, report);
  if (rules !== undefined)
    return (await import("../rules/adopt.js")).takeRulesetFile(name, rules, report);
  open(await (kind ? mapIn(source, report.notes) : tableIn(source, report.notes)));
}

const isForParty = (): boolean => view.value === "quick" || dialog.value?.kind === "party";

const kindOf = ({ name, bytes }: ImportFile): FileKind | undefined => recognise(bytes, name);

type Dropped = ImportFile & { readonly file: File };

async function read(file: File): Promise<Dropped> {
  const { name, size } = file;
  if (size > LIMITS.importBytes)
    throw badInput("limit", `${name} is over the limit of ${LIMITS.importBytes / 2 ** 20} MB`);
  try {
    return { name, file, bytes: new Uint8Array(await file.arrayBuffer()) };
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

async function mapIn(map: ImportFile, notes: string[]): Promise<Table> {
  const imported = importFiles([map]);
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
