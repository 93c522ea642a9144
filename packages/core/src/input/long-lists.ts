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
const UNLIKE_JSON = /:(?! )|\bN(?:ull|ULL)\b/;
/** One that may not print as it was typed, such as 1.50. It could be an id, so it must stay text. */
const ODD_NUMBER =
  /(?<![\w.-])(?!(?:0|-?[1-9]\d{0,5}|-?(?:[1-9]\d{0,5}\.|0\.(?!0{6}))\d{0,8}[1-9])[ ,\]}])[-\d]/;
/** Here a number is a coordinate, however it is spelt. */
const WALL_END = /[{ ,](?:from|to): \[[^[\]]*\]/g;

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

    const items = itemsOf(
      lines.slice(first, end).map((line) => line.slice(dash + 2)),
      file,
    );
    if (items === undefined) continue;
    lists.push({ key, items, line: first + 1 });
    rest.fill(undefined, first, end);
    head = end - 1;
  }
  return { lists, rest };
}

function itemsOf(lines: readonly string[], file: string): unknown[] | undefined {
  // No line has quotes of its own, so empty text between them shows that each is one whole value.
  const flow = lines.join(',"",');
  if (UNLIKE_JSON.test(flow) || ODD_NUMBER.test(flow.replace(WALL_END, ""))) return undefined;
  const json = flow.replace(/(?!(?:true|false|null)[ ,\]}])\b[A-Za-z_][\w-]*/g, '"$&"');
  const values = strictJson(`[${json}]`, file);
  if (!Array.isArray(values) || values.length !== 2 * lines.length - 1) return undefined;
  if (!values.every((value, i) => i % 2 === 0 || value === "")) return undefined;
  return values.filter((_, i) => i % 2 === 0);
}

function isBlank(line: string | undefined): boolean {
  return line !== undefined && /^ *(#|$)/.test(line);
}
