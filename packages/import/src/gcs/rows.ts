import type { Part } from "../file/part.js";

/** The rows of a list, with those inside its containers. A row that does not count hides its contents. */
export function allRows(list: Part, counts: (row: Part) => boolean = () => true): Part[] {
  const rows: Part[] = [];
  const gather = (part: Part): void => {
    for (const row of part.items().filter(counts)) {
      rows.push(row);
      gather(row.get("children"));
    }
  };
  gather(list);
  return rows;
}

/** A row's name, or other text, with each `@Key@` filled in from the row's `replacements`. */
export function textOf(row: Part, key: string): string {
  return row
    .get(key)
    .text()
    .replace(/@([^@]+)@/g, (blank, name: string) => row.get("replacements", name).text() || blank);
}
