import type { Situation } from "../situation.js";
import type { Run, Value } from "./types.js";

/** More than this many would not fit in one roll's notation. */
const KINDS_IN_A_ROLL = 4;

export function constant(value: number): Value {
  return { rest: () => value, constant: value };
}

export function truth(test: Run<boolean | undefined>): Value {
  return { rest: (now) => (test(now) ? 1 : 0) };
}

export function isRandom({ dice, rolls }: Value): boolean {
  return dice !== undefined || rolls === true;
}

/** The whole value, with its dice rolled under the situation's label. */
export function whole({ dice, rest, rolls }: Value): Run {
  if (dice === undefined) return rest;
  const roll = (now: Situation, notation: string): number => {
    if (now.isAttack) now.log?.byThrower();
    return now.dice.roll(now.label, notation);
  };
  return (now) => {
    const notation = dice(now);
    if (notation === "") return rest(now);
    if (rolls) return roll(now, notation) + rest(now);
    const add = rest(now);
    if (add === 0 || !Number.isInteger(add)) return roll(now, notation) + add;
    return roll(now, `${notation}${add > 0 ? "+" : ""}${add}`);
  };
}

/** A value worked out from others. It is constant if they all are. */
export function derived(parts: readonly Value[], make: (runs: Run[]) => Run): Value {
  const rest = make(parts.map(whole));
  if (parts.every((part) => part.constant !== undefined))
    return constant(rest(undefined as unknown as Situation));
  return { rest, rolls: parts.some(isRandom) };
}

export function sum(left: Value, right: Value): Value {
  const add =
    (a: Run, b: Run): Run =>
    (now) =>
      a(now) + b(now);
  const kinds = (left.kinds ?? 0) + (right.kinds ?? 0);
  if (kinds === 0 || kinds > KINDS_IN_A_ROLL)
    return derived([left, right], ([a, b]) => add(a as Run, b as Run));
  const [first, second] = [left.dice, right.dice];
  return {
    rest: add(left.rest, right.rest),
    dice: first && second ? (now) => joined(first(now), second(now)) : (first ?? second),
    kinds,
    rolls: left.rolls || right.rolls,
  };
}

function joined(first: string, second: string): string {
  return first && second ? `${first}+${second}` : first || second;
}

/** One of several values, by its place. Beyond them it is 0. */
export function picked(place: Value, values: readonly Value[]): Value {
  if (place.constant !== undefined) return values[place.constant] ?? constant(0);
  if (isRandom(place)) {
    const [index, runs] = [whole(place), values.map(whole)];
    return { rest: (now) => runs[index(now)]?.(now) ?? 0, rolls: true };
  }
  const index = place.rest;
  const kinds = Math.max(0, ...values.map((value) => value.kinds ?? 0));
  return {
    rest: (now) => values[index(now)]?.rest(now) ?? 0,
    dice: kinds > 0 ? (now) => values[index(now)]?.dice?.(now) ?? "" : undefined,
    kinds,
    rolls: values.some(({ rolls }) => rolls),
  };
}
