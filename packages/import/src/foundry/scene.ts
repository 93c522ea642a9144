import { parseLength } from "@lobber/core";
import { quote } from "@lobber/core/files";
import { compendium, type Source } from "../file/open.js";
import { checkCount, DEFAULT_CELL, type Drawing, inBounds, OTHER_CELL } from "../map/drawing.js";
import type { MapOptions } from "../options.js";
import { type Canvas, canvasOf } from "./canvas.js";
import { levelOf } from "./level.js";
import { tokensOf } from "./tokens.js";
import { wallsOf } from "./walls.js";

export function readFoundry(source: Source, options: MapOptions): Drawing & { canvas: Canvas } {
  const { root, name } = source;
  const listed = ["walls", "tokens", "levels"].flatMap((key) => root.get(key).items());
  if (listed.some(({ value }) => typeof value === "string")) throw compendium(name);
  const level = levelOf(source, options.level);
  checkCount(level.walls.length, "walls", name);
  checkCount(level.tokens.length, "figures", name);

  const canvas = canvasOf(root);
  const units = root.get("grid", "units").or(root.get("gridUnits")).text();
  // Heights are in the scene's units, of which a cell has this many.
  const perCell = Number(root.get("grid", "distance").or(root.get("gridDistance")).text()) || 5;
  return {
    canvas,
    title: root.get("name").text(),
    cell: options.cell ?? cellOf(source, units),
    grid: canvas.grid.kind,
    centre: inBounds(canvas.pointAt(canvas.middle), root.get("width")),
    walls: wallsOf(level, canvas, perCell, source),
    tokens: tokensOf(level, canvas, { units, perCell }, source),
  };
}

function cellOf({ root, note }: Source, units: string): string {
  const distance = root.get("grid", "distance").or(root.get("gridDistance")).text();
  const written = `${distance} ${units}`.trim();
  const length = lengthOf(written);
  if (length) return length;
  note(
    `a cell of ${quote(written)} is not a length in ft, yd or m, so ${DEFAULT_CELL} is used.`,
    OTHER_CELL,
  );
  return DEFAULT_CELL;
}

function lengthOf(text: string): string | undefined {
  try {
    const { amount, unit, feet } = parseLength(text);
    return feet >= 0.001 ? `${amount} ${unit}` : undefined;
  } catch {
    return undefined;
  }
}
