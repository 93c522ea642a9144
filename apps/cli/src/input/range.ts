import { type Length, parseLength, type Scene } from "@lobber/core";
import { badInput, grouped, LIMITS, readNumber } from "@lobber/core/files";
import { fromFlag, typed } from "../errors.js";

/** The scene for `--range`: a thrower and some targets in a row, on open ground. */
export function rangeScene(range: string, targets = "0", cellText?: string): Scene {
  const length = fromFlag(typed("--range", range), () => parseLength(range));
  const cell = fromFlag(typed("--cell", cellText ?? ""), () =>
    readCell(cellText ?? `1 ${length.unit}`),
  );
  const inCells = ({ amount, unit, feet }: Length): number =>
    unit === cell.unit ? amount / cell.amount : feet / cell.feet;
  const aim = fromFlag(typed("--range", range), () => withinLimit(inCells(length)));
  const places = fromFlag(typed("--targets", targets), () =>
    targets.split(",").map((text) => withinLimit(aim + inCells(readDistance(text, length)))),
  );
  const figures = places.map((x, i) => ({
    id: `t${i + 1}`,
    at: [x, 0] as [number, number],
    team: "targets",
  }));
  return {
    cell: `${cell.amount} ${cell.unit}`,
    figures: [{ id: "thrower", at: [0, 0] }, ...figures],
    // Naming the figure that stands there allows a throw straight at it.
    throw: { by: "thrower", at: figures[places.indexOf(aim)]?.id ?? [aim, 0] },
  };
}

function readCell(text: string): Length {
  const cell = parseLength(text);
  if (cell.amount === 0) throw badInput("bad-value", "a cell must be longer than 0");
  return cell;
}

/** A bare number is in the range's unit, and may be negative. */
function readDistance(text: string, { unit }: Length): Length {
  const amount = readNumber(text);
  if (amount === undefined) return parseLength(text);
  return { amount, unit, feet: amount * parseLength(`1 ${unit}`).feet };
}

function withinLimit(cells: number): number {
  if (Math.abs(cells) <= LIMITS.coordinate) return cells;
  throw badInput("limit", `this is beyond the limit of ${grouped(LIMITS.coordinate)} cells`);
}
