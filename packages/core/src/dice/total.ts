import type { DiceSpec, DiceTerm } from "./notation.js";

/** What one face adds to its term: its number, or 1 or 0 where successes are counted. */
export function scoreOf({ successFrom, successTo }: DiceTerm, face: number): number {
  if (successFrom !== undefined) return face >= successFrom ? 1 : 0;
  if (successTo !== undefined) return face <= successTo ? 1 : 0;
  return face;
}

/** What a die can score on the face that it stops at, and what each explosion before that adds. */
export function scoresOf(term: DiceTerm): { last: number[]; explosion: number } {
  const { faces, explodesOn } = term;
  return {
    last: faces.filter((face) => face !== explodesOn).map((face) => scoreOf(term, face)),
    explosion: explodesOn === undefined ? 0 : scoreOf(term, explodesOn),
  };
}

/** How many of a term's dice add to it. */
export function countedOf({ keep, count }: DiceTerm): number {
  return Math.abs(keep ?? count);
}

/** Rolls each die in turn with `next`, an exploding one until it stops, and gives the total. */
export function totalOf(spec: DiceSpec, next: (faces: readonly number[]) => number): number {
  let total = 0;
  for (const term of spec.terms) {
    const { count, keep, sign } = term;
    if (keep === undefined) {
      for (let die = 0; die < count; die++) total += sign * dieOf(term, next);
      continue;
    }
    const dice = Array.from({ length: count }, () => dieOf(term, next));
    for (const die of dice.sort((a, b) => (b - a) * keep).slice(0, countedOf(term)))
      total += sign * die;
  }
  return total;
}

function dieOf(term: DiceTerm, next: (faces: readonly number[]) => number): number {
  let score = 0;
  for (;;) {
    const face = next(term.faces);
    score += scoreOf(term, face);
    if (face !== term.explodesOn) return score;
  }
}

/** What a player reads off these faces, or undefined unless they are exactly one fall of the dice. */
export function totalOfFaces(spec: DiceSpec, shown: readonly number[]): number | undefined {
  let used = 0;
  let isReal = true;
  const total = totalOf(spec, (faces) => {
    const face = shown[used++] ?? Number.NaN;
    isReal &&= faces.includes(face);
    return face;
  });
  return isReal && used === shown.length ? total : undefined;
}

/** What a total comes to. */
export function resultOf(spec: DiceSpec, total: number): number {
  return (total + spec.add) * spec.times;
}

/** The lowest and the highest total. Exploding dice have no end: it is then `Infinity`. */
export function totalRange(spec: DiceSpec): [lowest: number, highest: number] {
  let [lowest, highest] = [0, 0];
  for (const term of spec.terms) {
    const { last, explosion } = scoresOf(term);
    const least = countedOf(term) * Math.min(...last);
    const most = explosion > 0 ? Infinity : countedOf(term) * Math.max(...last);
    lowest += term.sign > 0 ? least : -most;
    highest += term.sign > 0 ? most : -least;
  }
  return [lowest, highest];
}

/** A total that needs more explosions than this in one term is taken for a slip of the finger. */
const MOST_EXPLOSIONS = 4000;

/** Whether the dice can show a total. `1d6!` cannot show 6, since a 6 is rolled again. */
export function canTotal(spec: DiceSpec, total: number): boolean {
  // Bit n is set when the dice so far can come to n above `lowest`.
  let reachable = 1n;
  let lowest = 0;
  const addUpTo = (times: number, step: number): void => {
    lowest += Math.min(0, times * step);
    for (let left = times, run = 1; left > 0; left -= run, run *= 2)
      reachable |= reachable << BigInt(Math.min(run, left) * Math.abs(step));
  };
  for (const term of spec.terms) {
    const { last, explosion } = scoresOf(term);
    const scores = [...new Set(last)].map((score) => score * term.sign);
    const [least, most] = [Math.min(...scores), Math.max(...scores)];
    lowest += countedOf(term) * least;
    if (scores.length === most - least + 1) addUpTo(countedOf(term) * (most - least), 1);
    else {
      for (let die = 0; die < countedOf(term); die++) {
        const before = reachable;
        reachable = scores.reduce((bits, score) => bits | (before << BigInt(score - least)), 0n);
      }
    }
    if (explosion > 0) addUpTo(MOST_EXPLOSIONS, explosion * term.sign);
  }
  if (!Number.isSafeInteger(total) || total < lowest) return false;
  return ((reachable >> BigInt(total - lowest)) & 1n) === 1n;
}
