import { advance, direction, distance, type Point, type SceneWall, samePoint } from "@lobber/core";
import type { LaidFigure } from "@lobber/core/geometry";
import { freeId } from "../game/figure-edits.js";
import { canOpen, keyOf } from "../game/ground-edits.js";
import { cellKey, cornerAt, nearestOn, pair, spotAt } from "../game/places.js";
import { selection, type ToolName } from "../state/screen.js";
import { edit, layout, takenNames, written } from "../state/store.js";
import { dragFigure, figureAt, reach, sketch, type Tool } from "./tool.js";

const wallsNow = (): readonly SceneWall[] => written.value.walls ?? [];

/** How much nearer a door or window counts, so that it wins over the wall that it lies along. */
const OPENING_LEAD = 0.05;

/** The index of the nearest drawn wall within reach. */
function wallAt(point: Point): number | undefined {
  const gaps = layout.value.board.walls.map(
    (wall) => distance(nearestOn(wall, point), point) - (canOpen(wall) ? OPENING_LEAD : 0),
  );
  const least = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  return least <= Math.max(reach() / 2, 0.1) ? gaps.lastIndexOf(least) : undefined;
}

const indexOf = (figure: LaidFigure): number => layout.value.figures.indexOf(figure);

const select: Tool = {
  hint: "Tap a figure or a wall to change it. Drag to move a figure.",
  tap(point) {
    const figure = figureAt(point);
    selection.value = figure ? { figure: indexOf(figure) } : { wall: wallAt(point) };
  },
  grab: (point) => dragFigure(figureAt(point)),
};

const figure: Tool = {
  hint: "Tap where a new figure stands.",
  tap(point) {
    const { figures, board } = layout.value;
    if (figureAt(point)) return select.tap(point);
    const like = figures[selection.value.figure ?? -1];
    const team = like?.team ?? (figures.length === 0 ? "blue" : "red");
    edit({
      type: "add",
      figure: { id: freeId(takenNames.value), at: spotAt(board.grid, point), team },
    });
    selection.value = { figure: figures.length };
  },
  grab: select.grab,
};

function wallTool(kind: NonNullable<SceneWall["kind"]>): Tool {
  const corner = (point: Point): Point => cornerAt(layout.value.board, point);
  const draw = (from: Point, to: Point): void => {
    sketch.value = {};
    if (samePoint(from, to)) return;
    edit({
      type: "draw",
      wall: { from: pair(from), to: pair(to), ...(kind !== "wall" && { kind }) },
    });
    selection.value = { wall: wallsNow().length - 1 };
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
  const paint = (cells: readonly Point[]): void => edit({ type: "cells", cells, kind });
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
    const [figure, wall] = [figureAt(point), wallsNow()[wallAt(point) ?? -1]];
    selection.value = {};
    if (figure) edit({ type: "remove", id: figure.id });
    else if (wall) edit({ type: "erase", wall: keyOf(wall) });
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
