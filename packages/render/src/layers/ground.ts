import {
  advance,
  direction,
  distance,
  type Grid,
  type Ground,
  type Obstacle,
  type Point,
  turn,
} from "@lobber/core";
import type { Layout, SceneBoard } from "@lobber/core/geometry";
import { describeGround, type Look, lookOf } from "../happened.js";
import { group, type Shape, shape } from "../shape.js";
import { text } from "../text.js";
import type { Box } from "./box.js";
import { around, at, type Pen, sized, through } from "./pen.js";

/** Below this many pixels to a cell, grid lines are only noise. */
const SMALLEST_CELL = 9;

export function gridLayer(pen: Pen, grid: Grid, view: Box): Shape {
  if (grid.kind === "none" || pen.scale < SMALLEST_CELL) return group();
  const lines = grid.isHex ? hexLines(grid, view) : squareLines(view);
  const d = lines.map((line) => through(pen, line)).join("");
  return shape("path", { class: "grid", d, fill: "none", stroke: pen.palette.grid });
}

function wholeNumbers(from: number, length: number): number[] {
  return Array.from({ length: Math.ceil(length) + 3 }, (_, i) => Math.floor(from) - 1 + i);
}

function squareLines({ x, y, width, height }: Box): Point[][] {
  return [
    ...wholeNumbers(x, width).map((column): Point[] => [
      [column + 0.5, y],
      [column + 0.5, y + height],
    ]),
    ...wholeNumbers(y, height).map((row): Point[] => [
      [x, row + 0.5],
      [x + width, row + 0.5],
    ]),
  ];
}

/** Each hex draws three of its sides, and its neighbours the rest. */
function hexLines(grid: Grid, { x, y, width, height }: Box): Point[][] {
  const [across, down] = [grid.centreOf(2, 0)[0] / 2, grid.centreOf(0, 2)[1] / 2];
  return wholeNumbers(y / down, height / down).flatMap((row) =>
    wholeNumbers(x / across, width / across).map((column) =>
      grid.corners(grid.centreOf(column, row)).slice(0, 4),
    ),
  );
}

