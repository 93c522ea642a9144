import type { Board, Point } from "@lobber/core";
import { seeded } from "@lobber/core/dice";
import { badInput, grouped, LIMITS } from "@lobber/core/files";
import { type Game, preview, type Run, type ThrowOrder } from "@lobber/core/runner";
import { TrialDice } from "./trial-dice.js";

/** Cells are tried this far beyond the walls, and at least this far beyond the figures. */
const MARGIN = 3;

type Box = readonly [left: number, top: number, right: number, bottom: number];

/** The free spots that a throw might be aimed at with any gain, row by row. */
export function aimPoints({ world, rules }: Game, order: ThrowOrder): Point[] {
  const { board, figures } = world;
  // No stage that a preview runs has dice, but a plugin may take some all the same.
  const run: Run = { rules, log: undefined, dice: new TrialDice(seeded("preview")) };
  const previewAt = (
    at: string | Point,
  ): Extract<ReturnType<typeof preview>, { aim: Point }> | undefined => {
    const seen = preview(run, world, { ...order, at });
    return "refused" in seen ? undefined : seen;
  };
  const ends = board.obstacles.flatMap(({ from, to }) => [from, to]);
  const boxFor = (reach: number): Box =>
    boxAround([
      ...figures.map(({ at, size = 1 }) => [at, reach + (size - 1) / 2] as const),
      ...ends.map((end) => [end, MARGIN] as const),
    ]);
  if (!fits(boxFor(MARGIN))) {
    const side = grouped(LIMITS.mapSide);
    throw badInput("limit", `the scene is too wide to score: the limit is ${side} × ${side} cells`);
  }
  let reach = Math.max(MARGIN, ...figures.map(({ id }) => previewAt(id)?.reach ?? 0));
  while (!fits(boxFor(reach))) reach = Math.max(MARGIN, Math.min(reach / 2, LIMITS.mapSide));
  const centres = centresIn(boxFor(reach), board);
  if (rules.ruleset.aim === undefined) return centres;

  const tried = [
    ...centres,
    ...centres.flatMap((centre) => board.grid.corners(centre)),
    ...figures.map(({ at }) => at),
  ];
  const aimed = distinct(tried, board).flatMap((point) => {
    const seen = previewAt(point);
    return seen ? [seen.aim] : [];
  });
  // With no spot left, the refusal of any one of them says why.
  return aimed.length > 0
    ? distinct(aimed, board).sort((a, b) => a[1] - b[1] || a[0] - b[0])
    : centres;
}

function distinct(points: readonly Point[], board: Board): Point[] {
  const byPlace = new Map(
    points.map((point) => [point.map((n) => Math.round(n * 1e6)).join(), point]),
  );
  return [...byPlace.values()].filter((point) => !board.obstacleAt(point));
}

function boxAround(circles: readonly (readonly [centre: Point, radius: number])[]): Box {
  if (circles.length === 0) return [-MARGIN, -MARGIN, MARGIN, MARGIN];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [[x, y], radius] of circles) {
    const room = radius + 1e-6;
    [left, top] = [Math.min(left, x - room), Math.min(top, y - room)];
    [right, bottom] = [Math.max(right, x + room), Math.max(bottom, y + room)];
  }
  return [left, top, right, bottom];
}

function fits([left, top, right, bottom]: Box): boolean {
  return (right - left) * (bottom - top) <= (LIMITS.mapSide + 2 * MARGIN + 1) ** 2;
}

function centresIn([left, top, right, bottom]: Box, board: Board): Point[] {
  const [width, height] = board.grid.centreOf(2, 2).map((span) => span / 2) as [number, number];
  const centres: Point[] = [];
  for (let row = Math.floor(top / height) - 1; row <= bottom / height; row++) {
    for (let column = Math.floor(left / width) - 1; column <= right / width; column++) {
      const at = board.grid.centreOf(column, row);
      const isInside = at[0] >= left && at[0] <= right && at[1] >= top && at[1] <= bottom;
      if (isInside && !board.obstacleAt(at)) centres.push(at);
    }
  }
  return centres;
}
