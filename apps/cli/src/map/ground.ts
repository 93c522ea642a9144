import { distance, formatPoint, type Obstacle, type Point } from "@lobber/core";
import { blocks, type Layout, SceneBoard } from "@lobber/core/geometry";
import {
  aloft,
  type DrawnFigure,
  describeGround,
  extentOf,
  type Look,
  lookOf,
} from "@lobber/render/happened";
import { Canvas, FLOOR, type Mark } from "./canvas.js";
import { type Box, boxAround, Frame } from "./frame.js";

const SOLID: Mark = { text: "#" };
const CLUTTER: Mark = { text: "~", means: "clutter" };
const FITTINGS: Readonly<Partial<Record<Look, Mark>>> = {
  door: { text: "+", means: "door" },
  "open door": { text: "'", means: "open door" },
  window: { text: "=", means: "window" },
  "open window": { text: '"', means: "open or smashed window" },
  low: { text: ":", means: "low wall" },
  broken: { text: "%", tone: "red", means: "broken" },
};
const RAISED: Mark = { text: "^", tone: "dim", means: "raised" };
const SUNKEN: Mark = { text: "v", tone: "dim", means: "sunken" };
const EDGES = {
  upright: { text: "¦", tone: "dim", means: "edge" },
  level: { text: "¨", tone: "dim" },
} as const;
const MOST_HEIGHTS = 8;
const MANY_OBSTACLES = 400;

type Placed = Pick<DrawnFigure, "at" | "size">;

/** A map's floor and obstacles, ready to have a throw or its odds drawn between them. */
export class Ground {
  readonly canvas: Canvas;
  /** The characters that stand for the floor. */
  private readonly dots: { column: number; row: number; point: Point }[] = [];

  /** `needed` points are all shown; `wanted` ones and the rest of the scene, if there is room. */
  constructor(
    private readonly layout: Layout,
    needed: readonly Point[],
    wanted: readonly Point[],
    mostRows: number,
  ) {
    const { board, figures } = layout;
    const core = boxAround(needed);
    const ends =
      board.obstacles.length > MANY_OBSTACLES
        ? cornersOf(boxAround(needed, 8))
        : board.obstacles.flatMap(({ from, to }) => [from, to]);
    const around = cornersOf(boxAround(needed, 1));
    // A wall is drawn along the foot of the row above it, so the box reaches a little into that
    // row.
    const all = boxAround([...around, ...wanted, ...ends, ...figures.flatMap(extentOf)], 1e-6);
    this.canvas = new Canvas(new Frame(board.grid, core, all, mostRows));
    const { frame } = this.canvas;
    for (let row = 0; row < frame.rows; row++)
      for (let column = -1; column <= frame.columns; column++) {
        const point = frame.pointAt(column, row);
        if (this.isDot(column, row, point)) this.dots.push({ column, row, point });
      }
  }

  /** Says how large the map's squares are. */
  get scale(): string {
    const { board } = this.layout;
    const { shrink, rowHeight } = this.canvas.frame;
    return shrink === 1 ? `1 cell = ${board.describe(1)}` : `1 row = ${board.describe(rowHeight)}`;
  }

  /** The key's notes of how high things are. */
  heightsOf(figures: readonly Pick<DrawnFigure, "id" | "at" | "elevation">[]): string[] {
    const { board } = this.layout;
    const all = [
      ...board.ground.map(
        (ground) => `${describeGround(ground, board)}, from ${formatPoint(ground.from)}`,
      ),
      ...board.walls.flatMap(({ kind, from, height }) =>
        height ? `${kind}, ${board.describeHeight(height)} high, from ${formatPoint(from)}` : [],
      ),
    ];
    const fliers = figures.flatMap((figure) =>
      aloft(figure, board) ? `${figure.id} flies ${aloft(figure, board)}` : [],
    );
    const more = all.length > MOST_HEIGHTS ? [`and ${all.length - MOST_HEIGHTS} more heights`] : [];
    return [...fliers, ...all.slice(0, MOST_HEIGHTS), ...more];
  }

  /** Tells which points in view have a blast line from `origin`, past the obstacles of `then`. */
  sightFrom(origin: Point, then: SceneBoard): (point: Point) => boolean {
    if (then.hasHeight) return (point) => then.isClear("blast", origin, point);
    const walls = this.inView(then).filter((wall) => blocks(wall, "blast"));
    const board = SceneBoard.from({
      grid: "none",
      cell: "1 ft",
      walls: joined(walls),
      solid: [],
      clutter: [],
    });
    return (point) => board.isClear("blast", origin, point);
  }

  /** Fills the floor. `shade` is asked once for each cell, or each dot of a shrunken map. */
  drawFloor(shade: (point: Point) => Mark | undefined, style: "dotted" | "filled"): void {
    for (const { column, row, point } of this.dots) {
      const mark = shade(point);
      const level = this.layout.board.elevationAt(point);
      if (mark && style === "filled") this.fill(column, row, mark);
      else
        this.canvas.put(column, row, mark ?? (level === 0 ? FLOOR : level > 0 ? RAISED : SUNKEN));
    }
  }

