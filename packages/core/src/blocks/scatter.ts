import type { Chance } from "../dice/dice.js";
import { parseDice } from "../dice/notation.js";
import { resultOf, totalRange } from "../dice/total.js";
import { formatNumber } from "../format.js";
import type { Board } from "../geometry/board.js";
import type { LineKind } from "../geometry/obstacle.js";
import { advance, direction, distance, type Point, turn, within } from "../geometry/point.js";
import { onHex } from "./aiming.js";
import { formatLength, type Ruler } from "./measure.js";

/** What scatter needs of the `deviation` stage's context. */
export interface Scattering extends Chance {
  readonly board: Board;
  readonly aim: Point;
  readonly heading: Point;
}

interface Stray {
  readonly ruler: Ruler;
  /** In the ruler's unit: a number, dice notation, or a function called once the direction is known. */
  readonly distance: number | string | (() => number);
  /** What stops it. By default, whatever stops a grenade. */
  readonly line?: LineKind | undefined;
  readonly ref?: string | undefined;
}

export interface ClockScatter extends Stray {
  /** What the d12 is called. By default, "Scatter direction". */
  readonly label?: string | undefined;
  /** Where 12 o'clock points. By default, along the throw. */
  readonly twelve?: Point | undefined;
}

export interface CompassScatter extends Stray {
  /** For each face of the die, in order, the degrees clockwise from straight on. */
  readonly directions: readonly number[];
  /** Other dice than one die, such as `2d6`. The directions then start at their lowest result. */
  readonly dice?: string | undefined;
}

export interface TableScatter {
  /** For each face of the die, in order, the cells to the right of the aim point and beyond it. */
  readonly table: readonly (readonly [right: number, beyond: number])[];
  readonly ref?: string | undefined;
}

/** Rolls a d12 for the hour, and then the distance. Gives where the grenade rests. */
export function scatterByClock(rules: ClockScatter, context: Scattering): Point {
  const { twelve, ref, label = "Scatter direction" } = rules;
  const hour = context.dice.roll(label, "1d12");
  context.log?.verdict(`toward ${hour} o'clock${twelve ? "" : ", 12 being straight on"}`, ref);
  return stray(turn(twelve ?? context.heading, hour * 30), rules, context);
}

/** Directions spaced evenly clockwise. The first is at `first` degrees; by default the last is straight on. */
export function compass(faces: number, first = 360 / faces): number[] {
  return Array.from({ length: faces }, (_, i) => (first + (i * 360) / faces) % 360);
}

/**
 * Rolls a die for one of the directions, and then the distance. If the ruler counts diagonals as
 * squares, it keeps to the eight directions of the grid, and a diagonal step is one.
 */
export function scatterByCompass(rules: CompassScatter, context: Scattering): Point {
  const { directions, ruler, ref } = rules;
  const { heading, dice, log } = context;
  const notation = rules.dice ?? `1d${directions.length}`;
  const spec = parseDice(notation);
  const lowest = resultOf(spec, totalRange(spec)[0]);
  const read = (result: number): number => directions[result - lowest] ?? 0;
  const degrees = dice.roll("Scatter direction", notation, read);
  log?.verdict(describeTurn(degrees), ref);
  if (context.board.grid.isHex || (ruler.metric !== "squares" && ruler.metric !== "alternating"))
    return stray(turn(heading, degrees), rules, context);
  return stray(gridStep(turn(gridStep(heading), degrees)), rules, context);
}

/** Rolls a die for a place on a diagram, which is laid along the axis of the grid nearest the throw. */
export function scatterByTable({ table, ref }: TableScatter, context: Scattering): Point {
  const { aim, heading, board, dice, log } = context;
  const [right, beyond] = table[dice.roll("Scatter", `1d${table.length}`) - 1] ?? [0, 0];
  log?.verdict(
    `${formatNumber(Math.abs(right))} to the ${right < 0 ? "left" : "right"} and ${formatNumber(Math.abs(beyond))} ${beyond < 0 ? "short" : "beyond"}, in squares`,
    ref,
  );
  const isAcross = within(Math.abs(heading[1]), Math.abs(heading[0]));
  const [x, y] = isAcross ? [Math.sign(heading[0]), 0] : [0, Math.sign(heading[1])];
  const to: Point = [aim[0] + beyond * x - right * y, aim[1] + beyond * y + right * x];
  const at = board.slide("grenade", aim, direction(aim, to), distance(aim, to));
  if (!board.isClear("grenade", aim, to)) log?.note("A wall stops it.");
  return onHex(at, board);
}

/** `step` is what one cell of distance moves it by. */
function stray(step: Point, rules: Stray, { aim, board, dice, log }: Scattering): Point {
  const { ruler, distance: given, line = "grenade", ref } = rules;
  const rolled = typeof given === "string" ? dice.roll("Scatter distance", given) : given;
  const length = Math.max(0, typeof rolled === "number" ? rolled : rolled());
  if (typeof given === "string") log?.verdict(formatLength(length, ruler), ref);
  else log?.note(`It strays ${formatLength(length, ruler)}.`, ref);
  if (length === 0) return aim;
  const cells = (length / ruler.perCell) * distance([0, 0], step);
  const at = board.slide(line, aim, direction([0, 0], step), cells);
  const share = distance(aim, at) / cells;
  if (log && !board.isClear(line, aim, advance(aim, direction([0, 0], step), cells))) {
    const what = line === "grenade" ? "A wall" : "An obstacle";
    log.note(`${what} stops it after ${formatLength(length * share, ruler)}.`, ref);
  }
  return ruler.metric === "straight" ? at : onHex(at, board);
}

/** The step to whichever of the eight squares around lies nearest to a direction. */
function gridStep([x, y]: Point): Point {
  const [across, down] = turn([1, 0], 45 * Math.round((Math.atan2(y, x) * 4) / Math.PI));
  return [Math.round(across) + 0, Math.round(down) + 0];
}

function describeTurn(given: number): string {
  const degrees = ((given % 360) + 360) % 360;
  if (degrees === 0) return "straight on";
  if (degrees === 180) return "straight back";
  const [angle, side] = degrees < 180 ? [degrees, "right"] : [360 - degrees, "left"];
  return angle === 90 ? `to the ${side}` : `at ${formatNumber(angle)}° to the ${side}`;
}
