import { distance, type Point } from "@lobber/core";
import { rounded, type Wall } from "./drawing.js";
import { nearestOn, treeOf, visitNear } from "./point-tree.js";

const MOST_SIDES = 4;
/** In cells. An outline's corner is half the door's thickness from the wall that it meets. */
const REACH = 0.25;

interface Corner {
  readonly at: Point;
  readonly sides: Wall[];
  /** The nearest point of any wall within reach. */
  onWall?: Point;
}

/**
 * Arkenforge draws a door as up to four portals, joined end to end round its outline. This makes
 * each outline one door, between the two walls that it closes.
 */
export function outlinedDoors(portals: readonly Wall[], walls: readonly Wall[]): Wall[] {
  const corners = new Map<string, Corner>();
  const cornersOf = ({ from, to }: Wall): Corner[] =>
    [from, to].map((at) => {
      const key = String(rounded(at, 3));
      if (!corners.has(key)) corners.set(key, { at, sides: [] });
      return corners.get(key) as Corner;
    });
  for (const portal of portals) for (const { sides } of cornersOf(portal)) sides.push(portal);

  const tree = treeOf([...corners.values()]);
  for (const { from, to } of walls) {
    visitNear(tree, from, to, REACH, (corner) => {
      const { at, onWall } = corner;
      const foot = rounded(nearestOn(at, from, to), 9);
      if (!onWall || distance(at, foot) < distance(at, onWall)) corner.onWall = foot;
    });
  }

  const unused = new Set(portals);
  const doors: Wall[] = [];
  for (const first of unused) {
    // A set's loop also meets what is added to it, so this gathers the whole outline.
    const outline = new Set(cornersOf(first));
    const sides: Wall[] = [];
    for (const corner of outline) {
      for (const side of corner.sides) {
        if (side.kind !== first.kind || side.open !== first.open || !unused.delete(side)) continue;
        sides.push(side);
        for (const next of cornersOf(side)) outline.add(next);
      }
    }
    if (sides.length > MOST_SIDES) for (const side of sides) doors.push(side);
    else doors.push({ ...first, ...spanOf([...outline]) });
  }
  return doors;
}

/** The two corners that are farthest apart, each moved onto the wall beside it. */
function spanOf(corners: readonly Corner[]): Pick<Wall, "from" | "to"> {
  const [start, end] = corners
    .flatMap((a, i) => corners.slice(i).map((b) => [a, b] as const))
    .reduce((best, pair) => (gapOf(pair) > gapOf(best) ? pair : best));
  // The ends of a very short door would both move to the same point.
  if (gapOf([start, end]) <= 2 * REACH) return { from: start.at, to: end.at };
  return { from: start.onWall ?? start.at, to: end.onWall ?? end.at };
}

const gapOf = ([a, b]: readonly [Corner, Corner]): number => distance(a.at, b.at);
