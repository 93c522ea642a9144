import { formatNumber } from "../format.js";
import type { Board, Lob } from "./board.js";
import { type Grid, type GridKind, gridOf } from "./grid.js";
import { edgesOf, elevationAt, type Ground } from "./ground.js";
import { type Body, Profile, type Vantage } from "./height.js";
import { type Length, parseLength } from "./length.js";
import { blocks, type Crossing, type LineKind, type Obstacle } from "./obstacle.js";
import { cutOpenings } from "./openings.js";
import { advance, distance, type Point, turn, within } from "./point.js";
import { Segments } from "./segments.js";
import { cellKey, outerFaces } from "./solid.js";

export interface BoardPlan {
  readonly grid: GridKind;
  readonly cell: string;
  readonly ceiling?: string | undefined;
  readonly walls: readonly Obstacle[];
  readonly solid: readonly Point[];
  readonly clutter: readonly Point[];
  readonly ground?: readonly Ground[];
  readonly hasHeight?: boolean;
}

/** What stays the same when a door moves. */
interface Terrain {
  readonly grid: Grid;
  readonly cell: Length;
  readonly ceiling: Length | undefined;
  readonly segments: Segments;
  readonly solid: ReadonlySet<number>;
  readonly clutter: ReadonlySet<number>;
  readonly ground: readonly Ground[];
  readonly hasHeight: boolean;
  allShut?: SceneBoard;
}

type Twins = [left: Crossing | undefined, right: Crossing | undefined];

/** How each kind of line gets past an obstacle that has a top. */
const PASSES = {
  grenade: "isLobbedOver",
  blast: "clearsToHead",
  walking: "isWalkedOver",
  rolling: "isRolledOver",
} as const;

const STOP_SHORT = 0.01;
const NUDGE = 1e-4;

export class SceneBoard implements Board {
  readonly grid: Grid;
  readonly cell: Length;
  readonly ceiling: Length | undefined;
  readonly ground: readonly Ground[];
  readonly hasHeight: boolean;

  private constructor(
    private readonly terrain: Terrain,
    /** The scene's walls, each whole and in its place in the list. */
    readonly walls: readonly Obstacle[],
    readonly obstacles: readonly Obstacle[],
    private readonly vantage: Vantage = {},
  ) {
    this.grid = terrain.grid;
    this.cell = terrain.cell;
    this.ceiling = terrain.ceiling;
    this.ground = terrain.ground;
    this.hasHeight = terrain.hasHeight;
  }

  static from(plan: BoardPlan): SceneBoard {
    const grid = gridOf(plan.grid);
    const keys = (cells: readonly Point[]): Set<number> =>
      new Set(cells.map((at) => cellKey(grid, at)));
    const solid = keys(plan.solid);
    const { ground = [], hasHeight = false } = plan;
    const obstacles = cutOpenings(plan.walls).concat(
      outerFaces(grid, plan.solid, solid),
      edgesOf(ground),
    );
    const terrain: Terrain = {
      grid,
      cell: parseLength(plan.cell),
      ceiling: plan.ceiling === undefined ? undefined : parseLength(plan.ceiling),
      segments: new Segments(obstacles),
      solid,
      clutter: keys(plan.clutter),
      ground,
      hasHeight,
    };
    return new SceneBoard(terrain, plan.walls, obstacles);
  }

