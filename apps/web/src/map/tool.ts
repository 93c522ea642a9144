import { distance, type Point } from "@lobber/core";
import { tokenRadius } from "@lobber/render/layers";
import { signal } from "@preact/signals";
import { withFigure } from "../game/edits.js";
import { spotAt } from "../game/places.js";
import { layout, rebuild, table } from "../state/store.js";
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
  readonly cells?: readonly Point[];
}>({});

/** How near to a thing, in cells, a finger must come. */
export function reach(): number {
  return Math.max(tokenRadius(pen.value) + 3, 12) / pen.value.scale;
}

export function figureAt(point: Point): string | undefined {
  const near = layout.value.figures.filter(({ at }) => distance(at, point) <= reach());
  return near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0]?.id;
}

export function dragFigure(id: string | undefined): Drag | undefined {
  if (id === undefined) return undefined;
  let at: [number, number];
  return {
    move(point) {
      at = spotAt(layout.value.board.grid, point);
      sketch.value = { figure: { id, at } };
    },
    drop: () => rebuild(withFigure(table.value.scene, id, (figure) => ({ ...figure, at }))),
  };
}
