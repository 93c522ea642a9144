import type { Point, Scene } from "@lobber/core";
import { badInput, grouped, LIMITS, type Remedy } from "@lobber/core/files";
import type { Part } from "../file/part.js";
import type { Picture } from "./picture.js";

export interface Wall {
  readonly from: Point;
  readonly to: Point;
  readonly kind: "wall" | "door" | "window" | "low";
  readonly open?: boolean;
  /** A window that opens is given an id, as a door is. */
  readonly opens?: boolean;
  /** In cells, if it has a top. */
  readonly height?: number | undefined;
}

export interface Token {
  readonly name: string;
  readonly at: Point;
  /** Its width in cells. */
  readonly size: number;
  readonly team: string | undefined;
  /** In cells above the floor. */
  readonly elevation: number;
  /** What was guessed about it, each as the rest of a sentence that starts with its id. */
  readonly caveats: readonly string[];
  /** The token as its file has it. */
  readonly data: unknown;
}

/** What either map format holds, in a scene's coordinates but not yet tidied. */
export interface Drawing {
  readonly title?: string;
  readonly cell: string;
  readonly grid: NonNullable<Scene["grid"]>;
  readonly centre: Point;
  readonly walls: readonly Wall[];
  readonly tokens: readonly Token[];
  readonly picture?: Picture | undefined;
}

export const DEFAULT_CELL = "5 ft";
export const OTHER_CELL: Remedy = { to: "give another length", set: ["cell"] };

/** `origin` is where in its file the point was given. */
export function inBounds(point: Point, origin: Part): Point {
  if (point.every((part) => Math.abs(part) <= LIMITS.coordinate)) return point;
  throw origin.fault("limit", `is beyond the limit of ±${grouped(LIMITS.coordinate)} cells`);
}

export function rounded([x, y]: Point, decimals: number): Point {
  const scale = 10 ** decimals;
  return [Math.round(x * scale) / scale + 0, Math.round(y * scale) / scale + 0];
}

export function checkCount(count: number, things: "walls" | "figures", holder: string): void {
  if (count > LIMITS[things])
    throw badInput("limit", `${holder} is over the limit of ${grouped(LIMITS[things])} ${things}`);
}
