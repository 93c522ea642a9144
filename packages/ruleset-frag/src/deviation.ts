import {
  advance,
  type Chance,
  type DeviationContext,
  type DeviationRule,
  direction,
  distance,
  formatCount,
  type Point,
  samePoint,
  squareAt,
  within,
} from "@lobber/core";
import { type Ground, isStopped, type Rolling, travel } from "./rebound.js";
import { canEnter } from "./squares.js";
import { TEMPLATES } from "./tables.js";
import type { Frag } from "./types.js";

export const bounce: DeviationRule<Frag> = (context) => {
  const { declared, options, log } = context;
  const { at, contact } = comeToRest(context);
  const setOff = contact && !declared.primed && options.unprimedContact === "explodes";
  if (setOff) log?.note("It is unprimed, but contact sets it off.", "Priming");
  return { at, carry: {}, fuse: setOff ? 0 : undefined };
};

function comeToRest(context: DeviationContext<Frag>): Rolling {
  const { carry, aim, elevation, heading, board, figures, options, dice, log } = context;
  const { missed, travelLeft, bank } = carry;
  const ground: Ground = {
    board,
    options,
    figureAt: (square) => figures.find(({ at, flying }) => !flying && samePoint(at, square))?.id,
  };
  const landOn = (at: Point): Rolling => {
    log?.via(at);
    return { at, contact: ground.figureAt(at) !== undefined };
  };

  if (bank) log?.via(bank.point);
  // What is aimed at a flier meets it in the air.
  if (!missed)
    return { ...landOn(aim), ...(elevation > board.elevationAt(aim) && { contact: true }) };
  if (travelLeft !== undefined && travelLeft < 0) return landOn(fallShort(-travelLeft, context));

  const start: Rolling = { at: bank?.square ?? aim, travelLeft, contact: false };
  const up = nearerAxis(bank ? direction(bank.point, aim) : heading);
  log?.via(start.at);
  if (travelLeft === 0) log?.note("It has no travel left, so it does not bounce.", "Travel limit");
  return dice.fold(
    (grenade, ahead, chance) => bounceOnce(grenade, ahead, ground, chance),
    options.impact ? 1 : options.bounces,
    start,
    up,
  );
}

function bounceOnce(grenade: Rolling, up: Point, ground: Ground, chance: Chance): Rolling {
  if (isStopped(grenade)) return grenade;
  const { dice, log, assume } = chance;
  const { template, bounceDistance } = ground.options;
  const { die, divisor } = bounceDistance;
  const faces = typeof template === "string" ? assume("template", TEMPLATES[template]) : template;

  const [right, back] = faces[dice.roll("Bounce direction", `1d${faces.length}`) - 1] as Point;
  log?.verdict(describeStep(right, back), "Bouncing");
  const steps = dice.roll("Bounce distance", `1d${die}`, (roll) => Math.ceil(roll / divisor));
  log?.verdict(`${describeDivisor(divisor)}${formatCount(steps, "square")}`, "Bouncing");

  const way: Point = [-right * up[1] - back * up[0], right * up[0] - back * up[1]];
  return travel(grenade, way, steps, ground, log);
}

function nearerAxis([x, y]: Point): Point {
  return within(Math.abs(y), Math.abs(x)) ? [Math.sign(x), 0] : [0, Math.sign(y)];
}

function describeDivisor(divisor: number): string {
  return divisor === 1 ? "" : `${divisor === 2 ? "halved" : `÷ ${divisor}`} and rounded up, `;
}

function describeStep(right: number, back: number): string {
  const lengthways = back < 0 ? "forward" : "back";
  const sideways = right < 0 ? "to the left" : "to the right";
  if (right === 0) return `straight ${lengthways}`;
  return back === 0 ? sideways : `${lengthways} and ${sideways}`;
}

/** The square in which the travel runs out, or the last before it that a wall does not take up. */
function fallShort(excess: number, context: DeviationContext<Frag>): Point {
  const { from, aim, heading, delivery, board, options, log } = context;
  const limit = options.travel[delivery];
  const range = limit + excess;
  log?.note(
    `The range is ${range} and it travels only ${limit} squares, so it falls short, with no roll.`,
    "Travel limit",
  );
  for (let flown = limit; flown > 0; flown--) {
    const point = advance(from, heading, (distance(from, aim) * flown) / range);
    if (canEnter(board, point, squareAt(point))) return squareAt(point);
  }
  return from;
}
