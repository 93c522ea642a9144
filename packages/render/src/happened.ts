// What a map shows, apart from how it is drawn. The terminal's maps read this too.
import {
  eventsOf,
  type Grid,
  type Ground,
  type LogEvent,
  type Obstacle,
  type Outcome,
  type Point,
  type Posture,
  type Result,
  type Scene,
  samePoint,
  within,
  type Zone,
} from "@lobber/core";
import type { Layout, SceneBoard } from "@lobber/core/geometry";
import { own } from "@lobber/core/json";

export type Look = Obstacle["kind"] | "edge" | "open door" | "open window" | "broken";

export function lookOf({ kind, open, broken, edge }: Obstacle): Look {
  if (edge) return "edge";
  if (broken) return "broken";
  return open && (kind === "door" || kind === "window") ? `open ${kind}` : kind;
}

/** Whether a point is where four squares meet. */
export function isCorner(grid: Grid, [x, y]: Point): boolean {
  return !grid.isHex && samePoint([x, y], [Math.floor(x) + 0.5, Math.floor(y) + 0.5]);
}

export interface Flight {
  readonly path: readonly Point[];
  readonly aim: Point;
}

export interface LiveGrenade {
  readonly at: Point;
  /** How many round ends until it goes off. */
  readonly rounds: number;
}

export interface DrawnCloud extends Zone {
  readonly at: Point;
  /** How many more round ends it acts at. It is 0 for one that has cleared. */
  readonly rounds: number;
  /** The largest radius that it has still to reach. */
  readonly widest: number;
}

export interface DrawnBlast {
  readonly at: Point;
  /** In cells. */
  readonly elevation: number;
  readonly zones: readonly Zone[];
  /** With the doors, windows and walls as they stood when it went off. */
  readonly board: SceneBoard;
}

export interface DrawnFigure {
  readonly id: string;
  readonly at: Point;
  /** Its width in cells, if more than 1. */
  readonly size?: number | undefined;
  readonly team: string;
  readonly outcome: Outcome;
  readonly posture?: Posture | undefined;
  /** Of its feet, in cells. */
  readonly elevation?: number | undefined;
}

/** "30 ft up", for a figure that is above the ground. */
export function aloft(
  { at, elevation }: Pick<DrawnFigure, "at" | "elevation">,
  board: SceneBoard,
): string | undefined {
  const above = elevation === undefined ? 0 : elevation - board.elevationAt(at);
  return within(above, 0) ? undefined : `${board.describeHeight(above)} up`;
}

/** "trench, 4 ft down". */
export function describeGround({ id, elevation }: Ground, board: SceneBoard): string {
  const level = `${board.describeHeight(Math.abs(elevation))} ${elevation < 0 ? "down" : "up"}`;
  return id === undefined ? level : `${id}, ${level}`;
}

/** The centres of a figure's top left and bottom right cells. */
export function extentOf({ at: [x, y], size = 1 }: Pick<DrawnFigure, "at" | "size">): Point[] {
  const half = (size - 1) / 2;
  return [
    [x - half, y - half],
    [x + half, y + half],
  ];
}

/** What is still to happen on a map. */
export interface Pending {
  readonly live: readonly LiveGrenade[];
  readonly clouds: readonly DrawnCloud[];
}

export interface Happened extends Pending {
  /** As it was left. */
  readonly board: SceneBoard;
  readonly figures: readonly DrawnFigure[];
  readonly flights: readonly Flight[];
  readonly blasts: readonly DrawnBlast[];
  readonly moves: readonly (readonly [from: Point, to: Point])[];
}

export function pendingIn({ state = {} }: Scene): Pending {
  const { round = 1, live = [], clouds = [] } = state;
  return {
    live: live.map((grenade) => liveAt(grenade, round)),
    clouds: clouds.map(({ radii = [], age = 0, ...cloud }) => {
      const radius = radii[age] ?? radii.at(-1) ?? cloud.radius;
      return {
        ...cloud,
        radius,
        widest: Math.max(radius, ...radii.slice(age, age + cloud.rounds)),
      };
    }),
  };
}

export function flightsOf(events: readonly LogEvent[]): Flight[] {
  return eventsOf({ events }, "flight").map(({ data }) => data);
}

/**
 * `layout` is that of the result's own scene. Of a long sequence only the last `most` throws are
 * kept, since more cannot be told apart. A result from 0.1.0 has no state, so nothing in it is
 * shown as pending, and its doors are as at the last blast.
 */
export function happenedIn(result: Result, layout: Layout, most: number): Happened {
  const { state } = result;
  const blasts = eventsOf(result, "detonation")
    .slice(-most)
    .map(({ data: { at, elevation = 0, zones, openDoors, openWalls } }) => {
      const shut = layout.board.allShut;
      const named = new Set<string | undefined>(openDoors);
      const open = openWalls ?? shut.walls.flatMap(({ id }, i) => (named.has(id) ? i : []));
      const board = shut.withWalls(open, { open: true }).seenFrom({ grenade: { at, elevation } });
      return { at, elevation, zones, board };
    });
  const moves = eventsOf(result, "move", "action").flatMap(({ data }) =>
    "to" in data ? [[data.from, data.to] as const] : [],
  );
  return {
    board: state ? boardWith(state.walls, layout.board) : (blasts.at(-1)?.board ?? layout.board),
    figures: Object.entries(result.figures).flatMap(
      ([id, { at, size, team, outcome, posture, elevation = 0 }]) =>
        state && !own(state.figures, id) ? [] : { id, at, size, team, outcome, posture, elevation },
    ),
    flights: flightsOf(result.events).slice(-most),
    blasts,
    moves,
    live: state?.live.map((grenade) => liveAt(grenade, state.round)) ?? [],
    clouds: cloudsOf(result).slice(-most),
  };
}

function liveAt({ at, due }: { at: Point; due: number }, round: number): LiveGrenade {
  return { at, rounds: Math.max(1, due - round + 1) };
}

function boardWith(walls: NonNullable<Result["state"]>["walls"], board: SceneBoard): SceneBoard {
  const changed = new Map<number | undefined, Partial<Obstacle>>(
    walls.map(({ wall, open, broken, damage }) => [wall, { open, broken, damage }]),
  );
  return board.allShut.with((obstacle) => ({ ...obstacle, ...changed.get(obstacle.wall) }));
}

/** Those that came and cleared within the result, at their widest, and then those that remain. */
function cloudsOf(result: Result): DrawnCloud[] {
  const made = eventsOf(result, "cloud").map(({ data }) => data);
  const remaining = result.state?.clouds ?? [];
  const cleared = made
    .filter(({ order }) => !remaining.some((cloud) => cloud.order === order))
    .map(({ radii = [], ...cloud }) => {
      const radius = radii.length > 0 ? Math.max(...radii.slice(0, cloud.rounds)) : cloud.radius;
      return { ...cloud, radius, widest: radius, rounds: 0 };
    });
  const saved = result.scene.state?.clouds ?? [];
  return [
    ...cleared,
    ...remaining.map((cloud) => {
      const isIt = ({ order }: { order?: number | undefined }): boolean => order === cloud.order;
      const first: {
        rounds: number;
        age?: number | undefined;
        radii?: readonly number[] | undefined;
      } = made.find(isIt) ?? saved.find(isIt) ?? cloud;
      const lifetime = (first.age ?? 0) + first.rounds;
      const toCome = first.radii?.slice(lifetime - cloud.rounds, lifetime) ?? [];
      return { ...cloud, widest: Math.max(cloud.radius, ...toCome) };
    }),
  ];
}
