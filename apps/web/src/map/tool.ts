import { distance, type Point } from "@lobber/core";
import type { LaidFigure } from "@lobber/core/geometry";
import { tokenRadius } from "@lobber/render/layers";
import { signal } from "@preact/signals";
import { standAt } from "../game/places.js";
import { edit, layout } from "../state/store.js";
import { pen } from "./pen.js";

/** What tapping and dragging the map do. Points are in cells. */
export interface Tool {
  readonly hint: string;
  tap(point: Point): void;
  /** Undefined if there is nothing there to drag. */
  grab(point: Point): Drag | undefined;
}

export interface Drag {
  move(point: Point): void;
  drop?(): void;
}

/** What a gesture has drawn so far. The scene changes only when it ends. */
export const sketch = signal<{
  readonly figure?: { readonly id: string; readonly at: Point };
  readonly line?: readonly [Point, Point];
  readonly box?: readonly [Point, Point];
  readonly cells?: readonly Point[];
}>({});

const FINGER_PIXELS = 12;

/** How far from what it means a finger may land, in cells. */
export const finger = (): number => FINGER_PIXELS / pen.value.scale;

/** How near to the middle of a token, in cells, a finger must come. */
export function reach(): number {
  return Math.max((tokenRadius(pen.value) + 3) / pen.value.scale, finger());
}

export function figureAt(point: Point): LaidFigure | undefined {
  const near = layout.value.figures.filter(
    ({ at, size = 1 }) => distance(at, point) <= reach() + (size - 1) / 2,
  );
  return near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}

export function dragFigure(figure: LaidFigure | undefined): Drag | undefined {
  if (figure === undefined) return undefined;
  const { id, size } = figure;
  let at: [number, number];
  return {
    move(point) {
      at = standAt(layout.value.board.grid, point, size);
      sketch.value = { figure: { id, at } };
    },
    drop: () => edit({ type: "figure", id, path: ["at"], value: at }),
  };
}
