import type { Flags } from "../flags.js";
import { printJson, stdout } from "../terminal/streams.js";
import { asMarkdown } from "./as-markdown.js";
import { asText } from "./as-text.js";
import type { Page } from "./page.js";

/** Prints a command's answer in the form that the flags ask for. */
export function show(
  { json, markdown, csv }: Flags,
  data: unknown,
  page: () => Page,
  table?: () => string,
): void {
  if (json) printJson(data);
  else if (csv && table) stdout.write(table());
  else stdout.write(markdown ? asMarkdown(page()) : asText(page(), stdout.hasColour));
}
