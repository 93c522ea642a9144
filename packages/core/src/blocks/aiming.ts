import type { Board } from "../geometry/board.js";
import { direction, distance, type Point, samePoint, squareAt } from "../geometry/point.js";
import { squaresOf } from "../ruleset/figure.js";
import { nearestCorner, type Place } from "./measure.js";

interface Aiming {
  readonly board: Board;
  readonly from: Point;
  readonly aim: Point;
}

/** For the `aim` stage: the nearest corner of the grid, or just short of it if a wall is there. */
export function aimAtCorner({ board, from, aim }: Aiming): Point {
  return slideTo(board, aim, nearestCorner(aim, from));
}

/** For the `aim` stage: the centre of the square that holds the aim point, walls allowing. */
export function aimAtSquare({ board, aim }: Aiming): Point {
  return slideTo(board, aim, squareAt(aim));
}

/** The first of the figures that covers the square of a point. */
export function figureOn<F extends Place>(point: Point, figures: readonly F[]): F | undefined {
  const square = squareAt(point);
  return figures.find((figure) => squaresOf(figure).some((own) => samePoint(own, square)));
}

function slideTo(board: Board, from: Point, to: Point): Point {
  if (samePoint(from, to)) return from;
  return board.slide("grenade", from, direction(from, to), distance(from, to));
}
