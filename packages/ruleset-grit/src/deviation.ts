import { type DeviationRule, distance, formatNumber, turn, within } from "@lobber/core";
import { SCATTER } from "./tables.js";
import type { Grit } from "./types.js";

export const scatter: DeviationRule<Grit> = (context) => {
  const { carry: accuracy, aim, heading, board, declared, dice, log } = context;
  if (accuracy !== "close" && accuracy !== "miss") return { at: aim, carry: null };

  const along = declared.heading === undefined;
  const twelve = along ? heading : turn([0, -1], declared.heading ?? 0);
  const hour = dice.roll("Clock direction", "1d12");
  log?.verdict(`toward ${hour} o'clock${along ? ", 12 being straight on" : ""}`, "The clock");
  const feet = dice.roll("Scatter distance", SCATTER[accuracy]);
  log?.verdict(`${feet} ft`, "The clock");

  const at = board.slide("grenade", aim, turn(twelve, hour * 30), feet / board.cell.feet);
  const travelled = distance(aim, at) * board.cell.feet;
  if (!within(feet, travelled)) log?.note(`A wall stops it after ${formatNumber(travelled)} ft.`);
  return { at, carry: null };
};
