import type { Point } from "@lobber/core";
import type { Layout } from "@lobber/core/geometry";
import { extentOf } from "../happened.js";

/** A rectangle of the map, in cells. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function boxAround(points: readonly Point[], margin: number): Box {
  let [left, top] = points[0] ?? [0, 0];
  let [right, bottom] = [left, top];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  return { x: left - margin, y: top - margin, width, height };
}

/** The whole scene, and these points too. */
export function wholeBox({ board, figures, clutter }: Layout, points: readonly Point[] = []): Box {
  const ends = board.obstacles.flatMap(({ from, to }) => [from, to]);
  const cells = [...figures.flatMap(extentOf), ...clutter, ...points];
  const roomy = cells.flatMap(([x, y]): Point[] => [
    [x - 1, y - 1],
    [x + 1, y + 1],
  ]);
  return boxAround([...ends, ...roomy], 0.6);
}

const LARGE_MAP = 48;

/** The whole scene, or on a large map only the part where these points are. */
export function focusBox(layout: Layout, points: readonly Point[]): Box {
  const whole = wholeBox(layout, points);
  if (points.length === 0 || Math.max(whole.width, whole.height) <= LARGE_MAP) return whole;
  const near = boxAround(points, 8);
  return near.width * near.height < whole.width * whole.height ? near : whole;
}

/** The scale at which a box fits a window, and all that the window then shows. */
export function fitted(
  box: Box,
  width: number,
  height: number,
  largestScale: number,
): { scale: number; view: Box } {
  const scale = Math.min(largestScale, width / box.width, height / box.height);
  const [across, down] = [width / scale, height / scale];
  const [x, y] = [box.x + (box.width - across) / 2, box.y + (box.height - down) / 2];
  return { scale, view: { x, y, width: across, height: down } };
}
