import { harmless } from "../terminal/text.js";
import { type Block, type Item, isRight, type Page, type Row, textOf } from "./page.js";

export function asMarkdown(page: Page): string {
  return `${page.map((block) => linesOf(block).join("\n")).join("\n\n")}\n`;
}

/** Text that no reader of Markdown takes for a link, a tag or any other mark. */
function literal(text: string): string {
  return harmless(text)
    .trim()
    .replace(/[\\`*_[\]|~#$@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?= )/gi, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

function linesOf(block: Block): string[] {
  if ("title" in block) return [`# ${literal(block.title)}`];
  if ("heading" in block) return [`## ${literal(block.heading)}`];
  if ("text" in block) return [literal(block.text)];
  if ("outline" in block) return block.outline.map(itemLine);
  if ("list" in block) return block.list.map(itemLine);
  if ("picture" in block) {
    // A line that is indented this far cannot close the fence.
    const lines = block.picture.map((row) => harmless(row.map(textOf).join("")).trimEnd());
    return ["```text", ...lines.map((line) => line.replace(/^\s*```/, "    ```")), "```"];
  }
  const { rows, align, names, head = (rows[0] ?? []).map((_, i) => names?.[i] ?? "") } = block;
  const line = (row: Row): string => `| ${row.map((span) => literal(textOf(span))).join(" | ")} |`;
  const rule = head.map((_, column) => (isRight(align, column) ? "--:" : ":--"));
  return [line(head), `| ${rule.join(" | ")} |`, ...rows.map(line)];
}

function itemLine({ text, tone, depth = 0, aside }: Item): string {
  const body = tone === "bold" ? `**${literal(text)}**` : literal(text);
  return `${"  ".repeat(depth)}- ${body}${aside === undefined ? "" : ` *(${literal(aside)})*`}`;
}
