import {
  type Board,
  type DetonationContext,
  distance,
  type Figure,
  formatNumber,
  type Place,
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

export function inchesBetween(from: Place, to: Place, table: Table): number {
  const rise = (to.elevation ?? 0) - (from.elevation ?? 0);
  return Math.hypot(distance(from.at, to.at), rise) / cellsPerInch(table);
}

/** To the edge of a model's base. */
export function inchesTo(model: Figure<Stats>, from: Place, table: Table): number {
  return Math.max(0, inchesBetween(from, model, table) - model.stats.base / 2);
}

export function isInBlast(model: Figure<Stats>, context: DetonationContext<Unit9>): boolean {
  const { at, card, board, options } = context;
  return (
    within(inchesTo(model, context, context), card.radius) &&
    (!options.wallsShield || board.toward(model).isClear("blast", at, model.at))
  );
}
