import {
  type Board,
  type DetonationContext,
  distance,
  type Figure,
  formatNumber,
  type Point,
  within,
} from "@lobber/core";
import type { Options, Stats } from "./schemas.js";
import type { Unit9 } from "./types.js";

interface Table {
  readonly board: Board;
  readonly options: Options;
}

export function cellsPerInch({ board, options }: Table): number {
  return options.inch === undefined ? 1 : board.cells(options.inch);
}

export function formatInches(inches: number): string {
  return `${formatNumber(inches)}"`;
}

/** From a point to the edge of a model's base. */
export function inchesTo(model: Figure<Stats>, from: Point, table: Table): number {
  return Math.max(0, distance(from, model.at) / cellsPerInch(table) - model.stats.base / 2);
}

export function isInBlast(model: Figure<Stats>, context: DetonationContext<Unit9>): boolean {
  const { at, card, board, options } = context;
  return (
    within(inchesTo(model, at, context), card.radius) &&
    (!options.wallsShield || board.isClear("blast", at, model.at))
  );
}
