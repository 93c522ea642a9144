import type { Board } from "../geometry/board.js";
import { hexesOf, nearestHexes, type Place, squaresOf } from "../geometry/cells.js";
import type { Grid } from "../geometry/grid.js";
import { direction, distance, type Point, samePoint, squareAt } from "../geometry/point.js";
import { nearestCorner } from "./measure.js";

interface Aiming {
  readonly board: Board;
  readonly from: Point;
  readonly aim: Point;
}

/** For the `aim` stage: the nearest corner of the grid, or just short of it if a wall or an edge is there. On hexes, a centre. */
export function aimAtCorner({ board, from, aim }: Aiming): Point {
  if (board.grid.isHex) return onHex(aim, board);
  return slideTo(board, aim, nearestCorner(aim, from));
}

/** For the `aim` stage: the centre of the square that holds the aim point, walls allowing. */
export function aimAtSquare({ board, aim }: Aiming): Point {
  return board.grid.isHex ? onHex(aim, board) : slideTo(board, aim, squareAt(aim));
}

/** The first of the figures that covers the square of a point, or with a hex `grid` its hex. */
export function figureOn<F extends Place>(
  point: Point,
  figures: readonly F[],
  grid?: Grid,
): F | undefined {
  const cellsOf = (place: Place): Point[] =>
    grid?.isHex ? hexesOf(place, grid) : squaresOf(place);
  const [cell = point] = cellsOf({ at: point });
  return figures.find((figure) => cellsOf(figure).some((own) => samePoint(own, cell)));
}

/** On a hex grid, the nearest centre that no wall parts from a point. On any other, the point. */
export function onHex(point: Point, board: Board): Point {
  if (!board.grid.isHex) return point;
  const isFree = (centre: Point): boolean =>
    !board.obstacleAt(centre) && board.isClear("rolling", point, centre);
  return nearestHexes(point, board.grid).find(isFree) ?? point;
}

/** The warning of a game that takes any cell for a square, if the cells are hexes. */
export function needsSquares({ grid }: Board, game: string): string | undefined {
  if (!grid.isHex) return undefined;
  return `${game} is played on squares. On this hex grid it takes squares of the same width, so figures may be nearer or farther than they look.`;
}

function slideTo(board: Board, from: Point, to: Point): Point {
  if (samePoint(from, to)) return from;
  return board.slide("rolling", from, direction(from, to), distance(from, to));
}
