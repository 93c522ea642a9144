import { advance, type Board, type DeviationRule, type Point, turn } from "@lobber/core";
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
  const heightAt = (at: Point): number | undefined =>
    declared.airburst ? burstOver(at, board) : undefined;
  if (yards === 0) return { at: aim, elevation: heightAt(aim), carry };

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
  return { at, elevation: heightAt(at), missed: !dodged, carry };
};

/** The elevation of an airburst: 2 yd up, or 1 ft under a lower ceiling. */
function burstOver(at: Point, board: Board): number {
  const underCeiling = ((board.ceiling?.feet ?? Infinity) - 1) / board.cell.feet;
  return Math.min(board.elevationAt(at) + board.cells("2 yd"), underCeiling);
}

function describeTurn(degrees: number): string {
  if (degrees === 0) return "straight on";
  if (degrees === 180) return "straight back";
  return degrees < 180 ? `at ${degrees}° to the right` : `at ${360 - degrees}° to the left`;
}
