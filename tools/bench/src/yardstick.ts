import { seeded } from "@lobber/core/dice";
import { RANGE, TARGETS } from "./scenes.js";

/** The sum of this many six-sided dice. */
export type D6 = (count: number) => number;

/** The yardstick's dice: the engine's own generator, one draw for each die. */
export function plainDice(seed: string): D6 {
  const random = seeded(seed);
  return (count) => {
    let sum = count;
    for (let die = 0; die < count; die++) sum += (random() * 6) | 0;
    return sum;
  };
}

// One trial of the open-field scene and nothing else, written from the rules with no allocation.

const [UNHARMED, WOUNDED, DOWN, DEAD] = [0, 2, 3, 4];
const COS = Float64Array.from({ length: 6 }, (_, i) => Math.cos((i * Math.PI) / 3));
const SIN = Float64Array.from({ length: 6 }, (_, i) => Math.sin((i * Math.PI) / 3));
const X = Float64Array.from([0, ...TARGETS.map(([x]) => x)]);
const Y = Float64Array.from([0, ...TARGETS.map(([, y]) => y)]);
const RANGE_MODIFIER = Int8Array.of(0, 0, 0, -1, -2, -2, -3, -3, -4, -4, -4);
/** Throwing 12, +4 at a spot, −7 for 21 yd. */
const LEVEL = 9;

export interface Counts {
  /** Five to a figure, thrower first, from unharmed to dead. */
  readonly outcomes: Float64Array;
  readonly injury: Float64Array;
}

export function runTrials(trials: number, d6: D6): Counts {
  const outcomes = new Float64Array(5 * X.length);
  const injury = new Float64Array(X.length);
  for (let trial = 0; trial < trials; trial++) {
    const miss = d6(3) - LEVEL;
    let x = RANGE;
    let y = 0;
    if (miss > 0) {
      const way = d6(1) - 1;
      x += miss * (COS[way] as number);
      y += miss * (SIN[way] as number);
    }
    for (let figure = 0; figure < X.length; figure++) {
      const dx = (X[figure] as number) - x;
      const dy = (Y[figure] as number) - y;
      const result = blast(Math.sqrt(dx * dx + dy * dy), d6);
      const place = 5 * figure + (result & 7);
      outcomes[place] = (outcomes[place] as number) + 1;
      injury[figure] = (injury[figure] as number) + (result >> 3);
    }
  }
  return { outcomes, injury };
}

/** The injury times 8, plus the outcome. */
function blast(distance: number, d6: D6): number {
  let yards = Math.floor(distance + 0.5000001);
  if (yards > 10) return UNHARMED;
  const dived = d6(3) <= 11;
  if (dived) yards++;
  if (yards > 10) return UNHARMED;

  let injury = yards > 8 ? 0 : Math.floor(d6(4) / (3 * yards || 1));
  // 1 stands for no knockdown roll.
  let knockdown = injury > 5 ? 0 : 1;
  let hits = 5;
  if (yards > 0) {
    const level = 15 + (RANGE_MODIFIER[yards] as number) - (dived ? 2 : 0);
    const roll = d6(3);
    hits = roll > level ? 0 : 1 + Math.floor((level - roll) / 3);
  }
  for (; hits > 0; hits--) {
    const place = d6(3);
    const damage = d6(2);
    let wound = place <= 4 ? 4 * (damage - 2) : place >= 17 ? 2 * damage : Math.floor(1.5 * damage);
    let major = wound > 5;
    if (place === 15 || place === 16) {
      major = wound > 3;
      wound = Math.min(wound, 4);
    } else if ((place >= 6 && place <= 8) || (place >= 12 && place <= 14))
      wound = Math.min(wound, 6);
    injury += wound;
    if (major)
      knockdown = Math.min(knockdown, place <= 4 ? -10 : place === 5 || place === 11 ? -5 : 0);
    else if (place <= 5 && wound > 0) knockdown = Math.min(knockdown, 0);
  }
  return injury === 0 ? UNHARMED : 8 * injury + fate(10 - injury, knockdown, d6);
}

function fate(left: number, knockdown: number, d6: D6): number {
  if (left <= -50) return DEAD;
  let dying = false;
  for (let threshold = -10; left <= threshold; threshold -= 10) {
    const roll = d6(3);
    if (roll <= 10) continue;
    if (dying || roll >= 13) return DEAD;
    dying = true;
  }
  if (dying) return DOWN;
  if (knockdown <= 0) {
    const roll = d6(3);
    if (roll > 4 && roll >= 15 + knockdown) return DOWN;
  }
  if (left > 0) return WOUNDED;
  const roll = d6(3);
  return roll <= 4 || roll <= 10 - Math.floor(-left / 10) ? WOUNDED : DOWN;
}
