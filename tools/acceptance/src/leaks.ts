import { advance, distance, type Point, turn } from "@lobber/core";

export type Line = readonly [from: Point, to: Point];

const PIXEL = 0.05;
/** Half a pixel and half the widest gap that an import must close. */
const PEN = PIXEL / 2 + 0.01;
const WIDEST_GAP = 0.02;
const HEADINGS = Array.from({ length: 18 }, (_, i) => turn([1, 0], 10 * i));

/**
 * Lines from one closed room into another, aimed where a leak would be: through each wall's end, and
 * through the middle of each narrow gap. The rooms are found by painting the walls with a thick pen
 * and flooding what is left, which shares no code with the importer or the board.
 */
export function linesBetweenRooms(walls: readonly Line[]): Line[] {
  const roomAt = rooms(walls);
  const ends = walls.flat();
  const gaps = ends.flatMap((end) =>
    walls.flatMap((wall): Point[] => {
      const foot = nearest(end, wall);
      const gap = distance(end, foot);
      return gap > 0 && gap <= WIDEST_GAP ? [[(end[0] + foot[0]) / 2, (end[1] + foot[1]) / 2]] : [];
    }),
  );
  return [...ends, ...gaps]
    .flatMap((spot) =>
      HEADINGS.map((way): Line => [advance(spot, way, -0.2), advance(spot, way, 0.2)]),
    )
    .filter(([from, to]) => roomAt(from) > 0 && roomAt(to) > 0 && roomAt(from) !== roomAt(to));
}

function nearest([x, y]: Point, [from, to]: Line): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return advance(from, [dx, dy], Math.max(0, Math.min(1, share)));
}

/** Gives each room a number from 1, and the paint −1. */
function rooms(walls: readonly Line[]): (point: Point) => number {
  const extent = (points: readonly Point[], axis: 0 | 1): [number, number] => {
    const pixels = points.map((point) => Math.round(point[axis] / PIXEL));
    return [Math.min(...pixels) - 2, Math.max(...pixels) + 2];
  };
  const [[left, right], [top, bottom]] = [extent(walls.flat(), 0), extent(walls.flat(), 1)];
  const margin = 10;
  const width = right - left + 2 * margin;
  const pixels = new Int32Array(width * (bottom - top + 2 * margin));
  const indexOf = (x: number, y: number): number => (y - top + margin) * width + x - left + margin;

  for (const wall of walls) {
    const [[x0, x1], [y0, y1]] = [extent(wall, 0), extent(wall, 1)];
    for (let y = y0; y <= y1; y++) {
      for (let x = x0; x <= x1; x++) {
        const centre: Point = [x * PIXEL, y * PIXEL];
        if (distance(centre, nearest(centre, wall)) <= PEN) pixels[indexOf(x, y)] = -1;
      }
    }
  }
  for (let seed = 0, room = 0; seed < pixels.length; seed++) {
    if (pixels[seed] !== 0) continue;
    room++;
    const open = [seed];
    for (let at = open.pop(); at !== undefined; at = open.pop()) {
      if (pixels[at] !== 0) continue;
      pixels[at] = room;
      open.push(at - 1, at + 1, at - width, at + width);
    }
  }
  return ([x, y]) => pixels[indexOf(Math.round(x / PIXEL), Math.round(y / PIXEL))] ?? -1;
}
