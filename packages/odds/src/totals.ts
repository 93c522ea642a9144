import type { DiceSpec, DiceTerm } from "@lobber/core";
import { countedOf, resultOf, scoresOf } from "@lobber/core/dice";
import { addScaled, convolve, type Distribution, Merger } from "./distribution.js";

/** A step of the budget is about this many multiplications. */
const ARITHMETIC_PER_STEP = 50;

/** Exploding dice have no last result, so their rarest are left out: less than this in all. */
const LEFT_OUT = 1e-13;

const known = new WeakMap<DiceSpec, Distribution<number>>();

/** The steps of the budget that `resultsOf` takes when it has not met the roll before. */
export function costOf(spec: DiceSpec): number {
  let arithmetic = 0;
  let widthSoFar = 1;
  for (const term of spec.terms) {
    const { last, explosion } = scoresOf(term);
    const die = Math.max(...last) - Math.min(...last) + 1 + explosion * explosionsOf(term, spec);
    const width = term.count * die;
    arithmetic += width ** 2 * (term.keep === undefined ? 1 : term.count) + width * widthSoFar;
    widthSoFar += width;
  }
  return arithmetic / ARITHMETIC_PER_STEP;
}

/** Every result that a roll can give, lowest total first. */
export function resultsOf(spec: DiceSpec): Distribution<number> {
  const cached = known.get(spec);
  if (cached) return cached;

  let lowest = 0;
  let totals = [1];
  for (const term of spec.terms) {
    const { least, sums } = sumsOf(term, spec);
    lowest += term.sign > 0 ? least : -(least + sums.length - 1);
    totals = convolve(totals, term.sign > 0 ? sums : sums.toReversed());
  }
  const results = new Merger<number>();
  totals.forEach((weight, above) => {
    if (weight > 0) results.add(resultOf(spec, lowest + above), weight);
  });
  known.set(spec, results);
  return results;
}

/** Each term may leave out this much twice: in its dice's longest runs, and in its highest sums. */
function allowanceOf({ terms }: DiceSpec): number {
  return LEFT_OUT / (2.5 * terms.length);
}

function chanceToExplode({ faces, explodesOn }: DiceTerm): number {
  return faces.filter((face) => face === explodesOn).length / faces.length;
}

/** The most explosions of one die that are followed. */
function explosionsOf(term: DiceTerm, spec: DiceSpec): number {
  return Math.floor(Math.log(allowanceOf(spec) / term.count) / Math.log(chanceToExplode(term)));
}

/** The chance of each sum of a term, from the `least` up. */
function sumsOf(term: DiceTerm, spec: DiceSpec): { least: number; sums: number[] } {
  const { count, faces, keep } = term;
  const { last, explosion } = scoresOf(term);
  const least = Math.min(...last);
  const stopped: number[] = [];
  for (const score of last) addScaled(stopped, [1], 1 / faces.length, score - least);
  const die: number[] = [];
  for (let runs = explosionsOf(term, spec); runs >= 0; runs--)
    addScaled(die, stopped, chanceToExplode(term) ** runs, runs * explosion);

  const sums = keep === undefined ? sumOf(die, count) : sumOfKept(die, count, keep);
  let spare = explosion > 0 ? allowanceOf(spec) : 0;
  while ((sums.at(-1) as number) < spare) spare -= sums.pop() as number;
  return { least: least * countedOf(term), sums };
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
