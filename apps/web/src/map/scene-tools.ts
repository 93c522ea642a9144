import { advance, direction, distance, type Point, type SceneWall, samePoint } from "@lobber/core";
import { freeId, withCells, withNewFigure, withoutFigure, withWall } from "../game/edits.js";
import { cellKey, cornerAt, distanceToWall, pair, spotAt } from "../game/places.js";
import { selection, type ToolName } from "../state/screen.js";
import { layout, rebuild, table } from "../state/store.js";
import { dragFigure, figureAt, reach, sketch, type Tool } from "./tool.js";

const sceneNow = () => table.value.scene;

/** The index of the nearest drawn wall within reach. */
function wallAt(point: Point): number | undefined {
  const drawn = layout.value.board.obstacles.slice(0, sceneNow().walls?.length ?? 0);
  const gaps = drawn.map((wall) => distanceToWall(wall, point));
  const least = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  return least <= Math.max(reach() / 2, 0.1) ? gaps.indexOf(least) : undefined;
}

const select: Tool = {
  hint: "Tap a figure or a wall to change it. Drag to move a figure.",
  tap(point) {
    const figure = figureAt(point);
    selection.value = figure === undefined ? { wall: wallAt(point) } : { figure };
  },
  grab: (point) => dragFigure(figureAt(point)),
};

const figure: Tool = {
  hint: "Tap where a new figure stands.",
  tap(point) {
    const { figures, board } = layout.value;
    const there = figureAt(point);
    const id = there ?? freeId(figures);
    const like = figures.find((one) => one.id === selection.value.figure);
    const team = like?.team ?? (figures.length === 0 ? "blue" : "red");
    if (there === undefined)
      rebuild(withNewFigure(sceneNow(), { id, at: spotAt(board.grid, point), team }));
    selection.value = { figure: id };
  },
  grab: select.grab,
};

function wallTool(kind: NonNullable<SceneWall["kind"]>): Tool {
  const corner = (point: Point): Point => cornerAt(layout.value.board, point);
  const draw = (from: Point, to: Point): void => {
    sketch.value = {};
    if (samePoint(from, to)) return;
    const index = sceneNow().walls?.length ?? 0;
    rebuild(
      withWall(sceneNow(), index, {
        from: pair(from),
        to: pair(to),
        ...(kind !== "wall" && { kind }),
      }),
    );
    selection.value = { wall: index };
  };
  return {
    hint: "Drag from one end to the other, or tap each end.",
    tap(point) {
      const [from, to] = [sketch.value.line?.[0], corner(point)];
      if (from) draw(from, to);
      else sketch.value = { line: [to, to] };
    },
    grab(start) {
      const from = corner(start);
      let to = from;
      return {
        move(point) {
          to = corner(point);
          sketch.value = { line: [from, to] };
        },
        drop: () => draw(from, to),
      };
    },
  };
}

function cellTool(kind: "solid" | "clutter" | "floor"): Tool {
  const paint = (cells: readonly Point[]): void => rebuild(withCells(sceneNow(), cells, kind));
  return {
    hint: "Tap a cell, or drag over several.",
    tap: (point) => paint([point]),
    grab(start) {
      const { grid } = layout.value.board;
      const cells = new Map<string, Point>();
      let last = start;
      return {
        move(point) {
          // A quick drag skips cells between one event and the next.
          for (let along = 0; along <= distance(last, point); along += 0.2) {
            const passed = advance(last, direction(last, point), along);
            cells.set(cellKey(grid, passed), grid.cellAt(passed));
          }
          last = point;
          sketch.value = { cells: [...cells.values()] };
        },
        drop: () => paint([...cells.values()]),
      };
    },
  };
}

const floor = cellTool("floor");

const erase: Tool = {
  hint: "Tap a figure, a wall or a cell to remove it. Drag to clear cells.",
  tap(point) {
    const [id, wall] = [figureAt(point), wallAt(point)];
    selection.value = {};
    if (id !== undefined) rebuild(withoutFigure(sceneNow(), id));
    else if (wall !== undefined) rebuild(withWall(sceneNow(), wall, undefined));
    else floor.tap(point);
  },
  grab: floor.grab,
};

export const SCENE_TOOLS: Readonly<Record<ToolName, Tool>> = {
  select,
  figure,
  wall: wallTool("wall"),
  door: wallTool("door"),
  window: wallTool("window"),
  low: wallTool("low"),
  solid: cellTool("solid"),
  clutter: cellTool("clutter"),
  erase,
};
