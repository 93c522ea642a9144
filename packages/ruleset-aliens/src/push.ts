import {
  advance,
  type BlastRule,
  direction,
  type Move,
  type Point,
  samePoint,
  within,
} from "@lobber/core";
import { countRange } from "./range.js";
import type { Aliens } from "./types.js";

const NEIGHBOURS: readonly Point[] = [-1, 0, 1].flatMap((x) =>
  [-1, 0, 1].filter((y) => x !== 0 || y !== 0).map((y): Point => [x, y]),
);

/** The blast pushes each stunned Alien one square outward, the farthest first, to make room. */
export const push: NonNullable<BlastRule<Aliens>["move"]> = (movers, context) => {
  const { at: blast, board, figures, log } = context;
  const places = new Map(figures.map(({ id, at }) => [id, at]));
  const isRoom = (from: Point, square: Point): boolean =>
    countRange(blast, square) > countRange(blast, from) &&
    board.isClear("walking", from, square) &&
    board.obstacleAt(square) === undefined &&
    ![...places.values()].some((place) => samePoint(place, square));

  const farthestFirst = movers
    .map(({ figure }) => figure)
    .sort((a, b) => countRange(blast, b.at) - countRange(blast, a.at));
  const moves: Move[] = [];
  for (const { id, at } of farthestFirst) {
    const to = stepsNearest(direction(blast, at))
      .map((step) => advance(at, step, 1))
      .find((square) => isRoom(at, square));
    if (to === undefined) {
      log?.note(`${id} has no room to be pushed, and is stunned where it stands.`, "Stun");
    } else {
      places.set(id, to);
      moves.push({ figure: id, to, verb: "is pushed" });
    }
  }
  return moves;
};

/** The eight steps, from the nearest to a direction to the farthest; clockwise first on a tie. */
function stepsNearest([x, y]: Point): Point[] {
  const clockwise = ([dx, dy]: Point): number => Math.atan2(x * dy - y * dx, x * dx + y * dy);
  return NEIGHBOURS.toSorted((a, b) => {
    const further = Math.abs(clockwise(a)) - Math.abs(clockwise(b));
    return within(Math.abs(further), 0) ? clockwise(b) - clockwise(a) : further;
  });
}
