import type { Remedy } from "../errors.js";
import type { SceneBoard } from "../geometry/scene-board.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import type { Grenade } from "../runner/world.js";
import { type Refusal, refuse } from "./rule.js";

// What lies on the line from a thrower to the aim point.

const SMASH: Remedy = { to: "break it", set: ["throw", "smash"], value: true };

/** The scene's windows that are all that blocks a grenade's line. */
export function windowsInTheWay(board: SceneBoard, { from, aim }: Grenade): number[] {
  if (board.isClear("grenade", from, aim)) return [];
  const crossed = board.crossings(from, aim).flat();
  const windows = [
    ...new Set(
      crossed.flatMap(({ obstacle }) => (obstacle.kind === "window" ? (obstacle.wall ?? []) : [])),
    ),
  ];
  return windows.length > 0 &&
    board.withWalls(windows, { open: true }).isClear("grenade", from, aim)
    ? windows
    : [];
}

export function isThroughOpening(board: SceneBoard, { from, aim }: Grenade): boolean {
  return board.meets(from, aim, ({ kind, open }) => open && (kind === "door" || kind === "window"));
}

/** The refusal of a throw whose line is blocked, with whatever would get it past. */
export function noLine(board: SceneBoard, grenade: Grenade, { wayRound }: Ruleset): Refusal {
  const { by, from, aim } = grenade;
  const after = board.describe(board.clearFor("grenade", from, aim));
  const refused = (cause: string, remedy: Remedy | undefined): Refusal =>
    refuse("no-line", `${by?.id} has no clear line to the aim point: ${cause}`, remedy);
  if (windowsInTheWay(board, grenade).length > 0)
    return refused(`a closed window blocks it after ${after}, unless it is made open`, SMASH);
  const blocker = board.blocker("grenade", from, aim);
  const top = blocker && board.nameOfTop(blocker);
  const under = board.ceiling ? " under the ceiling" : "";
  if (top) return refused(`${top}, after ${after}, is too high to lob over${under}`, wayRound);
  const mayHaveTop = blocker?.kind === "wall" && !board.ceiling;
  const hint = mayHaveTop ? ". A wall with a height, such as 8 ft, can be lobbed over" : "";
  return refused(`it is blocked after ${after}${hint}`, wayRound);
}
