import { formatNumber } from "../format.js";
import { type Grid, type GridKind, gridOf } from "./grid.js";
import { type Length, parseLength } from "./length.js";
import { cutOpenings } from "./openings.js";
import { advance, distance, type Point, turn, within } from "./point.js";
import { Segments } from "./segments.js";

/** A grenade's flight, a blast (and sight), or a walk. Each is stopped by different obstacles. */
export type LineKind = "grenade" | "blast" | "walking";

/** A wall of the scene, or an outer face of a solid cell. */
export interface Obstacle<WallStats = unknown> {
  readonly id?: string | undefined;
  readonly kind: "wall" | "door" | "window" | "low" | "solid";
  readonly from: Point;
  readonly to: Point;
  /** True for one that is broken, too. */
  readonly open: boolean;
  /** Its place in the scene's `walls`. A wall with an opening in it is several obstacles. */
  readonly wall?: number | undefined;
  readonly damage?: number | undefined;
  readonly broken?: boolean | undefined;
  /** What the wall gives under `rules.<id>`, if anything. */
  readonly stats?: WallStats | undefined;
}

export interface Crossing<WallStats = unknown> {
  readonly obstacle: Obstacle<WallStats>;
  /** In cells from the start of the line. */
  readonly along: number;
}

/** The ground that a throw crosses. All lengths are in cells unless they say otherwise. */
export interface Board<WallStats = unknown> {
  readonly grid: Grid;
  readonly cell: Length;
  /** Undefined under open sky. */
  readonly ceiling: Length | undefined;
  readonly obstacles: readonly Obstacle<WallStats>[];
  /** How many cells a length such as "10 ft" is. */
  cells(length: string): number;
  /** The line rule: clear unless both of the line's twins are blocked, its ends included. */
  isClear(kind: LineKind, from: Point, to: Point): boolean;
  /** How far a line runs before it is blocked; Infinity if it is clear. */
  clearFor(kind: LineKind, from: Point, to: Point): number;
  /** The stop rule: where something ends that moves `length` along a unit direction. */
  slide(kind: LineKind, from: Point, heading: Point, length: number): Point;
  /** What the line's left twin and its right twin cross, nearest first. What is open or broken is left out. */
  crossings(from: Point, to: Point): [left: Crossing<WallStats>[], right: Crossing<WallStats>[]];
  /** What makes a point no place for a figure or an aim point, if anything does. */
  obstacleAt(point: Point): Obstacle["kind"] | undefined;
  isClutter(point: Point): boolean;
}

/** Whether an obstacle stops a kind of line. */
export function blocks(obstacle: Obstacle, kind: LineKind): boolean {
  if (obstacle.broken) return false;
  if (obstacle.kind === "low") return kind === "walking";
  if (obstacle.kind === "window") return obstacle.open ? kind === "walking" : kind !== "blast";
  return !obstacle.open;
}

export interface BoardPlan {
  readonly grid: GridKind;
  readonly cell: string;
  readonly ceiling?: string | undefined;
  readonly walls: readonly Obstacle[];
  readonly solid: readonly Point[];
  readonly clutter: readonly Point[];
}

/** What stays the same when a door moves. */
interface Terrain {
  readonly grid: Grid;
  readonly cell: Length;
  readonly ceiling: Length | undefined;
  readonly segments: Segments;
  readonly solid: ReadonlySet<number>;
  readonly clutter: ReadonlySet<number>;
  allShut?: SceneBoard;
}

const STOP_SHORT = 0.01;
const NUDGE = 1e-4;

export class SceneBoard implements Board {
  readonly grid: Grid;
  readonly cell: Length;
  readonly ceiling: Length | undefined;

  private constructor(
    private readonly terrain: Terrain,
    /** The scene's walls, each whole and in its place in the list. */
    readonly walls: readonly Obstacle[],
    readonly obstacles: readonly Obstacle[],
  ) {
    this.grid = terrain.grid;
    this.cell = terrain.cell;
    this.ceiling = terrain.ceiling;
  }

  static from(plan: BoardPlan): SceneBoard {
    const grid = gridOf(plan.grid);
    const keys = (cells: readonly Point[]): Set<number> =>
      new Set(cells.map((at) => cellKey(grid, at)));
    const solid = keys(plan.solid);
    const obstacles = cutOpenings(plan.walls).concat(outerFaces(grid, plan.solid, solid));
    const terrain: Terrain = {
      grid,
      cell: parseLength(plan.cell),
      ceiling: plan.ceiling === undefined ? undefined : parseLength(plan.ceiling),
      segments: new Segments(obstacles),
      solid,
      clutter: keys(plan.clutter),
    };
    return new SceneBoard(terrain, plan.walls, obstacles);
  }

  /** The same board with each obstacle changed in anything but its place. */
  with(change: (obstacle: Obstacle) => Obstacle): SceneBoard {
    return new SceneBoard(this.terrain, this.walls.map(change), this.obstacles.map(change));
  }

