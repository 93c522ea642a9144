import { badInput, type Path } from "../errors.js";
import { formatNumber, formatPoint } from "../format.js";
import type { Board } from "../geometry/board.js";
import type { Ground } from "../geometry/ground.js";
import { type Length, parseElevation, parseLength } from "../geometry/length.js";
import { type Point, within } from "../geometry/point.js";
import type { Figure } from "../ruleset/figure.js";
import type { FilledScene, WrittenPoint } from "./schema.js";

// A scene's heights, checked and turned into cells.

export function hasHeight({ ground = [], walls, figures, actions = [] }: FilledScene): boolean {
  const placed = [...figures, ...actions.map(({ add, move }) => add ?? move)];
  return (
    ground.length > 0 ||
    walls.some(({ height }) => height !== undefined) ||
    placed.some((one) => one?.elevation !== undefined && parseElevation(one.elevation).feet !== 0)
  );
}

/** The height of the wall at this place in the scene's list. */
export function heightFrom({ walls, cell }: FilledScene, place: number): number {
  const { kind, height = "" } = walls[place] ?? {};
  const refuse = (cause: string): Error => badInput("bad-value", cause, ["walls", place, "height"]);
  if (kind === "low") throw refuse("is not for a low wall, which is 3 ft high; make it kind: wall");
  if (kind === "window") throw refuse("is not for a window, which has the height of its wall");
  const { feet } = parseLength(height);
  if (feet === 0) throw refuse("must be more than nothing");
  return feet / parseLength(cell).feet;
}

export function groundFrom(
  scene: FilledScene,
  pointFrom: (written: WrittenPoint, path: Path) => Point,
): Ground[] {
  const ceiling = scene.ceiling === undefined ? undefined : parseLength(scene.ceiling);
  return (scene.ground ?? []).map(({ id, from, to, elevation }, place) => {
    const path = ["ground", place];
    const [a, b] = [pointFrom(from, [...path, "from"]), pointFrom(to, [...path, "to"])];
    if (within(Math.abs(a[0] - b[0]), 0) || within(Math.abs(a[1] - b[1]), 0)) {
      const cause = `has no area: its corners ${formatPoint(a)} and ${formatPoint(b)} must differ in both x and y`;
      throw badInput(
        "bad-value",
        `${cause}. The cell [2, 3] runs from [1.5, 2.5] to [2.5, 3.5]`,
        path,
      );
    }
    return {
      id,
      from: [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
      to: [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
      elevation: underCeiling(elevation, ceiling, path) / parseLength(scene.cell).feet,
    };
  });
}

/** The elevation that a figure or a move gives, if it does. `at` is where it is to be, if that is known. */
export function elevationOf(
  written: string | undefined,
  board: Board,
  at: Point | undefined,
  owner: Path,
): number | undefined {
  if (written === undefined) return undefined;
  const elevation = underCeiling(written, board.ceiling, owner) / board.cell.feet;
  if (at) checkAboveGround(elevation, board, at, owner);
  return elevation;
}

export function checkAboveGround(elevation: number, board: Board, at: Point, owner: Path): void {
  const ground = board.elevationAt(at);
  if (within(ground, elevation)) return;
  const level = `${formatNumber(ground * board.cell.amount)} ${board.cell.unit}`;
  const cause = `is under the ground, which is at ${level} at ${formatPoint(at)}`;
  throw badInput("bad-value", `${cause}. Leave it out to stand on the ground`, [
    ...owner,
    "elevation",
  ]);
}

/** How high a figure at a point is: at this elevation, or on the ground if that is no lower. */
export function footingOf(
  board: Board,
  at: Point,
  elevation?: number,
): Pick<Figure, "elevation" | "flying"> {
  if (!board.hasHeight) return {};
  const ground = board.elevationAt(at);
  return elevation === undefined || within(elevation, ground)
    ? { elevation: ground, flying: undefined }
    : { elevation, flying: true };
}

/** In feet. */
function underCeiling(elevation: string, ceiling: Length | undefined, owner: Path): number {
  const { feet } = parseElevation(elevation);
  if (ceiling === undefined || !within(ceiling.feet, feet)) return feet;
  const cause = `is ${elevation}, which is not under the ceiling of ${ceiling.amount} ${ceiling.unit}`;
  throw badInput("bad-value", `${cause}. Both are measured from 0`, [...owner, "elevation"]);
}
