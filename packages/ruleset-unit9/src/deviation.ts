import { type DeviationRule, distance, turn, within } from "@lobber/core";
import { cellsPerInch, formatInches } from "./inches.js";
import { DIRECTIONS } from "./tables.js";
import type { Unit9 } from "./types.js";

export const deviate: DeviationRule<Unit9> = (context) => {
  const { aim, heading, board, options, dice, log } = context;
  const { failedBy, ...carry } = context.carry;
  if (!failedBy) return { at: aim, carry };

  const inches = failedBy * options.deviation.inches;
  const faces = DIRECTIONS.flatMap((direction) =>
    new Array<typeof direction>(options.deviation[direction.way]).fill(direction),
  );
  const { falls, degrees } = dice.roll(
    "Deviation direction",
    `1d${faces.length}`,
    (roll) => faces[roll - 1] ?? DIRECTIONS[3],
  );
  log?.verdict(`it falls ${formatInches(inches)} ${falls}`, "Deviation");

  const inch = cellsPerInch(context);
  const at = board.slide("walking", aim, turn(heading, degrees), inches * inch);
  const travelled = distance(aim, at) / inch;
  if (!within(inches, travelled)) {
    log?.note(`An obstacle stops it after ${formatInches(travelled)}.`, "Deviation");
  }
  return { at, carry };
};
