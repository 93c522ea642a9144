/** In cells: x to the right, y down, whole numbers at cell centres. Also used for directions. */
export type Point = readonly [x: number, y: number];

/** Lengths closer than this are equal. Positions are kept to 9 decimals, well inside it. */
export const TOLERANCE = 1e-7;

export function distance(a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return Math.sqrt(dx * dx + dy * dy);
}

export function samePoint(a: Point, b: Point): boolean {
  return distance(a, b) <= TOLERANCE;
}

/** Whether a length is at most a bound, float noise aside. */
export function within(length: number, bound: number): boolean {
  return length <= bound + TOLERANCE;
}

/** The nearest whole number, halves up, float noise aside. */
export function roundHalfUp(length: number): number {
  return Math.floor(length + 0.5 + TOLERANCE);
}

/** The next whole number up, float noise aside. */
export function roundUp(length: number): number {
  return Math.ceil(length - TOLERANCE) + 0;
}

/** The unit direction from one point to another, or `otherwise` if they are the same. */
export function direction(from: Point, to: Point, otherwise: Point = [1, 0]): Point {
  const length = distance(from, to);
  if (length <= TOLERANCE) return otherwise;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** A direction turned clockwise, as drawn on screen. */
export function turn(heading: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return [heading[0] * cos - heading[1] * sin, heading[0] * sin + heading[1] * cos];
}

/** The point `length` cells along a unit direction. */
export function advance(from: Point, heading: Point, length: number): Point {
  return [from[0] + heading[0] * length, from[1] + heading[1] * length];
}

/** The centre of the square that holds a point. Halves round up. */
export function squareAt(point: Point): Point {
  return [roundHalfUp(point[0]), roundHalfUp(point[1])];
}

/** Rounded as positions are kept, so that equal spots merge and a saved game goes on exactly. */
export function kept(point: Point): Point {
  return [Math.round(point[0] * 1e9) / 1e9 + 0, Math.round(point[1] * 1e9) / 1e9 + 0];
}

/** Rounded as positions are reported. */
export function reported(point: Point): Point {
  return [Math.round(point[0] * 1e6) / 1e6 + 0, Math.round(point[1] * 1e6) / 1e6 + 0];
}

/** The point of a segment that is nearest to another point. */
export function nearestOn(from: Point, to: Point, point: Point): Point {
  const [x, y] = direction(from, to);
  const along = (point[0] - from[0]) * x + (point[1] - from[1]) * y;
  return advance(from, [x, y], Math.max(0, Math.min(distance(from, to), along)));
}

/** An elevation as it is reported: rounded, and left out if it is 0. */
export function reportedElevation({ elevation = 0 }: { readonly elevation?: number | undefined }): {
  elevation?: number;
} {
  const rounded = Math.round(elevation * 1e6) / 1e6;
  return rounded === 0 ? {} : { elevation: rounded };
}
