import { advance, type Board, direction, distance, type Point, turn } from "@lobber/core";

/** A clear stretch that starts at one end of a throw. */
interface Ray {
  readonly heading: Point;
  readonly length: number;
}

/** In degrees: enough to pass a corner, and too little to miss a gap. */
const HAIR = 0.001;

/** Odds ask about one throw for every way that its dice can fall, so the last answer is kept. */
const lastAnswers = new WeakMap<Board, { throwKey: string; way: Point[] | undefined }>();

/** The points after `from` on the shortest way to `to` that has at most one turn, if there is one. */
export function wayRound(board: Board, from: Point, to: Point): Point[] | undefined {
  if (board.isClear("grenade", from, to)) return [to];
  const throwKey = `${from} ${to}`;
  let last = lastAnswers.get(board);
  if (last?.throwKey !== throwKey) {
    const corner = turningPoint(board, from, to);
    last = { throwKey, way: corner && [corner, to] };
    lastAnswers.set(board, last);
  }
  return last.way;
}

/**
 * If any point is in sight of both ends, then the edges of their two views cross. Every such edge
 * is a ray past the end of an obstacle, so only those rays need be tried.
 */
function turningPoint(board: Board, from: Point, to: Point): Point | undefined {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const backward = edgesOfView(board, to);
  let best: Point | undefined;
  let shortest = Infinity;
  for (const out of edgesOfView(board, from)) {
    for (const back of backward) {
      const [[ox, oy], [bx, by]] = [out.heading, back.heading];
      const sine = ox * by - oy * bx;
      const [first, second] = [(dx * by - dy * bx) / sine, (dx * oy - dy * ox) / sine];
      const meet = first > 0 && first < out.length && second > 0 && second < back.length;
      if (!meet || first + second >= shortest) continue;
      const point = advance(from, out.heading, first);
      if (!board.isClear("grenade", from, point) || !board.isClear("grenade", point, to)) continue;
      [best, shortest] = [point, first + second];
    }
  }
  return best;
}

function edgesOfView(board: Board, eye: Point): Ray[] {
  const corners = board.obstacles.flatMap(({ from, to }) => [from, to]);
  const horizon = corners.reduce((far, corner) => Math.max(far, distance(eye, corner)), 0) + 1;
  return corners
    .filter((corner) => board.clearFor("grenade", eye, corner) > distance(eye, corner) - 0.01)
    .flatMap((corner) =>
      [-HAIR, HAIR].map((degrees) => {
        const heading = turn(direction(eye, corner), degrees);
        return { heading, length: board.clearFor("grenade", eye, advance(eye, heading, horizon)) };
      }),
    );
}
