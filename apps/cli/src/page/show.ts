import type { Flags } from "../flags.js";
import { printJson, stdout } from "../terminal/streams.js";
import { asMarkdown } from "./as-markdown.js";
import { asText } from "./as-text.js";
import type { Page } from "./page.js";

/** Prints a command's answer in the form that the flags ask for. */
export function show({ json, markdown }: Flags, data: unknown, page: () => Page): void {
  if (json) printJson(data);
  else stdout.write(markdown ? asMarkdown(page()) : asText(page(), stdout.hasColour));
}
