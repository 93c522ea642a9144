import Flatbush from "flatbush";
import { distance, type Point } from "./point.js";
import type { Segment } from "./segments.js";

/** A door lies along a wall if both its ends are this near the wall's line, as drawn by hand or rounded in a file. */
const ALONG = 0.01;

type Wall = Segment & { readonly kind: string; readonly height?: number | undefined };

/** Whether one thing makes an opening in another. A window above sandbags leaves them standing. */
function opens(opening: Wall, wall: Wall): boolean {
  return wall.kind === "wall" || (wall.kind === "low" && opening.kind === "door");
}

function boxOf({ from, to }: Segment): [number, number, number, number] {
  return [
    Math.min(from[0], to[0]) - ALONG,
    Math.min(from[1], to[1]) - ALONG,
    Math.max(from[0], to[0]) + ALONG,
    Math.max(from[1], to[1]) + ALONG,
  ];
}

/** The walls, in order, less each stretch that a door or window lies along. An opening has its wall's height. */
export function cutOpenings<W extends Wall>(walls: readonly W[]): W[] {
  const openings = walls.filter(({ kind }) => kind === "door" || kind === "window");
  if (openings.length === 0) return [...walls];
  const index = new Flatbush(openings.length);
  for (const opening of openings) index.add(...boxOf(opening));
  index.finish();
  const heights = new Map<W, number>();
  const pieces = walls.flatMap((wall) => {
    const near = index.search(...boxOf(wall)).map((i) => openings[i] as W);
    return cut(
      wall,
      near.filter((opening) => opens(opening, wall)),
      heights,
    );
  });
  return pieces.map((one) => (heights.has(one) ? { ...one, height: heights.get(one) } : one));
}

/** Notes in `heights` the height of each opening that takes it from this wall. */
function cut<W extends Wall>(wall: W, openings: readonly W[], heights: Map<W, number>): W[] {
  const length = distance(wall.from, wall.to);
  if (openings.length === 0 || length === 0) return [wall];
  const [x, y] = wall.from;
  const [ux, uy] = [(wall.to[0] - x) / length, (wall.to[1] - y) / length];
  const along = (point: Point): number => (point[0] - x) * ux + (point[1] - y) * uy;
  const isOnLine = (point: Point): boolean =>
    Math.abs((point[1] - y) * ux - (point[0] - x) * uy) <= ALONG;
  const gaps: [Point, Point][] = [];
  for (const opening of openings) {
    const { from, to } = opening;
    const [start, end] = along(from) < along(to) ? [from, to] : [to, from];
    const overlap = Math.min(length, along(end)) - Math.max(0, along(start));
    if (!isOnLine(from) || !isOnLine(to) || overlap <= ALONG) continue;
    gaps.push([start, end]);
    if (wall.height !== undefined) heights.set(opening, opening.height ?? wall.height);
  }
  if (gaps.length === 0) return [wall];
  gaps.sort(([a], [b]) => along(a) - along(b));

  // Each piece runs to the opening's own end, so that nothing leaks between the two.
  const pieces: W[] = [];
  const keep = (from: Point, to: Point): void => {
    if (along(to) > along(from) - ALONG && distance(from, to) > 0)
      pieces.push({ ...wall, from, to });
  };
  let from = wall.from;
  for (const [start, end] of gaps) {
    keep(from, start);
    if (along(end) > along(from)) from = end;
  }
  keep(from, wall.to);
  return pieces;
}
