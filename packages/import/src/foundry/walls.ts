import { formatCount, type Point } from "@lobber/core";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";
import { inBounds, type Wall } from "../map/drawing.js";
import type { Canvas } from "./canvas.js";

const SIGHT = { none: 0, limited: 10, normal: 20, near: 30, far: 40 } as const;
/** Up to Foundry 0.8, by `sense`. */
const OLD_SIGHT = [SIGHT.none, SIGHT.normal, SIGHT.limited];

export function wallsOf(written: readonly Part[], canvas: Canvas, { note }: Source): Wall[] {
  const walls: Wall[] = [];
  let [oneWay, byDistance, withHeight] = [0, 0, 0];
  for (const wall of written) {
    const ends = wall.get("c");
    const pixels = ends.items().map((part) => part.number());
    if (pixels.length !== 4) throw ends.mustBe("four numbers");
    const [x0, y0, x1, y1] = pixels as [number, number, number, number];
    const sight = wall.get("sight").number(OLD_SIGHT[wall.get("sense").number(1)] ?? SIGHT.normal);
    const kind = kindOf(wall, sight);
    if (kind === undefined) continue;
    if (wall.get("dir").number(0) !== 0) oneWay++;
    if (kind === "window" && sight !== SIGHT.none) byDistance++;
    if (hasHeight(wall)) withHeight++;
    const open = kind === "door" && wall.get("ds").number(0) === 1;
    const place = (x: number, y: number): Point => inBounds(canvas.pointAt([x, y]), ends);
    walls.push({ from: place(x0, y0), to: place(x1, y1), kind, open });
  }

  const passable = written.length - walls.length;
  const low = walls.filter(({ kind }) => kind === "low").length;
  if (passable > 0) note(`left out ${formatCount(passable, "wall")} that can be walked through.`);
  if (low > 0) note(`took ${formatCount(low, "terrain wall")} for low walls.`);
  if (byDistance > 0) note(`took ${formatCount(byDistance, "proximity wall")} for windows.`);
  if (oneWay > 0) note(`made ${formatCount(oneWay, "one-way wall")} block both ways.`);
  if (withHeight > 0)
    note(
      `put ${formatCount(withHeight, "wall")} with a height from the Wall Height module on the one floor, at full height.`,
    );
  return walls;
}

function kindOf(wall: Part, sight: number): Wall["kind"] | undefined {
  if (wall.get("door").number(0) !== 0) return "door";
  if (wall.get("move").number(1) === 0) return undefined;
  if (sight === SIGHT.limited) return "low";
  return sight === SIGHT.none || sight === SIGHT.near || sight === SIGHT.far ? "window" : "wall";
}

/** Before version 14, this module was how a scene got more than one floor. */
function hasHeight(wall: Part): boolean {
  const height = wall.get("flags", "wall-height");
  return ["top", "bottom"].some((end) => typeof height.get(end).value === "number");
}
