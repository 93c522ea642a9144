import type { ComparisonEntry } from "@lobber/odds";
import type { Block, Row } from "../page/page.js";
import { widthOf } from "../terminal/text.js";

/** One row of a table that has a column for each ruleset. */
export interface Line {
  readonly name: string;
  cellFor(entry: ComparisonEntry): string | undefined;
}

const MOST_COLUMNS = 5;
/** What is left of the page beside the rows' names. */
const ROOM = 66;

/** Two numbers in one cell. */
export function paired(first: string, second: string): string {
  return `${first} ${second.padStart(4)}`;
}

/** As many tables as the rulesets need. `words` name the rows, then a cell's two numbers. */
export function sideBySide(
  entries: readonly ComparisonEntry[],
  words: readonly [rows: string, first: string, second: string],
  lines: readonly Line[],
): Block[] {
  const widest = Math.max(...entries.map(({ label }) => widthOf(label)));
  const most = Math.max(2, Math.min(MOST_COLUMNS, Math.floor(ROOM / (widest + 3))));
  const size = Math.ceil(entries.length / Math.ceil(entries.length / most));
  const tables: Block[] = [];
  for (let first = 0; first < entries.length; first += size) {
    const some = entries.slice(first, first + size);
    // The trailing spaces line up with the numbers, which leave room for a footnote's mark.
    const captions = [words[0], ...some.map(() => `${paired(words[1], words[2])} `)];
    const rows = lines.map(
      ({ name, cellFor }): Row => [
        name,
        ...some.map((entry) => cellFor(entry) ?? { text: "- ", tone: "dim" as const }),
      ],
    );
    tables.push({
      head: ["", ...some.map(({ label }) => `${label} `)],
      rows: [captions.map((text) => ({ text, tone: "dim" })), ...rows],
      align: "lr",
    });
  }
  return tables;
}
