// Finds how a game scatters by turning each of its dice through every total, and seeing what moves.
import {
  distance,
  formatLength,
  formatNumber,
  type Point,
  parseDice,
  type Ruler,
} from "@lobber/core";
import { type Asked, type Landing, totalsOf } from "./card-throws.js";
import type { CardStray } from "./card-types.js";

type Unit = Pick<Ruler, "unit" | "perCell">;
type Scatter = Pick<CardStray, "direction" | "distance" | "times">;

interface Leg {
  readonly roll: number;
  readonly degrees: number;
  readonly length: number;
}

const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;
const varies = (values: readonly unknown[]): boolean => new Set(values).size > 1;

/** `landings` are those of ever worse throws. Undefined if none of them leaves the aim point. */
export function scatterOf(landings: readonly Landing[], unit: Unit): Scatter | undefined {
  const last = landings.at(-1);
  if (last === undefined) return undefined;
  const { asked } = last();
  const rolls = [...new Map(asked.map((roll) => [roll.label, roll])).values()];
  const times = asked.length / rolls.length || 1;
  let isRegular = Number.isInteger(times);
  const legOf = (landing: Landing, roll: number, totals: Map<string, number>): Leg => {
    const { offset, asked: made } = landing(totals);
    const length = rounded((distance([0, 0], offset) * unit.perCell) / times);
    if (length > 0 && made.length !== asked.length) isRegular = false;
    return { roll, degrees: degreesOf(offset), length };
  };
  const turned = ({ label, notation }: Asked, others = new Map<string, number>()): Leg[] =>
    totalsOf(notation).map((roll) => legOf(last, roll, new Map([...others, [label, roll]])));

  const moving = (legs: Leg[]): Leg[] => legs.filter(({ length }) => length > 0);
  const turning = rolls.find((roll) => varies(moving(turned(roll)).map(({ degrees }) => degrees)));
  const faces = turning ? turned(turning) : [legOf(last, 0, new Map())];
  const [straight] = moving(faces).sort((a, b) => a.length - b.length);
  if (straight === undefined) return undefined;
  const held = new Map(turning ? [[turning.label, straight.roll]] : []);
  const others = rolls.filter((roll) => roll !== turning);
  const byMargin = landings.map((landing, i) => legOf(landing, i + 1, held));
  const byRoll = others[0] && turned(others[0], held);

  // On a grid, a diagonal step is longer on the ground and yet counts as one.
  const isStep = ({ degrees, length }: Leg): boolean =>
    degrees % 90 === 45 && Math.abs(length / straight.length - Math.SQRT2) < 0.01;
  const arePlaces = faces.some((face) => face.length !== straight.length && !isStep(face));
  const isByMargin = varies(byMargin.map(({ length }) => length));
  const causes = others.length + Number(isByMargin) + Number(arePlaces);
  if (!isRegular || causes > 1) {
    const named = rolls.map(({ label, notation }) => `${label} (${notation})`).join(", ");
    return { distance: `as the rulebook says, which no short table gives: ${named}`, times: 1 };
  }
  const dice = turning && { dice: parseDice(turning.notation).dice };
  const isAskew = faces.every(({ degrees }) => degrees % 90 !== 0);
  if (arePlaces || (isAskew && causes === 0)) return { direction: { ...dice, faces }, times };
  const length =
    others[0] && byRoll
      ? rolledLength(parseDice(others[0].notation).dice, byRoll, unit)
      : missedLength(byMargin, unit);
  return {
    direction: { ...dice, faces: faces.map(({ roll, degrees }) => ({ roll, degrees })) },
    distance: faces.some(isStep) ? `${length}, counting a diagonal as one square` : length,
    times,
  };
}

function degreesOf([beyond, right]: Point): number {
  return rounded((Math.atan2(right, beyond) * 180) / Math.PI + 360) % 360;
}

/** The line that the lengths follow until they stop growing, if they follow one. */
function lineThrough(
  legs: readonly Leg[],
): { each: number; plus: number; most: number | undefined } | undefined {
  const [first, second = first] = legs as [Leg, Leg?];
  const each = rounded(second.length - first.length);
  const plus = rounded(first.length - each * first.roll);
  const { roll: lastRoll, length: most } = legs.at(-1) as Leg;
  const fits = legs.every(
    ({ roll, length }) => Math.abs(Math.min(most, plus + each * roll) - length) < 0.05,
  );
  const isCapped = plus + each * lastRoll > most + 0.05;
  return fits ? { each, plus, most: isCapped ? most : undefined } : undefined;
}

function missedLength(legs: readonly Leg[], unit: Unit): string {
  const line = lineThrough(legs);
  if (line === undefined) return `by the points missed by: ${listed(legs, unit)}`;
  const { each, plus, most } = line;
  if (each === 0) return formatLength(plus, unit);
  const growing = `${formatLength(each, unit)} for each point missed by`;
  const whole = plus === 0 ? growing : `${formatLength(plus, unit)}, plus ${growing}`;
  return most === undefined ? whole : `${whole}, at most ${formatLength(most, unit)}`;
}

function rolledLength(dice: string, legs: readonly Leg[], unit: Unit): string {
  const line = lineThrough(legs);
  if (line === undefined || line.each === 0) return `by ${dice}: ${listed(legs, unit)}`;
  const { each, plus, most } = line;
  const rolled = `${dice} × ${formatLength(each, unit)}`;
  const whole =
    plus === 0
      ? rolled
      : `${rolled}, ${plus > 0 ? "plus" : "less"} ${formatLength(Math.abs(plus), unit)}`;
  return most === undefined ? whole : `${whole}, at most ${formatLength(most, unit)}`;
}

/** "1–2 is 1 square, 3–4 is 2 squares". */
function listed(legs: readonly Leg[], unit: Unit): string {
  let from = legs[0]?.roll ?? 0;
  const parts = legs.flatMap(({ roll, length }, i) => {
    if (legs[i + 1]?.length === length) return [];
    const rolls = from === roll ? formatNumber(roll) : `${from}–${roll}`;
    from = roll + 1;
    return `${rolls} is ${formatLength(length, unit)}`;
  });
  return parts.join(", ");
}
