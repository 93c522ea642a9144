import {
  type Board,
  formatNumber,
  LobberError,
  type Metric,
  parseLength,
  type Ruler,
  type RulesetMeta,
} from "@lobber/core";
import type { Fields } from "@lobber/core/json";
import { type Unit, unitOf } from "../formula/spelling.js";
import { type Keys, keysOf, mistake, type Written } from "../mistake.js";
import type { RulesetFile } from "../schema.js";

type Measure = Exclude<RulesetFile["measure"], string | undefined>;

/** How a game measures. Every length in its formulas is a number of its `unit`. */
export interface Units {
  readonly unit: Unit;
  readonly keys: Keys<Measure>;
  readonly measure: NonNullable<RulesetMeta["measure"]>;
  readonly convert: (unit: Unit) => number | undefined;
  ruler(of: "throw" | "blast", board: Board, options: Fields): Ruler;
  /** Says so if the game takes a cell for a square of another length than the scene's. */
  mismatch(board: Board): string | undefined;
  /** What one cell is, in words. */
  scale(board: Board, options: Fields): string;
}

export function unitsOf(file: RulesetFile): Units {
  const value = typeof file.measure === "string" ? { by: file.measure } : (file.measure ?? {});
  const keys = keysOf<Measure>({ value, path: ["measure"] });
  const square = lengthAt(keys("square"));
  lengthAt(keys("inch"));
  const unit =
    value.unit ?? (value.inch ? "inch" : (square?.unit as Unit | undefined)) ?? firstUnit(file);
  const feetIn = (of: Unit): number | undefined => {
    if (of === "square") return square?.feet;
    return of === "inch" ? undefined : parseLength(`1 ${of}`).feet;
  };
  const feet = feetIn(unit);
  const metrics: Record<"throw" | "blast", Metric> = {
    throw: value.by ?? "straight",
    blast: value.blast ?? value.by ?? "straight",
  };
  const perCell = (board: Board, { inch }: Fields): number => {
    if (unit === "inch") return typeof inch === "string" ? board.cell.feet / feetOf(inch) : 1;
    return feet === undefined ? 1 : (square ?? board.cell).feet / feet;
  };
  const shown = unit === "inch" ? '"' : unit;
  return {
    unit,
    keys,
    measure: {
      unit,
      ...(value.square && { square: value.square }),
      ...(value.inch && { inch: value.inch }),
      ...(unit === "inch" && { option: "inch" }),
    },
    convert(other) {
      const length = feetIn(other);
      return other === unit ? 1 : length && feet && length / feet;
    },
    ruler: (of, board, options) => ({
      metric: metrics[of],
      unit: shown,
      perCell: perCell(board, options),
      grid: board.grid,
    }),
    mismatch: ({ cell }) =>
      square && Math.abs(square.feet - cell.feet) > square.feet / 10
        ? `This game counts each cell as ${value.square}, though the scene's cell is ${formatNumber(cell.amount)} ${cell.unit}`
        : undefined,
    scale(board, options) {
      if (unit === "square") return "1 square";
      if (square) return `1 square (${value.square})`;
      return `${formatNumber(perCell(board, options))}${unit === "inch" ? '"' : ` ${unit}`}`;
    },
  };
}

let lastLength = { text: "", feet: 1 };

/** A ruler is made for every figure of every blast, and its inch seldom changes. */
function feetOf(text: string): number {
  if (text !== lastLength.text) lastLength = { text, feet: parseLength(text).feet };
  return lastLength.feet;
}

function lengthAt(
  written: Written<string> | undefined,
): ReturnType<typeof parseLength> | undefined {
  if (written === undefined) return undefined;
  try {
    return parseScale(written.value);
  } catch (error) {
    if (!(error instanceof LobberError)) throw error;
    return mistake(written, error.message);
  }
}

/** A length that others are measured by. */
export function parseScale(text: string): ReturnType<typeof parseLength> {
  const length = parseLength(text);
  if (length.feet >= 0.01) return length;
  throw new LobberError("input", "bad-value", "must be at least 0.01 ft");
}

function firstUnit({ grenades, throw: thrown, miss }: RulesetFile): Unit {
  const words = JSON.stringify([grenades, thrown, miss]).matchAll(/\d ?([a-z]+\b|'|\\"|[″”])/g);
  for (const [, word = ""] of words) {
    const unit = unitOf(word.replace(/\\"|[″”]/, '"'));
    if (unit) return unit;
  }
  return "square";
}
