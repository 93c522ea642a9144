import { advance, direction, distance, type Point, type SceneWall, samePoint } from "@lobber/core";
import { freeId } from "../game/figure-edits.js";
import { canOpen } from "../game/ground-edits.js";
import { cellKey, gapTo, pair, spotAt, wallEndAt } from "../game/places.js";
import type { Part, ToolName } from "../state/screen.js";
import { removalOf, select, selectedIn } from "../state/selecting.js";
import { edit, layout, takenNames, written } from "../state/store.js";
import { dragFigure, figureAt, finger, sketch, type Tool } from "./tool.js";

const wallsNow = (): readonly SceneWall[] => written.value.walls ?? [];

/** How much nearer a door or window counts, so that it wins over the wall that it lies along. */
const OPENING_LEAD = 0.05;

/** What a tap is meant for: of the figures and the drawn walls within reach, the nearest. */
function partAt(point: Point): Part | undefined {
  const { figures, board } = layout.value;
  const figure = figureAt(point);
  const gaps = board.walls.map((wall) => gapTo(wall, point) - (canOpen(wall) ? OPENING_LEAD : 0));
  const least = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  if (least <= Math.min(finger(), figure ? distance(figure.at, point) : Infinity))
    return { list: "walls", index: gaps.lastIndexOf(least) };
  return figure && { list: "figures", index: figures.indexOf(figure) };
}

const selecting: Tool = {
  hint: "Tap a figure or a wall to change it. Drag to move a figure.",
  tap: (point) => select(partAt(point)),
  grab: (point) => dragFigure(figureAt(point)),
};

const figure: Tool = {
  hint: "Tap where a new figure stands.",
  tap(point) {
    const { figures, board } = layout.value;
    if (figureAt(point)) return selecting.tap(point);
    const like = figures[selectedIn("figures") ?? -1];
    const team = like?.team ?? (figures.length === 0 ? "blue" : "red");
    edit({
      type: "add",
      figure: { id: freeId(takenNames.value), at: spotAt(board.grid, point), team },
    });
    select({ list: "figures", index: figures.length });
  },
  grab: selecting.grab,
};

/** Zoomed in, walls still join across this much of a cell. */
const LEAST_PULL = 0.3;

function wallTool(kind: NonNullable<SceneWall["kind"]>): Tool {
  const corner = (point: Point): Point =>
    wallEndAt(layout.value.board, point, Math.max(finger(), LEAST_PULL));
  const draw = (from: Point, to: Point): void => {
    sketch.value = {};
    if (samePoint(from, to)) return;
    edit({
      type: "draw",
      wall: { from: pair(from), to: pair(to), ...(kind !== "wall" && { kind }) },
    });
    select({ list: "walls", index: wallsNow().length - 1 });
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
    const part = partAt(point);
    if (part) edit(removalOf(part));
    else floor.tap(point);
  },
  grab: floor.grab,
};

export const SCENE_TOOLS: Readonly<Record<ToolName, Tool>> = {
  select: selecting,
  figure,
  wall: wallTool("wall"),
  door: wallTool("door"),
  window: wallTool("window"),
  low: wallTool("low"),
  solid: cellTool("solid"),
  clutter: cellTool("clutter"),
  erase,
};
