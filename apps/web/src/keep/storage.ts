import { effect } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import type { Picture, Table } from "../game/table.js";
import { asSentence, messageOf } from "../problem.js";
import { dismiss, type Notice, report, showing, tell } from "../state/screen.js";
import { shelf, table } from "../state/store.js";
import { download } from "./download.js";
import { type Kept, tableFrom, textOf } from "./format.js";

const WORK = "lobber.table";
const PICTURE = "lobber.picture";
const PAUSE_MS = 250;

/** Set while storage holds something that could not be read, which is not ours to write over. */
let isHeldBack = false;
let savedPicture: Picture | undefined;
let warning: Notice | undefined;

export async function loadWork(): Promise<Kept | undefined> {
  let text: string | null = null;
  try {
    text = localStorage.getItem(WORK);
    if (text === null) return undefined;
    const kept = tableFrom(text, shelf.value.rulesets);
    if (!kept.hasPicture) return kept;
    savedPicture = await get<Picture>(PICTURE).catch(() => undefined);
    if (savedPicture === undefined)
      report("The map's picture was not kept. Open the map again to see it");
    return { ...kept, table: { ...kept.table, picture: savedPicture } };
  } catch (error) {
    if (text === null) warnUnsaved(error);
    else holdBack(text, error);
    return undefined;
  }
}

function holdBack(text: string, error: unknown): void {
  isHeldBack = true;
  const replace = (): void => {
    isHeldBack = false;
    dismiss(notice);
    save();
  };
  const notice: Notice = {
    text: `${asSentence(`Your saved work cannot be opened: ${messageOf(error)}`)} It is left as it is, and nothing new is saved.`,
    isProblem: true,
    lasts: true,
    actions: [
      {
        label: "Download it",
        run: () => download("lobber-saved-work.json", text, "application/json"),
      },
      { label: "Replace it", run: replace },
    ],
  };
  tell(notice);
}

/** Saves shortly after each change that `isWorthSaving`, and at once if the page is left first. */
export function keepSaving(isWorthSaving: (table: Table) => boolean): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    save();
  };
  effect(() => {
    clearTimeout(timer);
    timer = isWorthSaving(table.value) && showing.value ? setTimeout(flush, PAUSE_MS) : undefined;
  });
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
}

function save(): void {
  if (isHeldBack) return;
  const { picture } = table.value;
  const flags = { showsResult: showing.value === "result", hasPicture: picture !== undefined };
  try {
    localStorage.setItem(WORK, textOf({ table: table.value, ...flags }));
    dismiss(warning);
    warning = undefined;
  } catch (error) {
    warnUnsaved(error);
    return;
  }
  if (picture !== savedPicture) void savePicture(picture);
}

async function savePicture(picture: Picture | undefined): Promise<void> {
  savedPicture = picture;
  try {
    // The old one goes first, so that it cannot show under the new map.
    await del(PICTURE);
    if (picture) await set(PICTURE, picture);
  } catch {
    if (picture)
      report("This browser has no room for the map's picture, so it will be gone after a reload");
  }
}

function warnUnsaved(error: unknown): void {
  if (warning) return;
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const text = `This browser's storage is ${isFull ? "full" : "blocked"}, so your work will not survive a reload. Download the scene to keep it.`;
  warning = { text, isProblem: true, lasts: true };
  tell(warning);
}
