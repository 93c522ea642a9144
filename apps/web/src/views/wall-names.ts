import { formatPoint, type Obstacle } from "@lobber/core";

export const WALL_KINDS = {
  wall: "Wall",
  door: "Door",
  window: "Window",
  low: "Sandbags",
  solid: "Solid",
} as const;

export function nameOfWall({ id, kind, from, to }: Obstacle): string {
  const which = id === undefined ? `${formatPoint(from)} to ${formatPoint(to)}` : `“${id}”`;
  return `${WALL_KINDS[kind]} ${which}`;
}
