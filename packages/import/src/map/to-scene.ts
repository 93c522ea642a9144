import {
  advance,
  type Board,
  formatCount,
  formatPoint,
  type Point,
  type Scene,
  type SceneFigure,
  type SceneWall,
  turn,
} from "@lobber/core";
import { badInput, LIMITS, quote } from "@lobber/core/files";
import { SceneBoard } from "@lobber/core/geometry";
import type { Source } from "../file/open.js";
import { Ids, idOf } from "../ids.js";
import { checkCount, type Drawing, rounded, type Token, type Wall } from "./drawing.js";
import { joinWalls, REACH } from "./join.js";

const NUDGE = 0.05;
const NUDGES_TRIED = 200;

/** A map as a scene. Its figures are the drawing's tokens, in their order. */
export function sceneOf(drawing: Drawing, source: Source): Scene {
  const { title, cell, grid, tokens } = drawing;
  const { walls, mended } = joinWalls(drawing.walls, source.name);
  checkCount(walls.length, "walls", source.name);
  if (mended > 0)
    source.note(`joined ${formatCount(mended, "wall end")} that missed by ${REACH} cell or less.`);
  if (walls.length === 0) source.note("it has no walls.");

  // Every door counts as shut here, so that no figure is caught in one that an action closes.
  const shut = walls.map((wall) => ({ ...wall, open: false, height: undefined }));
  const board = SceneBoard.from({ grid, cell, walls: shut, solid: [], clutter: [] });
  const ids = new Ids();
  const figures = tokens.map((token): SceneFigure => {
    const { name, size, team, elevation, caveats } = token;
    const id = ids.claim(idOf(name) || "token");
    const clear = clearOfWalls(token, board, `${source.name}: ${quote(id)}`);
    for (const caveat of caveats) source.note(`${quote(id)} ${caveat}`);
    if (clear.isNudged)
      source.note(`${quote(id)} stood on a wall, and is nudged to ${formatPoint(clear.at)}.`);
    return {
      id,
      at: [...clear.at],
      ...(size > 1 && { size }),
      ...(team && { team }),
      ...(elevation > 0 && { elevation: board.describe(elevation) }),
    };
  });
  return {
    version: 1,
    ...(title && { title }),
    cell,
    grid,
    ...(figures.length > 0 && { figures }),
    ...(walls.length > 0 && { walls: written(walls, board) }),
  };
}

function clearOfWalls(token: Token, board: Board, who: string): { at: Point; isNudged: boolean } {
  // An even size stands on a corner of the squares, so it can only move to another.
  const isOnCorner = token.size % 2 === 0 && board.grid.kind === "square";
  const stand = ([x, y]: Point): Point =>
    isOnCorner ? [Math.floor(x) + 0.5, Math.floor(y) + 0.5] : [x, y];
  const start = stand(token.at);
  for (let tries = 0; tries < NUDGES_TRIED; tries++) {
    const step = (isOnCorner ? 1 : NUDGE) * Math.ceil(tries / 8);
    const at =
      tries === 0 ? start : stand(rounded(advance(start, turn([1, 0], 45 * tries), step), 2));
    const isInBounds = at.every((part) => Math.abs(part) <= LIMITS.coordinate);
    if (isInBounds && board.obstacleAt(at) === undefined) return { at, isNudged: tries > 0 };
  }
  throw badInput("on-obstacle", `${who} stands in a mass of walls; move the token clear`);
}

/** Only what opens gets an id, and no default is spelt out. */
function written(walls: readonly Wall[], board: SceneBoard): SceneWall[] {
  let doors = 0;
  return walls.map(({ from, to, kind, open, opens, height }) => ({
    ...((kind === "door" || opens) && { id: `door-${++doors}` }),
    from: [...from],
    to: [...to],
    ...(kind !== "wall" && { kind }),
    ...(open && { open }),
    ...(height && { height: board.describe(height) }),
  }));
}
