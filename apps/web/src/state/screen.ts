import type { Ruleset } from "@lobber/core";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { asSentence, causeOf } from "../problem.js";

// What the user is looking at. None of it is saved or undone.

export const view = signal<"quick" | "throw" | "compare" | "scene" | "rules">("throw");
/** How many steps into the fight the throw view looks. Without it, it shows the next throw's odds. */
export const moment = signal<number | undefined>(undefined);
export const showsHeat = signal(false);

export type ToolName =
  | "select"
  | "figure"
  | "wall"
  | "door"
  | "window"
  | "low"
  | "solid"
  | "clutter"
  | "raise"
  | "sink"
  | "erase";
export const toolName = signal<ToolName>("select");

/** A figure, a wall or a rectangle of ground, by its place in the scene's list of those. */
export interface Part {
  readonly list: "figures" | "walls" | "ground";
  readonly index: number;
}
/** `key` stays the same for as long as one part is selected, whatever becomes of its name or place. */
export const selection = signal<(Part & { readonly key: object }) | undefined>(undefined);

export const dialog = signal<
  | { kind: "tables" | "share" }
  /** `option` is the dotted key to go to. With a `variant`, it edits that one of the comparison's. */
  | { kind: "options"; ruleset: string; option?: string | undefined; variant?: number | undefined }
  | { kind: "picture"; blob: Blob; name: string; size: { width: number; height: number } }
  | { kind: "party"; ruleset: Ruleset }
  | { kind: "view"; show: () => ComponentChildren }
  | undefined
>(undefined);

export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly details?: readonly string[];
  /** It stays when the user goes on working. */
  readonly lasts?: boolean;
  readonly actions?: readonly { readonly label: string; readonly run: () => void }[];
}

export const notices = signal<readonly Notice[]>([]);

export function tell(notice: Notice): void {
  const others = notices.peek().filter(({ lasts, text }) => lasts && text !== notice.text);
  notices.value = [...others, notice];
}

export function clearNotices(): void {
  notices.value = notices.peek().filter(({ lasts }) => lasts);
}

export function dismiss(notice: Notice | undefined): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function report(message: string): void {
  tell({ text: asSentence(message), isProblem: true, lasts: true });
}

/** Runs what the user asked for, and shows why if it cannot be done. */
export function attempt(work: () => unknown): void {
  const fail = (error: unknown): void =>
    tell({ text: asSentence(causeOf(error)), isProblem: true });
  try {
    const outcome = work();
    if (outcome instanceof Promise) outcome.catch(fail);
  } catch (error) {
    fail(error);
  }
}
