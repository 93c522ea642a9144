import { sameValue } from "@lobber/core/json";
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { newId, type Table } from "../game/table.js";
import { NO_TRAIL, type Patch, patchBetween, type Trail, withPatch } from "../game/trail.js";
import { formOf, textOf, trailIn } from "../keep/format.js";
import { rememberLast, store, storedText } from "../keep/storage.js";
import { clearNotices, moment, selection, tell } from "./screen.js";

// The open table. Every change to it comes through here, and is stored before it is shown.

const current = signal<Table>({ id: "", name: "", ruleset: "", start: {}, steps: [] });
export const table: ReadonlySignal<Table> = current;

const currentTrail = signal(NO_TRAIL);
export const trail: ReadonlySignal<Trail> = currentTrail;

/** The kind of the latest changes, and the table as it was before the first of them. */
let run: { readonly kind: string; readonly before: Table } | undefined;

/** What storage held for the open table when this tab last read or wrote it. */
let seen: string | undefined;

/** Whether another tab has changed or deleted the open table since. */
export const isOutdated = (): boolean => storedText(current.peek().id) !== seen;

/** Shows a table in place of the open one. With no `text` that it was read from, it is stored. */
export function show(next: Table, text?: string): void {
  batch(() => {
    if (next.id !== current.value.id) {
      selection.value = undefined;
      rememberLast("open", next.id);
    }
    run = undefined;
    currentTrail.value = text === undefined ? NO_TRAIL : trailIn(text);
    seen = text ?? storeTable(next);
    current.value = next;
    moment.value = latestPlay(next);
  });
}

function latestPlay({ steps }: Table): number | undefined {
  return steps.at(-1)?.type === "play" ? steps.length : undefined;
}

/** It gives the text that it stored. */
export function storeTable(next: Table, trail?: Trail): string {
  const text = textOf(next, { savedAt: Date.now(), trail });
  store(next.id, text);
  return text;
}

/** Changes the open table, along with what Undo and Redo would then do. */
export function become(next: Table, nextTrail: Trail): void {
  const { id, name, steps } = current.value;
  const kept = isOutdated()
    ? { ...next, id: newId(), name: `${name} (this tab)` }
    : { ...next, id };
  batch(() => {
    clearNotices();
    if (kept.id !== id) {
      rememberLast("open", kept.id);
      tell({
        text: `Another tab changed “${name}” at the same time. Both are kept: you are now on “${kept.name}”.`,
        lasts: true,
      });
    }
    run = undefined;
    seen = storeTable(kept, nextTrail);
    current.value = kept;
    currentTrail.value = nextTrail;
    if (!sameValue(next.steps, steps)) moment.value = latestPlay(next);
  });
}

export const wayBack = (from: Table, to: Table): Patch => patchBetween(formOf(from), formOf(to));

/** Changes of one `kind` that follow each other are undone together. */
export function commit(next: Table, kind?: string): void {
  const { undo } = currentTrail.value;
  const going = run?.kind === kind ? run : undefined;
  const before = going?.before ?? current.value;
  const patches = withPatch(going ? undo.slice(0, -1) : undo, wayBack(next, before));
  batch(() => {
    become(next, { undo: patches, redo: [] });
    run = kind === undefined ? undefined : { kind, before };
  });
}

export function update(parts: Partial<Omit<Table, "id" | "start" | "steps">>, kind?: string): void {
  commit({ ...current.value, ...parts }, kind);
}
