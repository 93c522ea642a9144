import type { Grid } from "./grid.js";
import type { Ground } from "./ground.js";
import type { Body } from "./height.js";
import type { Length } from "./length.js";
import type { Crossing, LineKind, Obstacle } from "./obstacle.js";
import type { Point } from "./point.js";

/** Why a thrower cannot simply throw straight at the aim point. */
export interface Lob {
  /** The top that hides the aim, or else one that the grenade must rise over: "an 8 ft wall". */
  readonly over: string;
  readonly unseen: boolean;
}

/**
 * The ground that a throw crosses. All lengths are in cells unless they say otherwise.
 *
 * Lines are given in plan, and the board answers for height. The board that a stage is shown knows
 * the thrower and the grenade's elevation, and in `expose` the figure too.
 */
export interface Board<WallStats = unknown> {
  readonly grid: Grid;
  readonly cell: Length;
  /** Undefined under open sky. */
  readonly ceiling: Length | undefined;
  readonly obstacles: readonly Obstacle<WallStats>[];
  readonly ground: readonly Ground[];
  /** Whether the scene gives any ground, any wall a height, or any figure an elevation. */
  readonly hasHeight: boolean;
  /** How many cells a length such as "10 ft" is. */
  cells(length: string): number;
  elevationAt(point: Point): number;
  /** The same board, with its blast lines ending at this figure. By default, at one who stands on the ground. */
  toward(figure: Body): Board<WallStats>;
  /** The same board, with its grenade lines lobbed by this figure, who looks for the target's head. */
  thrownBy(thrower: Body & { readonly at: Point }, target?: Body): Board<WallStats>;
  /** What a throw along a line must be lobbed over, if anything. */
  lob(from: Point, to: Point): Lob | undefined;
  /** The line rule: clear unless both of the line's twins are blocked, its ends included. */
  isClear(kind: LineKind, from: Point, to: Point): boolean;
  /** How far a line runs before it is blocked; Infinity if it is clear. */
  clearFor(kind: LineKind, from: Point, to: Point): number;
  /** The line rule in plan, for whichever obstacles pass a test, open ones included. */
  meets(from: Point, to: Point, test: (obstacle: Obstacle<WallStats>) => boolean): boolean;
  /** The stop rule: where something ends that moves `length` along a unit direction. */
  slide(kind: LineKind, from: Point, heading: Point, length: number): Point;
  /**
   * What a blast line's left twin and its right twin cross, nearest first. What is open or broken is
   * left out, as is what the blast passes clean over. A top that hides only part of the figure is `low`.
   */
  crossings(from: Point, to: Point): [left: Crossing<WallStats>[], right: Crossing<WallStats>[]];
  /** What makes a point no place for a figure or an aim point, if anything does. */
  obstacleAt(point: Point): Obstacle["kind"] | undefined;
  isClutter(point: Point): boolean;
}
