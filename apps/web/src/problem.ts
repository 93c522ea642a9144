import { LobberError } from "@lobber/core";
import { type Note, worded } from "@lobber/core/files";
import { labelOfPath } from "./forms/labels.js";

/** A message for someone who has a file before them, so its keys are spelt as they are there. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A note for someone who has the forms before them. */
function wordsOf(note: Note): string {
  return worded(note, {
    name: labelOfPath,
    setting: ({ set }) => `change “${labelOfPath(set.slice(-1))}”`,
  });
}

/** What is wrong, without the name of the value, for showing beside that value. */
export function causeOf(error: unknown): string {
  return error instanceof LobberError
    ? wordsOf({ ...error.note, about: undefined })
    : messageOf(error);
}

/** Core's messages are written to follow "error:", and so have no capital and no full stop. */
export function asSentence(message: string): string {
  const opened = message.replace(/^[a-z](?=[a-z]+[ ,])/, (letter) => letter.toUpperCase());
  return /[.?!]$/.test(opened) ? opened : `${opened}.`;
}
