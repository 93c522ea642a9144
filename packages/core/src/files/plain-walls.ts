import { isFields } from "../json.js";
import { LIMITS } from "../limits.js";
import type { FilledScene, SceneWall } from "../scene/schema.js";

type FilledWall = FilledScene["walls"][number];

/**
 * An imported map has thousands of walls, all in their clean spelling, and the schema would spend
 * longer on them than the whole throw takes. This gives what the schema would give for such a list,
 * and undefined for any other.
 */
export function readPlainWalls(
  walls: unknown,
): { written: SceneWall[]; filled: FilledWall[] } | undefined {
  if (!Array.isArray(walls) || walls.length > LIMITS.walls) return undefined;
  const filled: FilledWall[] = [];
  for (let i = 0; i < walls.length; i++) {
    const wall: unknown = walls[i];
    if (!isPlainWall(wall)) return undefined;
    const { id, from, to, kind = "wall", open = false } = wall;
    filled.push(id === undefined ? { from, to, kind, open } : { id, from, to, kind, open });
  }
  // The walls themselves are shared with the input, since nothing changes them.
  return { written: walls.slice(), filled };
}

function isPlainWall(wall: unknown): wall is SceneWall & Record<"from" | "to", [number, number]> {
  if (!isFields(wall) || !isPoint(wall.from) || !isPoint(wall.to)) return false;
  for (const key in wall) {
    if (key === "from" || key === "to") continue;
    const value = wall[key];
    const isPlain =
      key === "kind"
        ? value === "wall" || value === "door" || value === "window" || value === "low"
        : key === "id"
          ? typeof value === "string" && value !== ""
          : key === "open" && typeof value === "boolean";
    if (!isPlain) return false;
  }
  return true;
}

function isPoint(point: unknown): boolean {
  return (
    Array.isArray(point) && point.length === 2 && isCoordinate(point[0]) && isCoordinate(point[1])
  );
}

function isCoordinate(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) <= LIMITS.coordinate && !Object.is(value, -0);
}
