import { signal } from "@preact/signals";
import { dismiss, type Notice, tell } from "../state/screen.js";

// Each table has a key of its own, so that tabs on different tables never write over each other.
// The bare prefix is the key of the one table that release 0.1.0 kept.

const PREFIX = "lobber.table";
const DELETED = "lobber.deleted";

const keyOf = (id: string, prefix = PREFIX): string => (id === "" ? prefix : `${prefix}.${id}`);

/** What the browser would not take, by key. It lasts until the page is left. */
const unsaved = new Map<string, string>();
let warning: Notice | undefined;

/** It rises whenever any tab changes what is stored. */
export const revision = signal(0);
addEventListener("storage", () => void revision.value++);

export const isSaved = (id: string): boolean => !unsaved.has(keyOf(id));

export function storedItem(key: string): string | undefined {
  return unsaved.get(key) ?? orNothing(() => localStorage.getItem(key)) ?? undefined;
}

export function storeItem(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    if (unsaved.size === 0) dismiss(warning);
  } catch (error) {
    if (!unsaved.has(key)) warnUnsaved(error);
    unsaved.set(key, text);
  }
  revision.value++;
}

export const storedText = (id: string): string | undefined => storedItem(keyOf(id));
export const store = (id: string, text: string): void => storeItem(keyOf(id), text);

function removeItem(key: string): void {
  unsaved.delete(key);
  orNothing(() => localStorage.removeItem(key));
  revision.value++;
}

function move(id: string, from: string, to: string): void {
  const text = storedItem(keyOf(id, from));
  // Removed first, since full storage has no room for both.
  removeItem(keyOf(id, from));
  if (text !== undefined) storeItem(keyOf(id, to), text);
}

/** A deleted table can be brought back until it is destroyed. */
export const discard = (id: string): void => move(id, PREFIX, DELETED);
export const bringBack = (id: string): void => move(id, DELETED, PREFIX);
export const destroy = (id: string): void => removeItem(keyOf(id, DELETED));

/** What can be told of a stored table without opening it. */
export interface Listed {
  readonly id: string;
  readonly text: string;
  readonly name: string;
  readonly savedAt: number;
}

export const storedTables = (): Listed[] => tablesUnder(PREFIX);
export const deletedTables = (): Listed[] => tablesUnder(DELETED);

/** The latest first. */
function tablesUnder(prefix: string): Listed[] {
  const keys = [...(orNothing(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()];
  const ids = keys
    .map((key) => key.slice(prefix.length + 1))
    .filter((id, i) => keyOf(id, prefix) === keys[i]);
  const listed = [...new Set(ids)].map((id): Listed => {
    const text = storedItem(keyOf(id, prefix)) ?? "";
    const value = orNothing(() => JSON.parse(text));
    const name = String(value?.name ?? value?.scene?.title ?? "My table");
    return { id, text, name, savedAt: Number(value?.savedAt) || 0 };
  });
  return listed.sort((a, b) => b.savedAt - a.savedAt);
}

/** A tab comes back to its own table and view, and a new tab to those that were opened last. */
export function last(what: "open" | "view"): string | undefined {
  const read = () =>
    sessionStorage.getItem(`lobber.${what}`) ?? localStorage.getItem(`lobber.${what}`);
  return orNothing(read) ?? undefined;
}

export function rememberLast(what: "open" | "view", value: string): void {
  orNothing(() => sessionStorage.setItem(`lobber.${what}`, value));
  orNothing(() => localStorage.setItem(`lobber.${what}`, value));
}

/** Where storage is blocked, even looking at it throws. The next save tells the user. */
function orNothing<V>(work: () => V): V | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function warnUnsaved(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const advice = isFull
    ? "Delete for good a table that you do not need, or download this one"
    : "Download the table";
  const text = `This browser's storage is ${isFull ? "full" : "blocked"}, so your work will not survive a reload. ${advice} from Share.`;
  warning = { text, isProblem: true, lasts: true };
  tell(warning);
}
