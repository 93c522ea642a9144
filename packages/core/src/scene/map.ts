import { badInput, quote } from "../errors.js";
import type { Grid } from "../geometry/grid.js";
import type { Point } from "../geometry/point.js";
import { grouped, LIMITS } from "../limits.js";

export interface DrawnMap {
  readonly solid: Point[];
  readonly clutter: Point[];
  /** Each letter's cell, in reading order. */
  readonly letters: Map<string, Point>;
  aim: Point | undefined;
}

const LEGEND = "# solid, . floor, ~ clutter, + closed door, / open door, * aim point, or a letter";

export function readMap(text: string, grid: Grid): DrawnMap {
  const lines = text
    .normalize("NFC")
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const top = lines.findIndex((line) => line !== "");
  const rows = lines.slice(top, lines.findLastIndex((line) => line !== "") + 1);
  const indent = rows.reduce(
    (least, row) => (row === "" ? least : Math.min(least, row.length - row.trimStart().length)),
    Infinity,
  );
  const tooBig = (row: string): boolean =>
    row.length - indent > LIMITS.mapSide && [...row].length - indent > LIMITS.mapSide;
  if (rows.length > LIMITS.mapSide || rows.some(tooBig)) {
    const side = grouped(LIMITS.mapSide);
    throw badInput("limit", `is over the limit of ${side} × ${side} cells`, ["map"]);
  }

  const map: DrawnMap = { solid: [], clutter: [], letters: new Map(), aim: undefined };
  rows.forEach((row, y) => {
    [...row.slice(indent)].forEach((mark, x) => {
      if (mark === "." || mark === "/") return;
      const at = grid.centreOf(x, y);
      const fault = (cause: string): Error =>
        badInput("bad-map", `has ${quote(mark)} at [${x}, ${y}], ${cause}`, ["map", top + y]);
      if (mark === "#" || mark === "+") map.solid.push(at);
      else if (mark === "~") map.clutter.push(at);
      else if (mark === "*") {
        if (map.aim) throw fault("but there can be only one aim point");
        map.aim = at;
      } else if (isLetter(mark)) {
        if (map.letters.has(mark))
          throw fault("and once before; give each figure a letter of its own");
        map.letters.set(mark, at);
      } else if (mark === " " && rows.length === 1)
        throw fault("and only one row; write map: | to keep YAML from joining the rows");
      else throw fault(`which is none of: ${LEGEND}`);
    });
  });
  return map;
}

function isLetter(mark: string): boolean {
  return /\p{L}/u.test(mark);
}

/** The same map, with floor in place of each unknown or repeated mark of one row. */
export function withoutMistakes(text: string, row: number): string {
  const lines = text.split("\n");
  const seen = new Set(lines.slice(0, row).join(""));
  const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const marks = [...(lines[row] ?? "")].map((mark, x) => {
    const isNew = (isLetter(mark) || mark === "*") && !seen.has(mark);
    seen.add(mark);
    return x < margin || isNew || "#~+/".includes(mark) ? mark : ".";
  });
  return lines.with(row, marks.join("")).join("\n");
}
