import { LobberError } from "@lobber/core";
import { formatPath } from "@lobber/core/files";
import { plainMessage } from "./plain-words.js";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message without the path in front of it, which means nothing beside a form or a map. */
export function causeOf(error: unknown): string {
  const message = messageOf(error);
  const path = error instanceof LobberError && error.path ? formatPath(error.path) : "";
  return path && message.startsWith(path)
    ? message.slice(path.length).replace(/^:? /, "")
    : message;
}

/** Core's messages are written to follow "error:", and for someone who has a file before them. */
export function asSentence(message: string): string {
  const opened = plainMessage(message).replace(/^[a-z](?=[a-z]+[ ,])/, (letter) =>
    letter.toUpperCase(),
  );
  return /[.?!]$/.test(opened) ? opened : `${opened}.`;
}
