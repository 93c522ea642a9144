import { own } from "../../json.js";
import { grouped, LIMITS } from "../../limits.js";
import { fail } from "./reading.js";

/**
 * Only a file larger than this is scanned. A smaller one is cheap to parse, and the schema checks
 * its lists.
 */
const LARGE = 2 ** 19;
const MOST = { walls: LIMITS.walls, figures: LIMITS.figures, actions: LIMITS.actions };
/** A top-level YAML key, an entry's dash, a bracket or a comma; or text or a comment, to skip. */
const TOKEN = /^\w+:|^ *-(?=\s)|[[\]{},]|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(?:(?<!\S)#|\/\/).*/gm;

interface List {
  readonly name: string;
  readonly offset: number;
  readonly most: number;
  entries: number;
}

/** Refuses a scene's list that is past its limit, before a parser has spent memory on it. */
export function refuseOverlongLists(text: string, file: string): void {
  if (text.length < LARGE) return;
  const begin = (key: string, offset: number, entries: number): List => {
    const name = key.toLowerCase();
    return { name, offset, entries, most: own(MOST, name) ?? LIMITS.mapSide ** 2 };
  };
  const count = (list: List): void => {
    if (++list.entries <= list.most) return;
    const cause = Object.hasOwn(MOST, list.name)
      ? `${list.name} is over the limit of ${grouped(list.most)} ${list.name}`
      : `this list is over the limit of ${grouped(list.most)} entries`;
    fail(file, text, list.offset, "limit", cause);
  };
  let open: List[] = [];
  let block = begin("", 0, 0);
  let dash: string | undefined;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "[" || token === "{") {
      const isTop = token === "[" && open.length <= 1 && dash === undefined;
      const before = isTop ? text.slice(Math.max(0, index - 40), index) : "";
      // Commas are counted, and a list may end with one.
      open.push(begin(/(\w+)"?\s*:\s*$/.exec(before)?.[1] ?? "", index, 0));
      if (open.length > LIMITS.nesting) return;
    } else if (token === "]" || token === "}") open.pop();
    else if (token === ",") count(open.at(-1) ?? begin("", index, 0));
    else if (/^\w/.test(token))
      [open, block, dash] = [[], begin(token.slice(0, -1), index, 0), undefined];
    else if (token.trim() === "-") {
      dash ??= token;
      if (token === dash) count(block);
    }
  }
}
