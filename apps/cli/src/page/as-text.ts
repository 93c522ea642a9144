import Table from "cli-table3";
import picocolors from "picocolors";
import { COLUMNS, harmless, widthOf, wrap } from "../terminal/text.js";
import {
  type Block,
  type Item,
  isRight,
  type Page,
  type Row,
  type Tone,
  textOf,
  toneOf,
} from "./page.js";

type Paint = (text: string, tone: Tone | undefined) => string;

const INDENT = "  ";
const GAP = "  ";
const NARROWEST = 4;
/** The time to lay out a table grows with the square of its length, and a sweep's may be long. */
const ROWS_AT_ONCE = 50;

/** Every line that a table could draw is left out. */
const NO_BORDERS = Object.fromEntries(
  ["top", "bottom", "left", "right", "mid"].flatMap((side) =>
    ["", "-mid", "-left", "-right"].map((end) => [side + end, ""]),
  ),
);

/** A page for a terminal. Nothing is wider than 80 columns. */
export function asText(page: Page, hasColour: boolean): string {
  const colours = picocolors.createColors(hasColour);
  const paint: Paint = (text, tone) => (tone && text ? colours[tone](text) : text);
  return page
    .map((block, i) => {
      const before = page[i - 1];
      const gap = before === undefined || "heading" in before ? "" : "\n";
      return `${gap}${linesOf(block, paint).join("\n")}\n`;
    })
    .join("");
}

function linesOf(block: Block, paint: Paint): string[] {
  const paragraph = (text: string, tone?: Tone): string[] =>
    wrap(text, COLUMNS).map((line) => paint(line, tone));
  if ("title" in block) {
    const rule = "═".repeat(Math.min(COLUMNS, widthOf(block.title)));
    return [...paragraph(block.title, "bold"), paint(rule, "dim")];
  }
  if ("heading" in block) return paragraph(block.heading, "bold");
  if ("text" in block) return paragraph(block.text, block.tone);
  if ("outline" in block)
    return block.outline.flatMap((item) => itemLines(item, INDENT.repeat(item.depth ?? 0), paint));
  if ("list" in block)
    return block.list.flatMap((item) => itemLines(item, `${INDENT}- `, paint, ""));
  if ("picture" in block)
    return block.picture.map((row) =>
      (INDENT + row.map((span) => paint(harmless(textOf(span)), toneOf(span))).join("")).trimEnd(),
    );
  const head = block.head ? [block.head.map((text) => ({ text, tone: "dim" as const }))] : [];
  return tableLines([...head, ...block.rows], block.align, head.length, paint);
}

function itemLines(
  { text, tone, aside }: Item,
  lead: string,
  paint: Paint,
  hang = INDENT,
): string[] {
  const margin = " ".repeat(lead.length) + hang;
  const width = COLUMNS - margin.length;
  const lines = wrap(text, width);
  const painted = lines.map((line) => paint(line, tone));
  if (aside !== undefined) {
    const quiet = wrap(`[${aside}]`, width);
    const fits = quiet.length === 1 && widthOf(`${lines.at(-1)} ${quiet[0]}`) <= width;
    if (fits) painted.push(`${painted.pop()} ${paint(quiet[0] as string, "dim")}`);
    else painted.push(...quiet.map((line) => paint(line, "dim")));
  }
  return painted.map((line, i) => (i === 0 ? lead : margin) + line);
}

function tableLines(rows: readonly Row[], align: string, heads: number, paint: Paint): string[] {
  const widths = columnWidths(rows);
  const colWidths = widths.map(() => 1);
  const cells = rows.map((row, index) =>
    widths.map((width, column): Table.CellOptions => {
      const span = row[column] ?? "";
      const lines = wrap(textOf(span), width);
      colWidths[column] = Math.max(colWidths[column] as number, ...lines.map(widthOf));
      return {
        content: lines.map((line) => paint(line, toneOf(span))).join("\n"),
        hAlign: isRight(align, column) ? "right" : "left",
        // A heading sits on the rows below it.
        vAlign: index < heads ? "bottom" : "top",
      };
    }),
  );
  const lines: string[] = [];
  for (let first = 0; first < cells.length; first += ROWS_AT_ONCE) {
    const table = new Table({
      ...(cells.length > ROWS_AT_ONCE && { colWidths }),
      chars: { ...NO_BORDERS, middle: GAP },
      style: { head: [], border: [], "padding-left": 0, "padding-right": 0, compact: true },
    });
    table.push(...cells.slice(first, first + ROWS_AT_ONCE));
    lines.push(...table.toString().split("\n"));
  }
  return lines.map((line) => (INDENT + line).trimEnd());
}

/** Narrows the widest columns until the table fits, breaking words only as a last resort. */
function columnWidths(rows: readonly Row[]): number[] {
  const widths: number[] = [];
  const words: number[] = [];
  for (const row of rows)
    row.forEach((span, column) => {
      const text = harmless(textOf(span));
      widths[column] = Math.max(widths[column] ?? 0, Math.min(COLUMNS, widthOf(text)));
      for (const word of text.split(" "))
        words[column] = Math.max(words[column] ?? NARROWEST, widthOf(word));
    });
  const room = COLUMNS - INDENT.length - GAP.length * (widths.length - 1);
  for (let over = widths.reduce((sum, width) => sum + width, -room); over > 0; over--) {
    const spare = widths.map((width, column) => (width > (words[column] as number) ? width : 0));
    const pool = spare.some(Boolean) ? spare : widths;
    const widest = pool.indexOf(Math.max(...pool));
    widths[widest] = (widths[widest] as number) - 1;
  }
  return widths;
}
