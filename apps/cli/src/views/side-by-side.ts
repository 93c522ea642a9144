import type { ComparisonEntry } from "@lobber/odds";
import type { Block, Row } from "../page/page.js";
import { widthOf } from "../terminal/text.js";

/** One row of a table that has a column for each ruleset. */
export interface Line {
  readonly name: string;
  cellFor(entry: ComparisonEntry): string | undefined;
}

const NARROWEST = 10;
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
  return inGroups(entries).map((some) => {
    // The trailing spaces line up with the numbers, which leave room for a footnote's mark.
    const captions = [words[0], ...some.map(() => `${paired(words[1], words[2])} `)];
    const rows = lines.map(
      ({ name, cellFor }): Row => [
        name,
        ...some.map((entry) => cellFor(entry) ?? { text: "- ", tone: "dim" as const }),
      ],
    );
    return {
      head: ["", ...some.map(({ label }) => `${breakable(label)} `)],
      rows: [captions.map((text) => ({ text, tone: "dim" })), ...rows],
      align: "lr",
    };
  });
}

/** A label that can break before each of its options. */
function breakable(label: string): string {
  return label.replace(/[:,](?! )/g, "$& ");
}

function inGroups(entries: readonly ComparisonEntry[]): ComparisonEntry[][] {
  const groups: ComparisonEntry[][] = [];
  let used = Infinity;
  for (const entry of entries) {
    const words = breakable(entry.label).split(" ");
    const width = Math.max(NARROWEST, ...words.map(widthOf)) + 2;
    if (used + width > ROOM) {
      groups.push([]);
      used = 0;
    }
    groups.at(-1)?.push(entry);
    used += width;
  }
  return groups;
}
