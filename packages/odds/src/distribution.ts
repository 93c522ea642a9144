import { ValueIndex } from "./value-map.js";

/** Distinct values, each with its probability. */
export interface Distribution<V> {
  readonly values: readonly V[];
  readonly weights: readonly number[];
}

export const CERTAINLY_NONE: Distribution<undefined> = { values: [undefined], weights: [1] };

/** Builds a distribution, adding up the weights of equal values. */
export class Merger<V> implements Distribution<V> {
  readonly values: V[] = [];
  readonly weights: number[] = [];
  private readonly places = new ValueIndex();

  /**
   * Values are compared whole. `telling` is a small part of a large one, in which unequal values
   * mostly differ. It only speeds the search, so leaving something out of it cannot make odds wrong.
   */
  add(value: V, weight: number, telling: unknown = value): void {
    const place = this.places.numberOf(value, telling);
    if (place < this.values.length) this.weights[place] = (this.weights[place] as number) + weight;
    else {
      this.values.push(value);
      this.weights.push(weight);
    }
  }
}

export function forEach<V>(
  { values, weights }: Distribution<V>,
  visit: (value: V, weight: number) => void,
): void {
  for (let i = 0; i < values.length; i++) visit(values[i] as V, weights[i] as number);
}

/** The chances of 0, 1, 2... of two independent counts taken together. */
export function convolve(a: readonly number[], b: readonly number[]): number[] {
  const both = new Array<number>(a.length + b.length - 1).fill(0);
  for (let j = 0; j < b.length; j++) addScaled(both, a, b[j] as number, j);
  return both;
}

/** Adds `weight × counts`, moved up by `shift`, into `total`. */
export function addScaled(
  total: number[],
  counts: readonly number[],
  weight: number,
  shift = 0,
): void {
  if (weight === 0) return;
  while (total.length < counts.length + shift) total.push(0);
  for (let i = 0; i < counts.length; i++)
    total[i + shift] = (total[i + shift] as number) + (counts[i] as number) * weight;
}

export function sum(weights: Iterable<number>): number {
  let total = 0;
  for (const weight of weights) total += weight;
  return total;
}
