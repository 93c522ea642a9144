import { badInput, type Path, quote } from "../errors.js";
import { standingAt } from "../geometry/corners.js";
import { type Grid, gridOf } from "../geometry/grid.js";
import { parseLength } from "../geometry/length.js";
import type { Obstacle } from "../geometry/obstacle.js";
import { distance, kept, type Point } from "../geometry/point.js";
import { SceneBoard } from "../geometry/scene-board.js";
import type { Posture } from "../ruleset/figure.js";
import { elevationOf, footingOf, groundFrom, hasHeight, heightFrom } from "./heights.js";
import { readMap } from "./map.js";
import type {
  FilledAction,
  FilledFigure,
  FilledScene,
  FilledState,
  FilledThrow,
  WrittenPoint,
} from "./schema.js";

export interface LaidFigure extends Omit<FilledFigure, "at" | "team" | "elevation"> {
  readonly at: Point;
  /** Of its feet, in cells. Absent in a scene with no height. */
  readonly elevation?: number | undefined;
  readonly flying?: true | undefined;
  readonly team: string;
  readonly path: Path;
}

export interface LaidThrow extends Omit<FilledThrow, "at"> {
  readonly at: string | Point;
}

export type LaidAction = { readonly path: Path } & (
  | { readonly type: "throw"; readonly throw: LaidThrow }
  | { readonly type: "wait"; readonly rounds: number }
  | {
      readonly type: "move";
      readonly who: string;
      readonly to: Point | undefined;
      /** In cells, if it is given. */
      readonly elevation: number | undefined;
      readonly posture: Posture | undefined;
    }
  | { readonly type: "door"; readonly id: string; readonly open: boolean }
  | { readonly type: "reload" | "remove"; readonly who: string }
  | { readonly type: "add"; readonly figure: LaidFigure }
  | { readonly type: "set"; readonly who: string; readonly state: FilledState }
);

/** A scene with its map drawn out and every point Cartesian, under no ruleset in particular. */
export interface Layout {
  readonly board: SceneBoard;
  readonly figures: readonly LaidFigure[];
  readonly solid: readonly Point[];
  readonly clutter: readonly Point[];
  /** The map's `*`. */
  readonly aim: Point | undefined;
  readonly actions: readonly LaidAction[];
}

export function layOut(scene: FilledScene): Layout {
  if (parseLength(scene.cell).feet < 0.001)
    throw badInput("bad-value", "must be longer than nothing", ["cell"]);
  const grid = gridOf(scene.grid);
  const map = readMap(scene.map ?? "", grid);
  const cellsOf = (key: "solid" | "clutter"): Point[] =>
    scene[key].map((cell, i) => cellFrom(cell, grid, [key, i])).concat(map[key]);
  const [solid, clutter] = [cellsOf("solid"), cellsOf("clutter")];

  const walls = scene.walls.map((wall, i): Obstacle => {
    if (wall.open && wall.kind !== "door" && wall.kind !== "window") {
      throw badInput("bad-value", "is for doors and windows only; add kind: door or kind: window", [
        "walls",
        i,
        "open",
      ]);
    }
    const { id, kind, open, damage, broken } = wall;
    return {
      id,
      kind,
      from: pointFrom(wall.from, grid, ["walls", i, "from"]),
      to: pointFrom(wall.to, grid, ["walls", i, "to"]),
      open: open || broken === true,
      wall: i,
      ...(wall.height !== undefined && { height: heightFrom(scene, i) }),
      ...(damage && { damage }),
      ...(broken && { broken }),
    };
  });
  const { cell, ceiling } = scene;
  const ground = groundFrom(scene, (point, path) => pointFrom(point, grid, path));
  const board = SceneBoard.from({
    grid: scene.grid,
    cell,
    ceiling,
    walls,
    solid,
    clutter,
    ground,
    hasHeight: hasHeight(scene),
  });

  const listed = new Set(scene.figures.map((figure) => figure.id));
  const unlisted = [...map.letters].filter(([letter]) => !listed.has(letter));
  const figures = [
    ...scene.figures.map((figure, i) =>
      figureFrom(figure, board, ["figures", i], map.letters.get(figure.id)),
    ),
    ...unlisted.map(([id, at]) => figureFrom({ id, ...DEFAULT_FIGURE }, board, ["map"], at)),
  ];

  if (scene.throw && scene.actions) {
    throw badInput("bad-value", "cannot stand beside actions; make it the first of them", [
      "throw",
    ]);
  }
  const actions = scene.throw
    ? [actionFrom({ throw: scene.throw }, board, [], map.aim)]
    : (scene.actions ?? []).map((action, i) => actionFrom(action, board, ["actions", i], map.aim));
  return { board, figures, solid, clutter, aim: map.aim, actions };
}

