import { parseScene, type Scene } from "@lobber/core";
import { withConfig } from "@lobber/core/files";
import { own, sameValue } from "@lobber/core/json";
import { EXAMPLES } from "@lobber/examples";
import { batch } from "@preact/signals";
import { checkPlanned } from "../game/order.js";
import { newId, newTable, sceneAt, type Table } from "../game/table.js";
import { type Kept, keptFrom, textOf, trailIn } from "../keep/format.js";
import { pictureOf, storePicture } from "../keep/pictures.js";
import { discard, type Listed, storedTables } from "../keep/storage.js";
import { fitMap } from "../map/camera.js";
import { rulesetNamed } from "../rulesets/load.js";
import { rulesetsFor, shelf } from "../rulesets/shelf.js";
import { show, storeTable, table, update } from "./document.js";
import { clearNotices, dialog, view } from "./screen.js";

// The tables that this browser keeps. Opening one never changes another.

/** It throws if the table cannot be shown here. */
export async function tableFrom(kept: Kept, id = newId()): Promise<Table> {
  const { hasOldPicture: _, party: _party, ...parts } = kept;
  rulesetNamed(await rulesetsFor(kept), kept.ruleset);
  return { ...parts, id, picture: await pictureOf(kept) };
}

/** A new table for a scene, under the ruleset that it names or else the present one. */
export async function tableFor(
  name: string,
  start: Scene,
  more: Partial<Table> = {},
): Promise<Table> {
  const { config, rulesets } = shelf.value;
  const usual = table.value.ruleset || (config.ruleset ?? rulesets[0]?.meta.id ?? "");
  const ruleset = (more.ruleset ?? start.state?.ruleset ?? start.ruleset ?? usual).toLowerCase();
  const text = own(table.value.files, ruleset);
  const files = text === undefined ? undefined : { [ruleset]: text };
  const made = newTable({ name, start, files, ...more, ruleset });
  const loaded = await rulesetsFor(made);
  rulesetNamed(loaded, ruleset);
  checkPlanned(withConfig(sceneAt(made), made.config ?? config), loaded);
  if (made.picture) await storePicture(made.picture);
  return made;
}

export const exampleName = (key: string): string =>
  key.charAt(0).toUpperCase() + key.slice(1).replaceAll("-", " ");

export async function openExample(key: string): Promise<void> {
  open(await tableFor(exampleName(key), parseScene(own(EXAMPLES, key))));
}

/** Opens something as another table, unless it was opened before and is neither changed nor renamed. */
export function open(next: Table): void {
  const content = contentOf(textOf(next));
  const twin = storedTables().find(
    ({ name, text }) =>
      [name, name.replace(/ \d+$/, "")].includes(next.name) && sameValue(contentOf(text), content),
  );
  if (twin) turnTo({ ...next, id: twin.id, name: twin.name }, twin.text);
  else turnTo({ ...next, name: freeName(next.name) });
}

function contentOf(text: string): unknown {
  try {
    return { ...JSON.parse(text), name: undefined, savedAt: undefined, trail: undefined };
  } catch {
    return undefined;
  }
}

export async function openStored({ id, text }: Listed): Promise<void> {
  turnTo(await tableFrom(keptFrom(text), id), text);
}

function turnTo(next: Table, text?: string): void {
  batch(() => {
    clearNotices();
    show(next, text);
    dialog.value = undefined;
    if (view.value === "quick" || (next.steps.length > 0 && view.value === "scene"))
      view.value = "throw";
    fitMap();
  });
}

function freeName(wanted: string): string {
  const taken = new Set(storedTables().map(({ name }) => name));
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted} ${n}`;
  return name;
}

async function storeAs({ text }: Listed, id: string, name: string): Promise<void> {
  const kept = keptFrom(text);
  const { hasOldPicture: _, ...parts } = kept;
  const picture = await pictureOf(kept);
  storeTable({ ...parts, id, name, picture }, trailIn(text));
}

export async function rename(listed: Listed, name: string): Promise<void> {
  if (listed.id === table.value.id) update({ name });
  else await storeAs(listed, listed.id, name);
}

export function copy(listed: Listed): Promise<void> {
  return storeAs(listed, newId(), freeName(`${listed.name} (copy)`));
}

export async function remove({ id }: Listed): Promise<void> {
  discard(id);
  if (id === table.value.id) {
    const listing = dialog.value;
    await openAny(() => {});
    dialog.value = listing;
  }
}

const FIRST_EXAMPLE = "room";

/** Opens the wanted table, or else the latest that can be opened, or else an example. */
export async function openAny(
  onProblem: (listed: Listed, error: unknown) => void,
  wanted?: string,
): Promise<void> {
  const all = storedTables();
  for (const listed of all.toSorted((a, b) => +(b.id === wanted) - +(a.id === wanted))) {
    try {
      return await openStored(listed);
    } catch (error) {
      onProblem(listed, error);
    }
  }
  await openExample(FIRST_EXAMPLE);
}
