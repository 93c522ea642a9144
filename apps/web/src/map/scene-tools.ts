import { advance, direction, distance, type Point, type SceneWall, samePoint } from "@lobber/core";
import { freeId } from "../game/figure-edits.js";
import { canOpen } from "../game/ground-edits.js";
import { cellKey, cornerAt, gapTo, type Pair, pair, spotAt, wallEndAt } from "../game/places.js";
import type { Part, ToolName } from "../state/screen.js";
import { removalOf, select, selectedIn } from "../state/selecting.js";
import { edit, layout, takenNames } from "../state/store.js";
import { dragFigure, figureAt, finger, sketch, type Tool } from "./tool.js";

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

/** The raised or sunken rectangle that makes the surface at a point. */
function groundAt([x, y]: Point): Part | undefined {
  const index = layout.value.board.ground.findLastIndex(
    ({ from, to }) => x >= from[0] && x <= to[0] && y >= from[1] && y <= to[1],
  );
  return index < 0 ? undefined : { list: "ground", index };
}

const selecting: Tool = {
  hint: "Tap anything to change it. Drag to move a figure.",
  tap: (point) => select(partAt(point) ?? groundAt(point)),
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

/** A tool that makes something between two corners: the ends of a line, or of a box's diagonal. */
function spanTool(
  outline: "line" | "box",
  corner: (point: Point) => Point,
  make: (from: Pair, to: Pair) => void,
): Tool {
  const draw = (from: Point, to: Point): void => {
    sketch.value = {};
    if (!samePoint(from, to)) make(pair(from), pair(to));
  };
  return {
    hint:
      outline === "line"
        ? "Drag from one end to the other, or tap each end."
        : "Drag a rectangle, or tap two opposite corners.",
    tap(point) {
      const [from, to] = [sketch.value[outline]?.[0], corner(point)];
      if (from) draw(from, to);
      else sketch.value = { [outline]: [to, to] };
    },
    grab(start) {
      const from = corner(start);
      let to = from;
      return {
        move(point) {
          to = corner(point);
          sketch.value = { [outline]: [from, to] };
        },
        drop: () => draw(from, to),
      };
    },
  };
}

function wallTool(kind: NonNullable<SceneWall["kind"]>): Tool {
  const corner = (point: Point): Point =>
    wallEndAt(layout.value.board, point, Math.max(finger(), LEAST_PULL));
  return spanTool("line", corner, (from, to) => {
    edit({ type: "draw", wall: { from, to, ...(kind !== "wall" && { kind }) } });
    select({ list: "walls", index: layout.value.board.walls.length - 1 });
  });
}

/** The ground in the middle of the rectangle goes up or down by so much. Its form then takes any height. */
function groundTool(rise: { ft: number; m: number }): Tool {
  const corner = (point: Point): Point => cornerAt(layout.value.board.grid, point);
  return spanTool("box", corner, (from, to) => {
    const { board } = layout.value;
    const here = board.elevationAt([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    const [unit, cell] =
      board.cell.unit === "m"
        ? ["m" as const, board.cell.amount]
        : ["ft" as const, board.cell.feet];
    const elevation = `${Number((here * cell + rise[unit]).toFixed(2))} ${unit}`;
    edit({ type: "raise", ground: { from, to, elevation } });
    select({ list: "ground", index: board.ground.length });
  });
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
  hint: "Tap anything to remove it. Drag to clear cells.",
  tap(point) {
    const { solid, clutter, board } = layout.value;
    const key = cellKey(board.grid, point);
    const isFilled = [...solid, ...clutter].some((cell) => cellKey(board.grid, cell) === key);
    const part = partAt(point) ?? (isFilled ? undefined : groundAt(point));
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
  raise: groundTool({ ft: 10, m: 3 }),
  sink: groundTool({ ft: -4, m: -1 }),
  erase,
};