/** Cells and walls. Each kind is one path, so thousands of walls cost little. */
export function terrainLayer(
  pen: Pen,
  { board, solid, clutter }: Pick<Layout, "board" | "solid" | "clutter">,
): Shape {
  const { palette } = pen;
  const width = sized(pen, 0.11, 1.2, 6);
  const looks = new Map<Look, Obstacle[]>();
  for (const obstacle of board.obstacles) {
    const look = lookOf(obstacle);
    if (!looks.has(look)) looks.set(look, []);
    looks.get(look)?.push(obstacle);
  }
  const ofKind = (look: Look): Obstacle[] => looks.get(look) ?? [];
  const lines = (obstacles: Obstacle[]): string =>
    obstacles.map(({ from, to }) => through(pen, [from, to])).join("");
  const stroke = (
    name: string,
    d: string,
    colour: string,
    times: number,
    more = {},
  ): Shape | false =>
    d !== "" &&
    shape("path", { class: name, d, stroke: colour, "stroke-width": width * times, ...more });
  const flat = { "stroke-linecap": "butt" };
  const [low, windows, doors] = [
    lines(ofKind("low")),
    lines(ofKind("window")),
    lines(ofKind("door")),
  ];
  const open = ofKind("open door");
  const [sashes, broken] = [ofKind("open window"), ofKind("broken")];
  const paths = (all: Point[][]): string => all.map((line) => through(pen, line)).join("");
  const cells = solid.map((cell) => around(pen, board.grid.corners(cell))).join("");
  const crates = clutter.flatMap(cratesAt).map((crate) => around(pen, crate));

  return shape(
    "g",
    { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" },
    ...board.ground.map((ground) => groundShape(pen, ground, board)),
    stroke("edge", lines(ofKind("edge")), palette.faint, 0.4),
    stroke("clutter", crates.join(""), palette.low, 0.3, {
      fill: palette.low,
      "fill-opacity": 0.3,
    }),
    stroke("solid", cells, palette.solid, 0.1, { fill: palette.solid }),
    stroke("face", lines(ofKind("solid")), palette.wall, 0.35),
    stroke("low", low, palette.low, 2, { "stroke-dasharray": `${width * 1.2} ${width * 2.2}` }),
    stroke("window", windows, palette.window, 1.3, flat),
    stroke("pane", windows, palette.floor, 0.45, flat),
    stroke("wall", lines(ofKind("wall")), palette.wall, 1),
    stroke("door", doors, palette.door, 1.8, flat),
    stroke("doorway", lines(open), palette.door, 0.35, { "stroke-dasharray": `1 ${width}` }),
    stroke("leaf", paths(open.map(leafOf)), palette.door, 0.8),
    stroke("sill", lines(sashes), palette.window, 0.4, { "stroke-dasharray": `1 ${width}` }),
    stroke("frame", paths(sashes.flatMap(stubsOf)), palette.window, 1.3, flat),
    stroke("breach", lines(broken), palette.faint, 0.25, { "stroke-dasharray": `1 ${width}` }),
    stroke("rubble", paths(broken.flatMap(rubbleOf)), palette.bad, 0.45),
    ...heightLabels(pen, board),
  );
}

/** Raised ground is tinted warm, and sunken ground cool. A later rectangle hides what it covers. */
function groundShape(pen: Pen, { from, to, elevation }: Ground, board: SceneBoard): Shape {
  const { floor, low, window } = pen.palette;
  const d = around(pen, [from, [to[0], from[1]], to, [from[0], to[1]]]);
  const strength = Math.min(0.5, 0.14 + Math.abs(elevation * board.cell.feet) / 60);
  const isOverAnother = board.ground.some(
    (other) =>
      other.from !== from &&
      [0, 1].every(
        (i) => (other.from[i] ?? 0) < (to[i] ?? 0) && (other.to[i] ?? 0) > (from[i] ?? 0),
      ),
  );
  return group(
    isOverAnother && shape("path", { d, fill: floor, "fill-opacity": 0.7 }),
    elevation !== 0 &&
      shape("path", {
        class: "ground",
        d,
        fill: elevation > 0 ? low : window,
        "fill-opacity": strength,
      }),
  );
}

/** More labels than this would hide the map. */
const MOST_LABELS = 40;
/** Below this many pixels to a cell, there is room for heights but not for names. */
const NAMED_CELL = 24;

function heightLabels(pen: Pen, board: SceneBoard): Shape[] {
  const labels = [
    ...board.ground.map((ground) => ({
      at: [(ground.from[0] + ground.to[0]) / 2, ground.from[1]] as Point,
      words: describeGround(pen.scale < NAMED_CELL ? { ...ground, id: undefined } : ground, board),
      down: 9,
    })),
    ...board.walls.flatMap(({ from, to, height, broken }) =>
      height === undefined || broken
        ? []
        : {
            at: from[1] > to[1] ? from : to,
            words: `${board.describeHeight(height)} high`,
            down: 10,
          },
    ),
  ];
  if (pen.scale < SMALLEST_CELL || labels.length > MOST_LABELS) return [];
  const lettering = {
    size: sized(pen, 0.45, 9, 11),
    fill: pen.palette.ink,
    anchor: "middle",
    weight: 600,
  } as const;
  return labels.map(({ at: point, words, down }) =>
    at(pen, point, text(0, down, words, lettering)),
  );
}

function leafOf({ from, to }: Obstacle): Point[] {
  return [from, advance(from, turn(direction(from, to), -65), Math.min(distance(from, to), 1))];
}

/** What is left at each end of an open window. */
function stubsOf({ from, to }: Obstacle): Point[][] {
  const length = Math.min(0.16, distance(from, to) / 4);
  return [
    [from, advance(from, direction(from, to), length)],
    [to, advance(to, direction(to, from), length)],
  ];
}

const MOST_SHARDS = 200;

/** Short strokes that lean each way in turn, along where a wall stood. */
function rubbleOf({ from, to }: Obstacle): Point[][] {
  const [along, length] = [direction(from, to), distance(from, to)];
  const count = Math.min(MOST_SHARDS, Math.ceil(length * 4));
  return Array.from({ length: count }, (_, i) => {
    const middle = advance(from, along, ((i + 0.5) * length) / count);
    const lean = turn(along, i % 2 ? 60 : -60);
    return [advance(middle, lean, -0.09), advance(middle, lean, 0.09)];
  });
}

const CRATES = [
  { offset: [-0.14, -0.13], size: 0.24, angle: 38 },
  { offset: [0.21, 0.06], size: 0.16, angle: 62 },
  { offset: [-0.07, 0.24], size: 0.13, angle: 20 },
] as const;

function cratesAt(cell: Point): Point[][] {
  return CRATES.map(({ offset, size, angle }) =>
    [0, 90, 180, 270].map((corner) =>
      advance(advance(cell, offset, 1), turn([1, 0], angle + corner), size),
    ),
  );
}
