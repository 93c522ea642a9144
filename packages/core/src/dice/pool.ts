import { badInput, quote } from "../errors.js";
import type { Dice } from "./dice.js";
import { type DiceTerm, parseDice, REREAD } from "./notation.js";
import { scoreOf } from "./total.js";

/**
 * Rolls a pool once, and counts two things in it: `rollPool(dice, "Attack", "5d6>=6", "<=1")` gives
 * its sixes and its ones. A player with real dice is asked for each count in turn.
 */
export function rollPool(
  dice: Dice,
  label: string,
  notation: string,
  second: string,
): [first: number, second: number] {
  const { count, faces, dice: spelling, terms, add, times } = parseDice(notation);
  if (!/^\d+d[^!]*[<>]=-?\d+$/.test(spelling) || terms.length > 1 || add !== 0 || times !== 1) {
    throw badInput(
      "bad-dice",
      `${quote(notation)} is not a pool; write one count of dice that do not explode, like 5d6>=6`,
    );
  }
  if (!/^\s*[<>]=\s*-?\d+\s*$/.test(second))
    throw badInput("bad-dice", `${quote(second)} is not a count; write it like <=1 or >=6`);
  const [pool] = terms;
  if (pool === undefined) return [0, 0];
  const again = parseDice(`d6${second}`).terms[0] as DiceTerm;

  // Given the first count, each die is equally likely to show any face on its own side of that
  // count's line. So the second count is an ordinary roll, for odds as for play.
  const countAmong = (some: number, score: number): number => {
    const side = faces.filter((face) => scoreOf(pool, face) === score);
    const matching = side.filter((face) => scoreOf(again, face) === 1).length;
    if (some === 0 || matching === 0) return 0;
    if (matching === side.length) return some;
    return dice.roll(label, `${REREAD}${some}d${spellFaces(side)}${second}`);
  };
  const first = dice.roll(label, notation);
  return [first, countAmong(first, 1) + countAmong(count - first, 0)];
}

function spellFaces(faces: readonly number[]): string {
  const [low = 0] = faces;
  return faces.every((face, i) => face === low + i) ? `[${low}..${faces.at(-1)}]` : `[${faces}]`;
}
