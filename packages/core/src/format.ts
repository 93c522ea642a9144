import type { Point } from "./geometry/point.js";

/** A number for reading aloud: two decimals at most, and a true minus sign. */
export function formatNumber(value: number): string {
  return String(Math.round(value * 100) / 100 + 0).replace("-", "−");
}

/** A modifier with its sign: "+4", "−6". */
export function formatSigned(value: number): string {
  return value < 0 ? formatNumber(value) : `+${formatNumber(value)}`;
}

/** A point as a scene would write it, to two decimals. */
export function formatPoint(point: Point): string {
  return `[${point.map((part) => Math.round(part * 100) / 100 + 0).join(", ")}]`;
}

/** "1 square", "3 squares". */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}
