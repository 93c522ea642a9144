import { advance, type DeviationRule, turn } from "@lobber/core";
import { facing, lengthOf, travel } from "./distance.js";
import type { Gurps } from "./types.js";
import { wayRound } from "./way-round.js";

/** Degrees clockwise from straight on, for each pair of faces. */
const FORWARD = [0, 60, 300];

export const scatter: DeviationRule<Gurps> = (context) => {
  const { carry: thrown, declared, from, aim, heading, board, options, dice, log } = context;
  if (log && declared.blind && board.ceiling)
    for (const point of wayRound(board, from, aim) ?? []) log.via(point);
  const { scatter: { yards, dodged } = { yards: 0, dodged: false }, ...carry } = thrown;
  if (yards === 0) return { at: aim, carry };

  const sides = options.scatterDie === "d6" ? 6 : 12;
  const degrees =
    dodged && options.dodgeScatter === "forward"
      ? dice.roll("Scatter direction", "1d6", (roll) => FORWARD[Math.ceil(roll / 2) - 1] ?? 0)
      : dice.roll("Scatter direction", `1d${sides}`, (roll) => ((roll - 1) * 360) / sides);
  log?.verdict(`${yards} yd ${describeTurn(degrees)}`, "B414");

  const way = turn(facing(heading, board), degrees);
  const at = travel(board, "grenade", aim, way, yards);
  if (log && !board.isClear("grenade", aim, advance(aim, way, lengthOf(yards, way, board))))
    log.note("A wall stops it.");
  return { at, carry };
};

function describeTurn(degrees: number): string {
  if (degrees === 0) return "straight on";
  if (degrees === 180) return "straight back";
  return degrees < 180 ? `at ${degrees}° to the right` : `at ${360 - degrees}° to the left`;
}