const DEFAULT_FIGURE = {
  skill: "average",
  armor: "none",
  posture: "standing",
  reacts: true,
} as const;

function pointFrom(point: WrittenPoint, grid: Grid, path: Path): Point {
  if (Array.isArray(point)) return kept(point);
  if (!grid.isHex)
    throw badInput(
      "bad-value",
      "is a hex, but the grid is not; set grid: hex-flat or hex-pointy",
      path,
    );
  if (!point.hex.every(Number.isInteger))
    throw badInput("bad-value", "must be a whole column and row", path);
  return grid.centreOf(...point.hex);
}

/** A hex's centre is reported to 6 decimals, and that point must mean the centre when it is given back. */
function spotFrom(written: WrittenPoint, grid: Grid, path: Path): Point {
  const point = pointFrom(written, grid, path);
  const centre = grid.cellAt(point);
  return grid.isHex && distance(point, centre) < 1e-6 ? centre : point;
}

function cellFrom(cell: WrittenPoint, grid: Grid, path: Path): Point {
  const point = pointFrom(cell, grid, path);
  if (grid.isHex || point.every(Number.isInteger)) return grid.cellAt(point);
  throw badInput("bad-value", "must be the centre of a cell, which is two whole numbers", path);
}

function figureFrom(
  figure: FilledFigure,
  board: SceneBoard,
  path: Path,
  drawnAt?: Point,
): LaidFigure {
  const at = figure.at ? spotFrom(figure.at, board.grid, [...path, "at"]) : drawnAt;
  if (at === undefined) {
    throw badInput(
      "bad-value",
      `has no place; give ${quote(figure.id)} an at: [x, y], or its letter on the map`,
      path,
    );
  }
  const size = figure.size === 1 ? undefined : figure.size;
  const { elevation, ...rest } = figure;
  const stands = standingAt(board, size, at);
  const footing = footingOf(board, stands, elevationOf(elevation, board, stands, path));
  return { ...rest, at: stands, ...footing, size, team: figure.team ?? figure.id, path };
}

function actionFrom(
  action: FilledAction,
  board: SceneBoard,
  parent: Path,
  drawnAim: Point | undefined,
): LaidAction {
  const { grid } = board;
  const keys = Object.keys(action);
  if (keys.length !== 1) {
    const cause = keys.length === 0 ? "is empty" : `has both ${keys.join(" and ")}`;
    throw badInput(
      "bad-value",
      `${cause}; each action is one entry of the list, with one key`,
      parent,
    );
  }
  const path = [...parent, ...keys];
  if (action.throw) {
    const { at = drawnAim } = action.throw;
    if (at === undefined)
      throw badInput("bad-value", "has no aim point; give it an at, or put * on the map", path);
    if (action.throw.fuse !== undefined && !action.throw.placed) {
      const cause =
        "is for a placed grenade; a thrown one has its card's fuse. Add placed: true, or remove it";
      throw badInput("bad-value", cause, [...path, "fuse"]);
    }
    const aim = typeof at === "string" ? at : spotFrom(at as WrittenPoint, grid, [...path, "at"]);
    return { type: "throw", path, throw: { ...action.throw, at: aim } };
  }
  if (action.move) {
    const { who, posture } = action.move;
    const to = action.move.to && spotFrom(action.move.to, grid, [...path, "to"]);
    const elevation = elevationOf(action.move.elevation, board, to, path);
    if (!to && !posture && elevation === undefined)
      throw badInput("bad-value", "needs a to, a posture or an elevation", path);
    return { type: "move", path, who, to, elevation, posture };
  }
  if (action.door) return { type: "door", path, ...action.door };
  if (action.add) return { type: "add", path, figure: figureFrom(action.add, board, path) };
  if (action.set) return { type: "set", path, ...action.set };
  if (action.reload !== undefined) return { type: "reload", path, who: action.reload };
  if (action.remove !== undefined) return { type: "remove", path, who: action.remove };
  return { type: "wait", path, rounds: action.wait ?? 0 };
}
