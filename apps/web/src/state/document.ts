import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { newId, steppedBack, type Table } from "../game/table.js";
import { textOf } from "../keep/format.js";
import { storePicture } from "../keep/pictures.js";
import { rememberOpen, store, storedText } from "../keep/storage.js";
import { moment, notices, selection, tell } from "./screen.js";

// The open table. Every change to it comes through here, and is stored before it is shown.

const current = signal<Table>({ id: "", name: "", ruleset: "", start: {}, steps: [] });
export const table: ReadonlySignal<Table> = current;

const MOST_UNDONE = 200;
const past = signal<readonly Table[]>([]);
const future = signal<readonly Table[]>([]);
let lastKind: string | undefined;

/** What storage held for the open table when this tab last read or wrote it. */
let seen: string | undefined;

/** The text that another tab has stored for the open table since, if one has. */
export function newerText(): string | undefined {
  const text = storedText(current.peek().id);
  return text === seen ? undefined : text;
}

/** Shows a table in place of the open one. With no `text` that it was read from, it is stored. */
export function show(next: Table, text?: string): void {
  batch(() => {
    if (next.id !== current.value.id) selection.value = {};
    [past.value, future.value, lastKind] = [[], [], undefined];
    seen = text ?? storeTable(next);
    current.value = next;
    moment.value = latestPlay(next);
    rememberOpen(next.id);
  });
}

function latestPlay({ steps }: Table): number | undefined {
  return steps.at(-1)?.type === "play" ? steps.length : undefined;
}

/** It gives the text that it stored. */
export function storeTable(next: Table): string {
  const text = textOf(next, { savedAt: Date.now() });
  store(next.id, text);
  // Undo may bring back a picture whose room has been freed.
  if (next.picture) void storePicture(next.picture);
  return text;
}

function become(next: Table): void {
  const { id, name, steps } = current.value;
  let kept = { ...next, id };
  if (newerText() !== undefined) {
    kept = { ...next, id: newId(), name: `${name} (this tab)` };
    rememberOpen(kept.id);
    tell({
      text: `Another tab changed “${name}” at the same time. Both are kept: you are now on “${kept.name}”.`,
      lasts: true,
    });
  }
  seen = storeTable(kept);
  current.value = kept;
  if (next.steps !== steps) moment.value = latestPlay(next);
}

/** Changes of one `kind` that follow each other are undone together. */
export function commit(next: Table, kind?: string): void {
  batch(() => {
    if (kind === undefined || kind !== lastKind)
      past.value = [...past.value, current.value].slice(-MOST_UNDONE);
    lastKind = kind;
    future.value = [];
    notices.value = notices.value.filter(({ lasts }) => lasts);
    become(next);
  });
}

export function update(parts: Partial<Omit<Table, "id" | "start" | "steps">>, kind?: string): void {
  commit({ ...current.value, ...parts }, kind);
}

/** Before the changes of this visit come the table's own steps, so Undo outlasts a reload. */
const earlier = computed(() => past.value.at(-1) ?? steppedBack(current.value));

export const canUndo = computed(() => earlier.value !== undefined);
export const canRedo = computed(() => future.value.length > 0);

export const undo = (): void => travel(earlier.value, past, future);
export const redo = (): void => travel(future.value.at(-1), future, past);

function travel(next: Table | undefined, from: typeof past, to: typeof past): void {
  if (next === undefined) return;
  batch(() => {
    to.value = [...to.value, current.value];
    from.value = from.value.slice(0, -1);
    lastKind = undefined;
    selection.value = {};
    notices.value = notices.value.filter(({ lasts }) => lasts);
    become(next);
  });
}