  /** A key that is the same for all the points nearest to one dot of the floor. */
  placeOf(point: Point): string {
    const { frame } = this.canvas;
    if (frame.shrink === 1) return this.layout.board.grid.cellAt(point).join();
    const [column, row] = frame.project(point);
    return [Math.round((column + (frame.isEven(0) ? 0 : 1)) / 2), Math.round(row)].join();
  }

  drawObstacles(): void {
    const { canvas, layout } = this;
    for (const cell of layout.clutter) canvas.dot(cell, CLUTTER);
    for (const cell of layout.solid) {
      const place = canvas.frame.project(cell);
      this.fill(Math.round(place[0]), Math.round(place[1]), SOLID);
    }
    // A door or window may be one character long, so it is drawn after the walls that end at it.
    const walls = this.inView(layout.board).filter((wall) => lookOf(wall) !== "solid");
    for (const edge of walls)
      if (edge.edge) this.drawWall(edge, edge.from[0] === edge.to[0] ? EDGES.upright : EDGES.level);
    for (const wall of walls) if (lookOf(wall) === "wall") this.drawWall(wall, undefined);
    for (const wall of walls) {
      const fitting = FITTINGS[lookOf(wall)];
      if (fitting) this.drawWall(wall, fitting);
    }
  }

  /** A large figure has its mark in each cell that it covers, and anything else may stand on those. */
  drawFigures<F extends Placed>(figures: readonly F[], markOf: (figure: F) => Mark): void {
    const small = figures.filter((figure) => !this.drawBody(figure, markOf(figure)));
    for (const figure of small) this.canvas.pin(figure.at, markOf(figure));
  }

  /** False if it is too small to need more than one mark. */
  private drawBody({ at, size = 1 }: Placed, mark: Mark): boolean {
    if (size === 1) return false;
    const { canvas } = this;
    const reach = (point: Point): number =>
      this.layout.board.grid.isHex
        ? distance(at, point)
        : Math.max(Math.abs(point[0] - at[0]), Math.abs(point[1] - at[1]));
    const body = this.dots.filter(({ point }) => reach(point) < size / 2 + 1e-6);
    if (body.length < 3) return false;
    for (const { column, row } of body) canvas.put(column, row, mark);
    return true;
  }

  private inView({ obstacles }: SceneBoard): Obstacle[] {
    const { left, top, right, bottom } = this.canvas.frame.box;
    return obstacles.filter(
      ({ from, to }) =>
        !(from[0] < left && to[0] < left) &&
        !(from[0] > right && to[0] > right) &&
        !(from[1] < top && to[1] < top) &&
        !(from[1] > bottom && to[1] > bottom),
    );
  }

  /** Covers the characters of the cell whose centre is here. */
  private fill(column: number, row: number, mark: Mark): void {
    const { canvas } = this;
    if (this.layout.board.grid.kind === "hex-flat" && canvas.frame.shrink === 1)
      for (let i = 0; i < 8; i++) canvas.put(column + (i % 4) - 1, row + (i >> 2), mark);
    else for (let i = 0; i < 2; i++) canvas.put(column + i, row, mark);
  }

  private drawWall({ from, to }: Obstacle, fitting: Mark | undefined): void {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const isLevel = Math.abs(dy) < Math.abs(dx) / 2;
    const slant = Math.abs(dx) < Math.abs(dy) / 2 ? "|" : dx * dy > 0 ? "\\" : "/";
    this.canvas.trace(from, to, (column, row) => {
      // A wall between two rows runs along the foot of the upper one.
      const upper = Math.round(row - 1e-6);
      const text = isLevel ? (row - upper > 0.25 ? "_" : "-") : slant;
      this.canvas.put(Math.round(column), upper, fitting ?? { text });
    });
  }

  private isDot(column: number, row: number, point: Point): boolean {
    const { frame } = this.canvas;
    const { grid } = this.layout.board;
    if (!grid.isHex || frame.shrink > 1) return frame.isEven(column);
    const [x, y] = frame.project(grid.cellAt(point));
    return Math.round(x) === column && Math.round(y) === row;
  }
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    [left, top],
    [right, bottom],
  ];
}

/** The faces of a row of solid cells as one wall, which makes the many lines of a map cheap to test. */
function joined(walls: readonly Obstacle[]): Obstacle[] {
  const runs = new Map<string, Obstacle>();
  const others: Obstacle[] = [];
  for (const wall of walls) {
    const { from, to } = wall;
    const heading = `${to[0] - from[0]},${to[1] - from[1]}`;
    if (wall.kind !== "solid") others.push(wall);
    else {
      // Cells come in reading order, so a face meets the run before it at its upper or left end.
      const isForward = from[0] + from[1] < to[0] + to[1];
      const key = `${heading} ${isForward ? from : to}`;
      const run = runs.get(key) ?? wall;
      runs.delete(key);
      runs.set(
        `${heading} ${isForward ? to : from}`,
        isForward ? { ...run, to } : { ...run, from },
      );
    }
  }
  return [...others, ...runs.values()];
}
