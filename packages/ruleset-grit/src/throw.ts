import {
  advance,
  distance,
  formatNumber,
  lob,
  type Modifier,
  needToMake,
  parseLength,
  roundUp,
  type ThrowContext,
  type ThrowRule,
  turn,
  within,
} from "@lobber/core";
import { ceilings } from "./assumed.js";
import { bonusOf } from "./bonus.js";
import { assumedSpotOn, KNOWN_CEILING } from "./tables.js";
import type { Accuracy, Grit } from "./types.js";

export const throwGrenade: ThrowRule<Grit> = (context) => {
  const { thrower, from, aim, board, declared, options, dice, log, assume } = context;
  const { die, feetPerPoint } = options;
  const { rise } = lob(context, 0);
  const feet = Math.hypot(distance(from, aim), rise) * board.cell.feet;
  const difficulty: Modifier[] = [
    { label: "distance", value: roundUp(feet / feetPerPoint) },
    { label: "for the ceiling", value: ceilingPenalty(context) },
    { label: "for corners", value: cornerPenalty(context) },
  ];
  const bonuses: Modifier[] = [
    { label: "Nimbality", value: bonusOf(thrower, context) },
    { label: "skill", value: thrower.stats.skillBonus },
    ...declared.modifiers,
  ];
  const toHit = needToMake(`1d${die}`, bonuses, difficulty);
  const need = toHit.atLeast;
  const spotOn = options.matrix[need] ?? assumedSpotOn(need, die);

  log?.note(
    `${formatNumber(feet)} ft, at 1 for each ${formatNumber(feetPerPoint)} ft begun, is ${difficulty[0]?.value}.`,
    "To hit",
  );
  log?.needs(toHit, "To hit");
  const result = dice.roll("Throw", `1d${die}`, (roll) => accuracy(roll, need, spotOn));
  log?.verdict(describe(result, spotOn, die));
  if (result !== "miss" && options.matrix[need] === undefined) assume("matrix");
  const warning = need > die ? `It cannot hit: it needs ${need} on a d${die}.` : undefined;
  return { carry: result, hit: result !== "miss", warning };
};

/** A hit is Close or Spot On, by the row of the matrix for the number needed. */
function accuracy(roll: number, need: number, spotOn: number): Accuracy {
  if (roll < need) return "miss";
  return roll >= spotOn ? "spot-on" : "close";
}

function describe(result: Accuracy, spotOn: number, die: number): string {
  if (result === "miss") return "a Miss";
  if (result === "spot-on") return `Spot On, which takes ${spotOn} or more`;
  return spotOn > die ? "Close" : `Close, as Spot On takes ${spotOn} or more`;
}

function ceilingPenalty(context: ThrowContext<Grit>): number {
  const { board, options } = context;
  if (board.ceiling === undefined) return 0;
  const { feet } = board.ceiling;
  const isKnown = within(Math.abs(feet - KNOWN_CEILING.feet), 0);
  if (isKnown && options.ceilings === undefined) return KNOWN_CEILING.penalty;
  const rows = ceilings
    .of(context)
    .map(({ upTo, penalty }) => ({ upTo: parseLength(upTo).feet, penalty }))
    .sort((a, b) => a.upTo - b.upTo);
  return rows.find(({ upTo }) => within(feet, upTo))?.penalty ?? 0;
}

function cornerPenalty(context: ThrowContext<Grit>): number {
  const { arc, arcTriangle } = context.options;
  const sides = sidesCrossing(context);
  return arc === "flat" ? Math.min(sides, 1) * arcTriangle.flat : sides * arcTriangle.perSide;
}

/** The Arc Triangle's long sides run from the thrower to each end of a base across the aim point. */
function sidesCrossing(context: ThrowContext<Grit>): number {
  const { from, aim, heading, board, declared, options, log } = context;
  if (declared.arcSides !== undefined) return declared.arcSides;
  const halfBase = board.cells(options.arcTriangle.base) / 2;
  const sides = [-90, 90].filter((degrees) => {
    const end = advance(aim, turn(heading, degrees), halfBase);
    return !within(distance(from, end), board.clearFor("grenade", from, end));
  });
  if (sides.length === 2)
    log?.note("Both sides of the Arc Triangle cross corners.", "Arc Triangle");
  if (sides.length === 1) {
    const side = sides[0] === 90 ? "right" : "left";
    log?.note(`The ${side} side of the Arc Triangle crosses a corner.`, "Arc Triangle");
  }
  return sides.length;
}
