import type { DiceSpec } from "@lobber/core";
import { resultOf } from "@lobber/core/internal";
import type { Budget } from "./budget.js";
import { addScaled, convolve, type Distribution, Merger } from "./distribution.js";

/** A step of the budget is about this many multiplications. */
const ARITHMETIC_PER_STEP = 50;

const known = new WeakMap<DiceSpec, Distribution<number>>();

/** Every result that a roll can give, lowest total first. */
export function resultsOf(spec: DiceSpec, budget: Budget): Distribution<number> {
  const { count, faces, keep, successFrom } = spec;
  const scores =
    successFrom === undefined ? faces : faces.map((face) => (face >= successFrom ? 1 : 0));
  const cached = known.get(spec);
  if (cached) return cached;

  const least = Math.min(...scores);
  const width = Math.max(...scores) - least + 1;
  budget.spend(((count * width) ** 2 * (keep === undefined ? 1 : count)) / ARITHMETIC_PER_STEP);
  const die = new Array<number>(width).fill(0);
  for (const score of scores) addScaled(die, [1], 1 / scores.length, score - least);

  const sums = keep === undefined ? sumOf(die, count) : sumOfKept(die, count, keep);
  const results = new Merger<number>();
  sums.forEach((weight, above) => {
    if (weight > 0) results.add(resultOf(spec, above + least * Math.abs(keep ?? count)), weight);
  });
  known.set(spec, results);
  return results;
}

function sumOf(die: readonly number[], count: number): number[] {
  let sums = [1];
  for (let i = 0; i < count; i++) sums = convolve(sums, die);
  return sums;
}

/** Deals the faces out from the best down, deciding how many dice show each. */
function sumOfKept(die: readonly number[], count: number, keep: number): number[] {
  const faces = [...die.entries()];
  if (keep > 0) faces.reverse();
  let byDiceDealt: number[][] = [[1]];
  for (const [face, chance] of faces) {
    const next: number[][] = Array.from({ length: count + 1 }, () => []);
    byDiceDealt.forEach((sums, dealt) => {
      let ways = 1;
      for (let showing = 0; dealt + showing <= count; showing++) {
        const counted = Math.max(0, Math.min(showing, Math.abs(keep) - dealt));
        addScaled(next[dealt + showing] as number[], sums, ways, counted * face);
        ways *= (chance * (count - dealt - showing)) / (showing + 1);
      }
    });
    byDiceDealt = next;
  }
  return byDiceDealt[count] ?? [];
}
