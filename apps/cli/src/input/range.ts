import { type Length, parseLength, type Scene } from "@lobber/core";
import { badInput, grouped, LIMITS, readNumber } from "@lobber/core/internal";
import { fromFlag, typed } from "../errors.js";

/** The scene for `--range`: a thrower and some targets in a row, on open ground. */
export function rangeScene(range: string, targets = "0"): Scene {
  const length = fromFlag(typed("--range", range), () => readRange(range));
  const beyond = fromFlag(typed("--targets", targets), () =>
    targets.split(",").map((text) => withinLimit(readDistance(text, length), length.amount)),
  );
  const figures = beyond.map((distance, i) => ({
    id: `t${i + 1}`,
    at: [length.amount + distance, 0] as [number, number],
    team: "targets",
  }));
  return {
    cell: `1 ${length.unit}`,
    figures: [{ id: "thrower", at: [0, 0] }, ...figures],
    // Naming the figure that stands there allows a throw straight at it.
    throw: { by: "thrower", at: figures[beyond.indexOf(0)]?.id ?? [length.amount, 0] },
  };
}

function readRange(text: string): Length {
  const length = parseLength(text);
  withinLimit(length.amount, 0);
  return length;
}

function readDistance(text: string, { unit }: Length): number {
  return readNumber(text) ?? parseLength(text).feet / parseLength(`1 ${unit}`).feet;
}

function withinLimit(distance: number, start: number): number {
  if (Math.abs(start + distance) <= LIMITS.coordinate) return distance;
  throw badInput("limit", `this is beyond the limit of ${grouped(LIMITS.coordinate)} cells`);
}
