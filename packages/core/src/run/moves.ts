import { kept } from "../geometry/point.js";
import type { Move } from "../ruleset/stages.js";
import { rulesetFault } from "./guard.js";
import { tellMove } from "./tell.js";
import type { Fighter, Run, World } from "./world.js";

export function applyMoves(run: Run, world: World, moves: readonly Move[], stage: string): World {
  if (moves.length === 0) return world;
  const figures = new Map<string, Fighter>(world.figures.map((figure) => [figure.id, figure]));
  for (const move of moves) {
    const figure = figures.get(move.figure);
    if (figure === undefined)
      throw rulesetFault(
        run.rules.ruleset,
        stage,
        `it moved "${move.figure}", who is not in the scene`,
      );
    const moved = { ...figure, at: kept(move.to), posture: move.posture ?? figure.posture };
    if (run.log) tellMove(run.log, figure, moved, move.verb);
    figures.set(figure.id, moved);
  }
  return { ...world, figures: [...figures.values()] };
}
