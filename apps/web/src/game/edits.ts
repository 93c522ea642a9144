import type { Grid, Point, Scene, SceneFigure, SceneThrow, SceneWall } from "@lobber/core";
import { checkScene, gridOf, listLetters } from "@lobber/core/internal";
import { orderOf, withOrder } from "./order.js";
import { cellKey, columnAndRow, pair } from "./places.js";

/** The same scene with its `map` turned into lists, which can be changed one entry at a time. */
function drawnOut(scene: Scene): Scene {
  if (scene.map === undefined) return scene;
  const { layout } = checkScene(scene);
  const { map: _, figures = [], ...rest } = listLetters(scene);
  const aimed = (order: SceneThrow): SceneThrow =>
    order.at === undefined && layout.aim ? { ...order, at: pair(layout.aim) } : order;
  return {
    ...rest,
    figures: figures.map((figure, i) => ({
      ...figure,
      at: figure.at ?? pair(layout.figures[i]?.at as Point),
    })),
    solid: layout.solid.map(pair),
    clutter: layout.clutter.map(pair),
    ...(rest.throw && { throw: aimed(rest.throw) }),
    ...(rest.actions && {
      actions: rest.actions.map((action) =>
        action.throw ? { throw: aimed(action.throw) } : action,
      ),
    }),
  };
}

export function withFigure(
  given: Scene,
  id: string,
  edit: (figure: SceneFigure) => SceneFigure,
): Scene {
  const scene = drawnOut(given);
  const { figures = [] } = scene;
  const index = figures.findIndex((figure) => figure.id === id);
  const edited = edit(figures[index] as SceneFigure);
  const changed = { ...scene, figures: figures.with(index, edited) };
  const order = orderOf(scene);
  if (order === undefined || edited.id === id) return changed;
  const renamed = {
    ...(order.by === id && { by: edited.id }),
    ...(order.at === id && { at: edited.id }),
  };
  return withOrder(changed, { ...order, ...renamed });
}

export function withNewFigure(scene: Scene, figure: SceneFigure): Scene {
  return { ...scene, figures: [...(scene.figures ?? []), figure] };
}

export function withoutFigure(given: Scene, id: string): Scene {
  const scene = drawnOut(given);
  return { ...scene, figures: scene.figures?.filter((figure) => figure.id !== id) };
}

/** A, B... Z, then A2. */
export function freeId(taken: readonly { readonly id: string }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  for (let n = 0; ; n++) {
    const id = String.fromCharCode(65 + (n % 26)) + (n < 26 ? "" : Math.floor(n / 26) + 1);
    if (!ids.has(id)) return id;
  }
}

/** Replaces a wall, adds one if the index is past the last, or with no wall, removes it. */
export function withWall(scene: Scene, index: number, wall: SceneWall | undefined): Scene {
  return { ...scene, walls: (scene.walls ?? []).toSpliced(index, 1, ...(wall ? [wall] : [])) };
}

/** Makes these cells solid, clutter or bare floor. */
export function withCells(
  given: Scene,
  cells: readonly Point[],
  kind: "solid" | "clutter" | "floor",
): Scene {
  const scene = drawnOut(given);
  const { layout } = checkScene(scene);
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
 * Cells keep their column and row, so that rooms made of them stay shut, and figures go with them.
 * A scene with drawn walls, or with no cells, keeps every position instead.
 */
export function withGrid(given: Scene, kind: Grid["kind"]): Scene {
  const scene = drawnOut(given);
  const { board, figures, solid, clutter, actions } = checkScene(scene).layout;
  const grid = gridOf(kind);
  const { walls = [] } = scene;
  const shifts = walls.length === 0 && solid.length > 0 && (grid.isHex || board.grid.isHex);
  const moved = (point: Point): Point =>
    shifts ? grid.centreOf(...columnAndRow(board.grid, point)) : point;
  const cells = (list: readonly Point[]): Scene["solid"] =>
    list.map((cell) => pair(grid.cellAt(moved(cell))));
  const changed: Scene = {
    ...scene,
    grid: kind,
    solid: cells(solid),
    clutter: cells(clutter),
    figures: scene.figures?.map((figure, i) => ({
      ...figure,
      at: pair(moved(figures[i]?.at as Point)),
    })),
    walls: walls.map((wall, i) => {
      const { from, to } = board.obstacles[i] as { from: Point; to: Point };
      return { ...wall, from: pair(from), to: pair(to) };
    }),
  };
  const aim = actions.find((action) => action.type === "throw")?.throw.at;
  if (typeof aim !== "object") return changed;
  return withOrder(changed, { ...orderOf(scene), at: pair(moved(aim)) });
}
