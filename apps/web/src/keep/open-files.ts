import { parseScene, replay } from "@lobber/core";
import { badInput, isFields, LIMITS, parseResult, readDocument } from "@lobber/core/internal";
import { importFiles, recognise } from "@lobber/import";
import { afterStep, type Table } from "../game/table.js";
import { rulesetNamed } from "../rulesets/load.js";
import { open, tableFor } from "../state/opening.js";
import { tell } from "../state/screen.js";
import { shelf, table } from "../state/store.js";
import { bytesOf } from "./link.js";

interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Opens a scene, a result or a map, and adds any sheets to it or to the present scene. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const sources = await Promise.all(files.map(read));
  const imports = sources.filter(({ bytes }) => recognise(bytes));
  const [own, another] = sources.filter((source) => !imports.includes(source));
  const hasMap = imports.some(({ bytes }) => !recognise(bytes)?.startsWith("gcs"));
  if (own && (another || hasMap)) throw badInput("bad-value", "open one scene or map at a time");

  const notes: string[] = [];
  let next = own ? tableIn(own, notes) : table.value;
  if (imports.length > 0) {
    const { scene, picture, ...imported } = importFiles(
      imports,
      hasMap ? {} : { onto: next.scene },
    );
    notes.push(...imported.notes);
    next = hasMap ? tableFor(scene) : { ...next, scene: tableFor(scene).scene, last: undefined };
    if (picture) {
      const { mime, base64, ...place } = picture;
      next = { ...next, picture: { ...place, blob: new Blob([bytesOf(base64)], { type: mime }) } };
    }
  }
  open(next);
  if (notes.length > 0)
    tell({ text: `Opened ${files.map(({ name }) => name).join(", ")}.`, details: notes });
}

async function read(file: File): Promise<Source> {
  if (file.size > LIMITS.importBytes)
    throw badInput("limit", `${file.name} is over the limit of ${LIMITS.importBytes / 2 ** 20} MB`);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

function tableIn({ name, bytes }: Source, notes: string[]): Table {
  const { rulesets } = shelf.value;
  const { value, explaining } = readDocument(bytes, name);
  if (!isFields(value))
    throw badInput("bad-value", `${name} is not a scene, a result, a map or a sheet`);
  return explaining(() => {
    if (!("rolls" in value))
      return tableFor(parseScene(value, { rulesets, onWarning: (note) => notes.push(note) }));
    const ruleset = rulesetNamed(rulesets, parseResult(value).ruleset.id);
    const { scene, rolls, wait, seed = "" } = replay(value, ruleset);
    const step = { scene, seed, wait, dice: rolls.map(({ total }) => total) };
    return afterStep({ scene, ruleset: ruleset.meta.id }, step, ruleset);
  });
}
