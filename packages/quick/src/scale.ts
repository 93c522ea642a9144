import { type Length, parseLength, type Ruleset, type Scene } from "@lobber/core";
import { badInput, readNumber } from "@lobber/core/files";
import { type Fields, own } from "@lobber/core/json";
import { rulesOf } from "@lobber/core/plugins";

/** A length, or with no `feet`, so many of a game's own squares or inches. */
export type Distance = Length | { readonly amount: number; readonly feet?: undefined };

const SQUARES_OR_INCHES = /\s*(sq\.?|squares?|in\.?|inch(es)?|["″”])$/i;

/** A scene's default cell, and the square of a game that has neither squares nor inches. */
const FIVE_FEET = "5 ft";

/** Reads "15yd", "8in" or "6sq". A bare number is in the unit of `like`, and may be negative. */
export function readDistance(written: string | number, like?: Distance): Distance {
  const text = String(written).trim();
  const bare = readNumber(text);
  if (bare !== undefined && like)
    return like.feet === undefined
      ? { amount: bare }
      : { amount: bare, unit: like.unit, feet: bare * parseLength(`1 ${like.unit}`).feet };
  const amount = bare === undefined ? readNumber(text.replace(SQUARES_OR_INCHES, "")) : undefined;
  if (amount === undefined) return parseLength(text);
  if (amount < 0) throw badInput("bad-value", `the length "${text}" must be 0 or more`);
  return { amount };
}

/** What a ruleset's measure comes to under a scene's options. */
export interface Scale {
  /** The length of its square or inch. Undefined if it has neither, or gives it no length. */
  readonly step: Length | undefined;
  /** It takes any cell for a square of that length. */
  readonly hasSquare: boolean;
  /** It takes any cell for one square or inch, which has no length. */
  readonly countsCells: boolean;
}

export function scaleOf(ruleset: Ruleset | undefined, rules: Scene["rules"]): Scale {
  const { unit, square, inch, option } = ruleset?.meta.measure ?? {};
  const options = ruleset && option && rulesOf(ruleset, own(rules, ruleset.meta.id)).options;
  const chosen = option && own(options as Fields, option);
  const step = square ?? (typeof chosen === "string" ? chosen : inch);
  return {
    step: step === undefined ? undefined : parseLength(step),
    hasSquare: square !== undefined,
    countsCells: step === undefined && (unit === "square" || unit === "inch"),
  };
}

/** The cell that suits a range: the game's square if it has one, or else one of the range's unit. */
export function cellFor(range: Distance, { step, hasSquare }: Scale): Length {
  if (!hasSquare && range.feet !== undefined) return parseLength(`1 ${range.unit}`);
  return step ?? parseLength(FIVE_FEET);
}

export function inCells(distance: Distance, cell: Length, scale: Scale): number {
  const { amount } = distance;
  if (distance.feet !== undefined)
    return distance.unit === cell.unit ? amount / cell.amount : distance.feet / cell.feet;
  if (scale.hasSquare || scale.countsCells) return amount;
  return amount * inCells(scale.step ?? parseLength(FIVE_FEET), cell, scale);
}

/** A game's own unit, as `formatLength` takes it, and how many of them one cell of a scene is. */
export function unitOf(
  ruleset: Ruleset,
  scene: Pick<Scene, "cell" | "rules"> = {},
): { unit: string; perCell: number } {
  const cell = parseLength(scene.cell ?? FIVE_FEET);
  const scale = scaleOf(ruleset, scene.rules);
  const unit = ruleset.meta.measure?.unit ?? cell.unit;
  if (unit === "square" || unit === "inch")
    return { unit: unit === "inch" ? '"' : unit, perCell: 1 / inCells({ amount: 1 }, cell, scale) };
  const counted = scale.hasSquare && scale.step ? scale.step : cell;
  return { unit, perCell: inCells(counted, parseLength(`1 ${unit}`), scale) };
}
