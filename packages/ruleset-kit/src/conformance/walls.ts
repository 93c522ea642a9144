import { formatPoint, type Point, type Result } from "@lobber/core";
import type { Game } from "@lobber/core/runner";
import type { Room } from "./grounds.js";

// Only where a grenade ends up is judged, so it may touch a wall on its way, as a bank shot does.

function isInside({ low, high }: Room, [x, y]: Point, margin = 0): boolean {
  return x > low[0] - margin && x < high[0] + margin && y > low[1] - margin && y < high[1] + margin;
}

export function escapeFrom(room: Room, spots: readonly { at: Point }[]): string | undefined {
  const at = spots.find((spot) => !isInside(room, spot.at))?.at;
  const box = `${formatPoint(room.low)} to ${formatPoint(room.high)}`;
  return (
    at &&
    `it went off at ${formatPoint(at)}, which is not inside the ${room.madeOf} that seal ${box}. Move a grenade with board.slide, which stops it short of them`
  );
}

/** Whether the ruleset says that this game's throw has a way round walls. */
export function goesRoundWalls({ rules: { ruleset }, actions }: Game): boolean {
  const { needsLine } = ruleset;
  return actions.some(
    (action) => action.type === "throw" && needsLine && !ruleset.needsLine?.(action.declared),
  );
}

/** Whether the first leg of any flight ended outside the room. */
export function flewOut(room: Room, { events }: Result): boolean {
  return events.some(({ type, data }) => {
    const [, first] = type === "flight" ? (data.path as Point[]) : [];
    return first !== undefined && !isInside(room, first, 1e-3);
  });
}
