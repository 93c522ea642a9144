import { own } from "@lobber/core/json";
import { tidied } from "../report.js";
import type { FigureOdds, Odds } from "../types.js";

/** The mean of one chance over some figures, which is the share of them that it befalls. */
export function meanOver(
  { figures }: Odds,
  ids: readonly string[],
  chanceOf: (figure: FigureOdds) => number,
): number {
  const chances = ids.flatMap((id) => own(figures, id) ?? []).map(chanceOf);
  return tidied(chances.reduce((sum, p) => sum + p, 0) / Math.max(1, chances.length));
}
