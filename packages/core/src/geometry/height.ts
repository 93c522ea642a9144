import type { Length } from "./length.js";
import type { Obstacle } from "./obstacle.js";
import { advance, direction, distance, type Point, samePoint, within } from "./point.js";

// What the lines of a plan pass over, once the things on it have heights.

/** In feet. */
export const HEIGHTS = {
  standing: 6,
  kneeling: 4,
  prone: 1,
  lowWall: 3,
  /** The highest edge that can be walked up or down. */
  step: 3,
  /** The highest top above a thrower's feet that a lob passes. */
  lob: 30,
  /** The room that a lob needs between a top and the ceiling. */
  headroom: 1,
} as const;

/** What decides how high a figure reaches. By default it stands on the ground. */
export interface Body {
  /** Of its feet, in cells. */
  readonly elevation?: number | undefined;
  readonly posture?: "standing" | "kneeling" | "prone" | undefined;
  readonly size?: number | undefined;
}

/** What is known of the ends of the lines that a board is asked about. Any other end is on the ground. */
export interface Vantage {
  /** Blast lines that start where it lies start at its elevation. */
  readonly grenade?: { readonly at: Point; readonly elevation: number } | undefined;
  /** Whom blast lines end at. */
  readonly figure?: Body | undefined;
  /** A cloud reaches what a blast would if everyone stood. */
  readonly isCloud?: boolean | undefined;
  readonly thrower?: (Body & { readonly at: Point }) | undefined;
  /** Whose head the thrower looks for. */
  readonly target?: Body | undefined;
}

interface Heights {
  readonly cell: Length;
  readonly ceiling: Length | undefined;
  elevationAt(point: Point): number;
}

/** In cells, from its feet to the top of its head. */
export function heightOf({ posture = "standing", size = 1 }: Body, cell: Length): number {
  return (HEIGHTS[posture] * size) / cell.feet;
}

/** The elevation of an obstacle's top at one of its points. It is Infinity if it has none. */
export function topOf({ edge, height, kind }: Obstacle, point: Point, board: Heights): number {
  if (edge) return edge.high;
  const own = kind === "low" ? HEIGHTS.lowWall / board.cell.feet : height;
  return own === undefined ? Infinity : board.elevationAt(point) + own;
}

/** Whether a difference in elevation can be walked up or down. */
export function isStep(rise: number, cell: Length): boolean {
  return within(rise, HEIGHTS.step / cell.feet);
}

/** Small enough to stay on the ground that is next to an edge. */
const HAIR = 1e-5;

/** One line of the plan, seen from the side. Each method asks about an obstacle `along` cells from its start. */
export class Profile {
  private readonly length: number;
  private readonly heading: Point;

  constructor(
    private readonly board: Heights,
    private readonly vantage: Vantage,
    private readonly from: Point,
    private readonly to: Point,
  ) {
    this.length = distance(from, to);
    this.heading = direction(from, to);
  }

  /** Whether a blast passes over it to the figure's head. */
  clearsToHead(obstacle: Obstacle, along: number): boolean {
    const { figure = {}, isCloud } = this.vantage;
    const head = this.headOf(isCloud ? { ...figure, posture: "standing" } : figure, this.to);
    return this.gap(obstacle, along, this.burst, head) > 0;
  }

  /** Whether a blast passes over it to the figure's feet, or only touches it. */
  clearsToFeet(obstacle: Obstacle, along: number): boolean {
    return this.gap(obstacle, along, this.burst, this.feetOf(this.vantage.figure, this.to)) >= 0;
  }

  /** Whether the thrower sees over it. */
  isSeenOver(obstacle: Obstacle, along: number): boolean {
    const { thrower, target } = this.vantage;
    const [eye, head] = [this.headOf(thrower, this.from), this.headOf(target, this.to)];
    return this.gap(obstacle, along, eye, head) > 0;
  }

  /** Whether a grenade passes over it, on its way from the thrower or as it scatters. */
  isLobbedOver(obstacle: Obstacle, along: number): boolean {
    const { thrower } = this.vantage;
    const { cell, ceiling } = this.board;
    const top = this.topAt(obstacle, along);
    if (top === Infinity) return false;
    const highest = Math.min(
      this.feetOf(thrower, thrower?.at ?? this.from) + HEIGHTS.lob / cell.feet,
      ((ceiling?.feet ?? Infinity) - HEIGHTS.headroom) / cell.feet,
    );
    if (within(top, highest)) return true;
    // What has reached a high roof can still fall off it.
    const isThrow = thrower === undefined || samePoint(this.from, thrower.at);
    return isThrow ? this.isSeenOver(obstacle, along) : within(top, this.burst);
  }

  isRolledOver(obstacle: Obstacle, along: number): boolean {
    return within(this.topAt(obstacle, along), this.board.elevationAt(this.from));
  }

  isWalkedOver({ edge }: Obstacle, along: number): boolean {
    return (
      edge !== undefined && (within(along, 0) || isStep(edge.high - edge.low, this.board.cell))
    );
  }

  /** Whether the ground under the line itself drops or rises too far, as it does at the end of an edge that the line runs along. */
  isCliff(along: number): boolean {
    const groundAt = (length: number): number =>
      this.board.elevationAt(advance(this.from, this.heading, Math.max(0, length)));
    const after = groundAt(Math.min(this.length, along + HAIR));
    return !isStep(Math.abs(after - groundAt(along - HAIR)), this.board.cell);
  }

  private get burst(): number {
    const { grenade } = this.vantage;
    return this.feetOf(grenade && samePoint(grenade.at, this.from) ? grenade : {}, this.from);
  }

  private feetOf(body: Body | undefined, at: Point): number {
    return body?.elevation ?? this.board.elevationAt(at);
  }

  private headOf(body: Body | undefined, at: Point): number {
    return this.feetOf(body, at) + heightOf(body ?? {}, this.board.cell);
  }

  private topAt(obstacle: Obstacle, along: number): number {
    return topOf(obstacle, advance(this.from, this.heading, along), this.board);
  }

  /** How far above a top a straight line between two elevations passes. It is 0 for a touch. */
  private gap(obstacle: Obstacle, along: number, start: number, end: number): number {
    // Whatever stands on an edge is on top of it.
    if (obstacle.edge && (within(along, 0) || within(this.length, along))) return Infinity;
    const gap = start + ((end - start) * along) / this.length - this.topAt(obstacle, along);
    return within(Math.abs(gap), 0) ? 0 : gap;
  }
}