  /** `walls` are places in the scene's list. */
  withWalls(
    walls: readonly number[],
    state: Pick<Partial<Obstacle>, "open" | "broken" | "damage">,
  ): SceneBoard {
    const places = new Set<number | undefined>(walls);
    return this.with((obstacle) =>
      places.has(obstacle.wall)
        ? { ...obstacle, ...state, ...(state.broken && { open: true }) }
        : obstacle,
    );
  }

  withDoor(id: string, open: boolean): SceneBoard {
    return this.with((obstacle) =>
      obstacle.id === id && !obstacle.broken ? { ...obstacle, open } : obstacle,
    );
  }

  get allShut(): SceneBoard {
    this.terrain.allShut ??= this.with((obstacle) =>
      obstacle.open ? { ...obstacle, open: false, broken: false } : obstacle,
    );
    return this.terrain.allShut;
  }

  cells(length: string): number {
    return parseLength(length).feet / this.cell.feet;
  }

  /** A number of cells in the scene's own unit: "20 yd". */
  describe(cells: number): string {
    return `${formatNumber(cells * this.cell.amount)} ${this.cell.unit}`;
  }

  isClear(kind: LineKind, from: Point, to: Point): boolean {
    return this.clearFor(kind, from, to) === Infinity;
  }

  clearFor(kind: LineKind, from: Point, to: Point): number {
    const { left, right } = this.twinsClearFor(kind, from, to);
    return Math.max(left, right, 0);
  }

  slide(kind: LineKind, from: Point, heading: Point, length: number): Point {
    const { left, right } = this.twinsClearFor(kind, from, advance(from, heading, length));
    const blocked = Math.max(left, right);
    const travelled = blocked === Infinity ? length : Math.max(0, blocked - STOP_SHORT);
    const rest = advance(from, heading, travelled);
    if (travelled === 0 || this.obstacleAt(rest) === undefined) return rest;
    // It ran along a wall, and would lie on neither side of it: it keeps to its open twin's.
    return advance(rest, turn(heading, left >= right ? -90 : 90), NUDGE);
  }

  crossings(from: Point, to: Point): [Crossing[], Crossing[]] {
    const twins: [Crossing[], Crossing[]] = [[], []];
    if (this.obstacles.length === 0) return twins;
    this.terrain.segments.cross(from, to, (index, along, left, right) => {
      const obstacle = this.obstacles[index] as Obstacle;
      if (obstacle.open) return;
      if (left) twins[0].push({ obstacle, along });
      if (right) twins[1].push({ obstacle, along });
    });
    for (const twin of twins) if (twin.length > 1) twin.sort((a, b) => a.along - b.along);
    return twins;
  }

  obstacleAt(point: Point): Obstacle["kind"] | undefined {
    const { solid, segments } = this.terrain;
    if (solid.size > 0 && solid.has(cellKey(this.grid, point))) return "solid";
    return segments
      .touching(point)
      .map((index) => this.obstacles[index] as Obstacle)
      .find((obstacle) => blocks(obstacle, "grenade"))?.kind;
  }

  isClutter(point: Point): boolean {
    return this.terrain.clutter.has(cellKey(this.grid, point));
  }

  /** The obstacles that may lie within `radius` of a point. */
  obstaclesNear(point: Point, radius: number): Obstacle[] {
    return this.terrain.segments
      .near(advance(point, [1, 1], -radius), advance(point, [1, 1], radius))
      .map((index) => this.obstacles[index] as Obstacle)
      .filter((obstacle) => distance(obstacle.from, obstacle.to) > 0);
  }

  private twinsClearFor(kind: LineKind, from: Point, to: Point): { left: number; right: number } {
    const first = { left: Infinity, right: Infinity };
    this.terrain.segments.cross(from, to, (index, along, left, right) => {
      const obstacle = this.obstacles[index] as Obstacle;
      // What starts on top of a low wall, or on the sill of an open window, may leave on either side.
      if (!blocks(obstacle, kind) || (within(along, 0) && !blocks(obstacle, "grenade"))) return;
      if (left && along < first.left) first.left = along;
      if (right && along < first.right) first.right = along;
    });
    return first;
  }
}

/** One number for a cell. Doubled centres round to distinct whole numbers on every grid. */
function cellKey(grid: Grid, point: Point): number {
  const [x, y] = grid.cellAt(point);
  return Math.round(2 * x) * 2 ** 22 + Math.round(2 * y);
}

function outerFaces(grid: Grid, cells: readonly Point[], solid: ReadonlySet<number>): Obstacle[] {
  const faces: Obstacle[] = [];
  const done = new Set<number>();
  for (const cell of cells) {
    const centre = grid.cellAt(cell);
    const key = cellKey(grid, centre);
    if (done.has(key)) continue;
    done.add(key);
    const corners = grid.corners(centre);
    grid.sides.forEach((side, i) => {
      if (solid.has(cellKey(grid, advance(centre, side, 1)))) return;
      const [from, to] = [corners[i] as Point, corners[(i + 1) % corners.length] as Point];
      faces.push({ kind: "solid", from, to, open: false });
    });
  }
  return faces;
}
