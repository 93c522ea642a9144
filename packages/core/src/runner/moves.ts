import { kept } from "../geometry/point.js";
import { changed } from "../json.js";
import { tellMove } from "../result/tell.js";
import type { Move } from "../ruleset/contexts.js";
import { STAGES, type StagePath } from "../ruleset/stage-table.js";
import { footingOf } from "../scene/heights.js";
import { rulesetFault } from "./guard.js";
import { footing } from "./snap.js";
import type { Run, World } from "./world.js";

export function applyMoves(
  run: Run,
  world: World,
  moves: readonly Move[],
  stage: StagePath,
): World {
  if (moves.length === 0) return world;
  const figures = [...world.figures];
  for (const move of moves) {
    const place = figures.findIndex(({ id }) => id === move.figure);
    const figure = figures[place];
    if (figure === undefined)
      throw rulesetFault(
        run.rules.ruleset,
        STAGES[stage].name,
        `it moved "${move.figure}", who is not in the scene`,
      );
    if (figure.flying) {
      run.log?.about(undefined);
      run.log?.note(`${figure.id} is flying, and so never ${move.verb}.`);
      continue;
    }
    const at = footing(run.rules, world.board, figure.size, kept(move.to));
    const moved = changed(figure, {
      at,
      ...footingOf(world.board, at),
      posture: move.posture ?? figure.posture,
    });
    if (run.log) tellMove(run.log, world, figure, moved, move.verb);
    figures[place] = moved;
  }
  return changed(world, { figures });
}
