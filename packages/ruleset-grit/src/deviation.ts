import { type DeviationRule, rulerIn, scatterByClock, turn } from "@lobber/core";
import type { Grit } from "./types.js";

export const scatter: DeviationRule<Grit> = (context) => {
  const { carry: accuracy, aim, elevation, board, declared, options } = context;
  if (accuracy !== "close" && accuracy !== "miss") return { at: aim, carry: null };
  const clock = {
    label: "Clock direction",
    twelve: declared.heading === undefined ? undefined : turn([0, -1], declared.heading),
    distance: options.scatter[accuracy],
    ruler: rulerIn("ft", board),
    ref: "The clock",
  };
  // A Close throw is a hit, so at a flier it goes off in the air.
  const missed = accuracy === "miss";
  const isAloft = !missed && elevation > board.elevationAt(aim);
  return { at: scatterByClock(clock, context), missed, ...(isAloft && { elevation }), carry: null };
};