  /** The same board with each obstacle changed in anything but its place. */
  with(change: (obstacle: Obstacle) => Obstacle): SceneBoard {
    return new SceneBoard(
      this.terrain,
      this.walls.map(change),
      this.obstacles.map(change),
      this.vantage,
    );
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

  /** The same board, knowing more of where its lines start and end. */
  seenFrom(vantage: Vantage): SceneBoard {
    if (!this.hasHeight) return this;
    return new SceneBoard(this.terrain, this.walls, this.obstacles, {
      ...this.vantage,
      ...vantage,
    });
  }

  toward(figure: Body): SceneBoard {
    return this.seenFrom({ figure });
  }

  thrownBy(thrower: Body & { readonly at: Point }, target?: Body): SceneBoard {
    return this.seenFrom({ thrower, target });
  }

  elevationAt(point: Point): number {
    return elevationAt(this.ground, point);
  }

  cells(length: string): number {
    return parseLength(length).feet / this.cell.feet;
  }

  /** A number of cells in the scene's own unit: "20 yd". */
  describe(cells: number): string {
    return `${formatNumber(cells * this.cell.amount)} ${this.cell.unit}`;
  }

  /** Those who count yards along the ground still give heights in feet. */
  describeHeight(cells: number): string {
    return this.cell.unit === "m"
      ? this.describe(cells)
      : `${formatNumber(cells * this.cell.feet)} ft`;
  }

  /** "an 8 ft wall", "the edge of the roof". Undefined for an obstacle with no top. */
  nameOfTop({ edge, height, kind }: Obstacle): string | undefined {
    if (edge)
      return `the edge of ${edge.of === undefined ? "the higher ground" : `the ${edge.of}`}`;
    if (height === undefined) return undefined;
    const length = this.describeHeight(height);
    return `${/^(8|1[18]\b)/.test(length) ? "an" : "a"} ${length} ${kind}`;
  }

  isClear(kind: LineKind, from: Point, to: Point): boolean {
    return this.clearFor(kind, from, to) === Infinity;
  }

  clearFor(kind: LineKind, from: Point, to: Point): number {
    const [left, right] = this.twinsBlocked(kind, from, to);
    return Math.max(left?.along ?? Infinity, right?.along ?? Infinity, 0);
  }

  /** What stops a line, if anything does. */
  blocker(kind: LineKind, from: Point, to: Point): Obstacle | undefined {
    return bothOf(this.twinsBlocked(kind, from, to));
  }

  meets(from: Point, to: Point, test: (obstacle: Obstacle) => boolean): boolean {
    return bothOf(this.firstMet(from, to, test)) !== undefined;
  }

  /** Everything that a line meets in plan, open or not. */
  met(from: Point, to: Point): Crossing[] {
    const all: Crossing[] = [];
    this.terrain.segments.cross(from, to, (index, along) => {
      all.push({ obstacle: this.obstacles[index] as Obstacle, along });
    });
    return all;
  }

  lob(from: Point, to: Point): Lob | undefined {
    if (!this.hasHeight) return undefined;
    const { thrower, target } = this.vantage;
    const grenade = { at: from, elevation: thrower?.elevation ?? this.elevationAt(from) };
    const side = new Profile(this, { thrower, target, grenade, figure: target }, from, to);
    const inTheWay = (test: "isSeenOver" | "clearsToFeet"): string | undefined => {
      const twins = this.firstMet(
        from,
        to,
        (one, along) => blocks(one, "blast") && !side[test](one, along),
      );
      const [left, right] = twins.map((twin) => twin && this.nameOfTop(twin.obstacle));
      return bothOf(twins) && (left ?? right);
    };
    const hiding = inTheWay("isSeenOver");
    const over = hiding ?? inTheWay("clearsToFeet");
    return over === undefined ? undefined : { over, unseen: hiding !== undefined };
  }

  slide(kind: LineKind, from: Point, heading: Point, length: number): Point {
    const end = advance(from, heading, length);
    const twins = this.twinsBlocked(kind, from, end);
    const [left = Infinity, right = Infinity] = twins.map((twin) => twin?.along);
    // Nothing comes to rest on top of a wall or an edge that it could have passed over.
    const side = this.profileOf(from, end);
    const isOnTop =
      side &&
      this.touching(end).some((one) => this.nameOfTop(one) && side[PASSES[kind]](one, length));
    const blocked = Math.min(Math.max(left, right), isOnTop ? length : Infinity);
    const travelled = blocked === Infinity ? length : Math.max(0, blocked - STOP_SHORT);
    const rest = advance(from, heading, travelled);
    if (travelled === 0 || this.obstacleAt(rest) === undefined) return rest;
    // It ran along a wall and would lie on neither side of it, so it is moved to the side that was
    // clear.
    return advance(rest, turn(heading, left >= right ? -90 : 90), NUDGE);
  }

  crossings(from: Point, to: Point): [Crossing[], Crossing[]] {
    const twins: [Crossing[], Crossing[]] = [[], []];
    if (this.obstacles.length === 0) return twins;
    const side = this.profileOf(from, to);
    this.terrain.segments.cross(from, to, (index, along, left, right) => {
      let obstacle = this.obstacles[index] as Obstacle;
      if (obstacle.open) return;
      if (side && obstacle.kind !== "window") {
        const isLow = obstacle.kind === "low" || side.clearsToHead(obstacle, along);
        if (isLow && side.clearsToFeet(obstacle, along)) return;
        if (isLow) obstacle = { ...obstacle, kind: "low" };
      }
      if (left) twins[0].push({ obstacle, along });
      if (right) twins[1].push({ obstacle, along });
    });
    for (const twin of twins) if (twin.length > 1) twin.sort((a, b) => a.along - b.along);
    return twins;
  }

  obstacleAt(point: Point): Obstacle["kind"] | undefined {
    const { solid } = this.terrain;
    if (solid.size > 0 && solid.has(cellKey(this.grid, point))) return "solid";
    return this.touching(point).find((obstacle) => !obstacle.edge)?.kind;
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

  /** The edges, and whatever would stop a grenade, that a point lies on. */
  private touching(point: Point): Obstacle[] {
    return this.terrain.segments
      .touching(point)
      .map((index) => this.obstacles[index] as Obstacle)
      .filter((obstacle) => blocks(obstacle, "grenade"));
  }

  private profileOf(from: Point, to: Point): Profile | undefined {
    return this.hasHeight ? new Profile(this, this.vantage, from, to) : undefined;
  }

  private twinsBlocked(kind: LineKind, from: Point, to: Point): Twins {
    const side = this.profileOf(from, to);
    return this.firstMet(from, to, (obstacle, along) => {
      // What starts on top of a low wall, or on the sill of an open window, may leave on either side.
      if (!blocks(obstacle, kind) || (within(along, 0) && !blocks(obstacle, "grenade")))
        return false;
      if (kind === "walking" && obstacle.edge && side?.isCliff(along)) return "both";
      return !side?.[PASSES[kind]](obstacle, along);
    });
  }

  /** The first obstacle to stop each twin. One that stops `both` need only be met by either. */
  private firstMet(
    from: Point,
    to: Point,
    stops: (obstacle: Obstacle, along: number) => boolean | "both",
  ): Twins {
    const first: Twins = [undefined, undefined];
    this.terrain.segments.cross(from, to, (index, along, left, right) => {
      const obstacle = this.obstacles[index] as Obstacle;
      const stop = stops(obstacle, along);
      if (!stop) return;
      if ((left || stop === "both") && along < (first[0]?.along ?? Infinity))
        first[0] = { obstacle, along };
      if ((right || stop === "both") && along < (first[1]?.along ?? Infinity))
        first[1] = { obstacle, along };
    });
    return first;
  }
}

/** The line rule: a line is stopped where the second of its twins is. */
function bothOf([left, right]: Twins): Obstacle | undefined {
  return left && right && (left.along > right.along ? left : right).obstacle;
}
