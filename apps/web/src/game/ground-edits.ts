import type { Grid, Point, Scene, SceneAction, SceneGround, SceneWall } from "@lobber/core";
import { badInput, checkScene, listLetters } from "@lobber/core/files";
import { columnAndRow, gridOf, type Layout } from "@lobber/core/geometry";
import { sameValue } from "@lobber/core/json";
import { actionsOf, withActions, withoutActions } from "./order.js";
import { cellKey, pair, pointOf } from "./places.js";

export const layoutOf = (scene: Scene): Layout => checkScene(withoutActions(scene)).layout;

/** The same scene with its `map` turned into lists, which can be changed one entry at a time. */
export function drawnOut(scene: Scene): Scene {
  if (scene.map === undefined) return scene;
  const { aim, figures: laid, solid, clutter } = layoutOf(scene);
  const { map: _, figures = [], ...rest } = listLetters(scene);
  const aimed = (action: SceneAction): SceneAction =>
    action.throw && action.throw.at === undefined && aim
      ? { throw: { ...action.throw, at: pair(aim) } }
      : action;
  const listed = {
    ...rest,
    figures: figures.map((one, i) => ({ ...one, at: one.at ?? pair(laid[i]?.at as Point) })),
    solid: solid.map(pair),
    clutter: clutter.map(pair),
  };
  return withActions(listed, actionsOf(scene).map(aimed));
}

/** A wall or a rectangle is known by its ends and kind, since its place in the list moves as others go. */
export type WallKey = Pick<SceneWall, "from" | "to" | "kind">;

export const keyOf = ({ from, to, kind }: WallKey): WallKey => ({ from, to, kind });

/** Changes a wall, or removes it if `edit` gives none. Actions that open it follow. */
export function withWall(
  scene: Scene,
  key: WallKey,
  edit: (wall: SceneWall) => SceneWall | undefined,
): Scene {
  const { walls = [] } = scene;
  const index = walls.findLastIndex((wall) => sameValue(keyOf(wall), key));
  const old = walls[index];
  if (old === undefined) throw badInput("unknown-id", "that wall is no longer there");
  const wall = edit(old);
  const id = wall && canOpen(wall) ? wall.id : undefined;
  const followed = (action: SceneAction): SceneAction[] => {
    if (action.door === undefined || action.door.id !== old.id) return [action];
    return id === undefined ? [] : [{ door: { ...action.door, id } }];
  };
  return withActions(
    { ...scene, walls: walls.toSpliced(index, 1, ...(wall ? [wall] : [])) },
    actionsOf(scene).flatMap(followed),
  );
}

/** Changes a rectangle of ground, or removes it if `edit` gives none. */
export function withGround(
  scene: Scene,
  key: WallKey,
  edit: (patch: SceneGround) => SceneGround | undefined,
): Scene {
  const { ground = [] } = scene;
  const old = ground.findLast((patch) => sameValue(keyOf(patch), key));
  if (old === undefined) throw badInput("unknown-id", "that ground is no longer there");
  return {
    ...scene,
    ground: ground.flatMap((patch) => (patch === old ? (edit(old) ?? []) : patch)),
  };
}

export const canHaveTop = ({ kind = "wall" }: WallKey): boolean =>
  kind === "wall" || kind === "door";

export const canOpen = ({ kind }: { kind?: string | undefined }): boolean =>
  kind === "door" || kind === "window";

/** Makes these cells solid, clutter or bare floor. */
export function withCells(
  given: Scene,
  cells: readonly Point[],
  kind: "solid" | "clutter" | "floor",
): Scene {
  const scene = drawnOut(given);
  const layout = layoutOf(scene);
  const { grid } = layout.board;
  const painted = new Map(cells.map((cell) => [cellKey(grid, cell), grid.cellAt(cell)]));
  const listOf = (name: "solid" | "clutter"): Scene["solid"] =>
    layout[name]
      .filter((cell) => !painted.has(cellKey(grid, cell)))
      .concat(name === kind ? [...painted.values()] : [])
      .map(pair);
  return { ...scene, solid: listOf("solid"), clutter: listOf("clutter") };
}

/**
 * Cells keep their column and row, so that rooms made of them stay shut, and all that stands in
 * them goes with them. A scene with drawn walls, or with no cells, keeps every position instead.
 */
export function withGrid(given: Scene, kind: Grid["kind"]): Scene {
  const scene = drawnOut(given);
  const { board, solid, clutter } = layoutOf(scene);
  const grid = gridOf(kind);
  const { walls = [], state } = scene;
  const shifts = walls.length === 0 && solid.length > 0 && (grid.isHex || board.grid.isHex);
  const moved = (written: SceneWall["from"]): [number, number] => {
    const point = pointOf(board.grid, written);
    return pair(shifts ? grid.centreOf(...columnAndRow(board.grid, point)) : point);
  };
  const cells = (list: readonly Point[]): Scene["solid"] =>
    list.map((cell) => pair(grid.cellAt(moved(pair(cell)))));
  const placed = <V extends { at?: string | SceneWall["from"] | undefined }>(one: V): V =>
    typeof one.at === "object" ? { ...one, at: moved(one.at) } : one;
  const spanning = <V extends WallKey>(one: V): V => ({
    ...one,
    from: moved(one.from),
    to: moved(one.to),
  });
  const followed = (action: SceneAction): SceneAction => {
    if (action.throw) return { throw: placed(action.throw) };
    if (action.add) return { add: placed(action.add) };
    return action.move?.to ? { move: { ...action.move, to: moved(action.move.to) } } : action;
  };
  const changed: Scene = {
    ...scene,
    grid: kind,
    solid: cells(solid),
    clutter: cells(clutter),
    figures: scene.figures?.map(placed),
    walls: walls.map(spanning),
    ...(scene.ground && { ground: scene.ground.map(spanning) }),
    ...(state && {
      state: { ...state, live: state.live?.map(placed), clouds: state.clouds?.map(placed) },
    }),
  };
  return withActions(changed, actionsOf(scene).map(followed));
}
