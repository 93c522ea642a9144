import { strictJson } from "./reading.js";

/** A top-level list that was read without the YAML parser. */
export interface LongList {
  readonly key: string;
  readonly items: unknown[];
  /** The line of its first item. Each further item is on the next. */
  readonly line: number;
}

const WORTH_IT = 50;
const ITEM = /^ *- [[{][\w ,.:{}[\]-]*$/;

/**
 * The YAML parser takes a tenth of a millisecond a wall, which an imported map cannot afford. So a
 * long top-level list of simple one-line items is turned into JSON, and taken out of the text. Any
 * doubt leaves a list to the parser.
 */
export function takeLongLists(
  text: string,
  file: string,
): { lists: LongList[]; rest: (string | undefined)[] } {
  const lists: LongList[] = [];
  const lines = text.split("\n");
  const rest: (string | undefined)[] = [...lines];
  for (let head = 0; head < lines.length; head++) {
    const key = /^(\w+): *(#.*)?$/.exec(lines[head] as string)?.[1];
    if (key === undefined) continue;
    let first = head + 1;
    while (isBlank(lines[first])) first++;
    const dash = lines[first]?.indexOf("-") ?? 0;
    let end = first;
    while (
      end < lines.length &&
      lines[end]?.indexOf("-") === dash &&
      ITEM.test(lines[end] as string)
    )
      end++;
    let next = end;
    while (isBlank(lines[next])) next++;
    if (end - first < WORTH_IT || !/^\w/.test(lines[next] ?? "end")) continue;

    const flow = lines
      .slice(first, end)
      .map((line) => line.slice(dash + 2))
      .join(",");
    const json = flow.replace(/(?!(?:true|false|null)[ ,\]}])\b[A-Za-z_][\w-]*/g, '"$&"');
    const items = strictJson(`[${json}]`, file);
    if (!Array.isArray(items) || items.length !== end - first) continue;
    lists.push({ key, items, line: first + 1 });
    rest.fill(undefined, first, end);
    head = end - 1;
  }
  return { lists, rest };
}

function isBlank(line: string | undefined): boolean {
  return line !== undefined && /^ *(#|$)/.test(line);
}
