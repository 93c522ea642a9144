import { formatCount, type Point } from "@lobber/core";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";
import { inBounds, type Wall } from "../map/drawing.js";
import type { Canvas } from "./canvas.js";

const SIGHT = { none: 0, limited: 10, normal: 20, near: 30, far: 40 } as const;
/** Up to Foundry 0.8, by `sense`. Some tools write the new numbers under that old name. */
const OLD_SIGHT = [SIGHT.none, SIGHT.normal, SIGHT.limited];

export function wallsOf(written: readonly Part[], canvas: Canvas, { note }: Source): Wall[] {
  const walls: Wall[] = [];
  let [oneWay, byDistance, curtains, withHeight] = [0, 0, 0, 0];
  for (const wall of written) {
    const ends = wall.get("c");
    const pixels = ends.items().map((part) => part.number());
    if (pixels.length !== 4) throw ends.mustBe("four numbers");
    const [x0, y0, x1, y1] = pixels as [number, number, number, number];
    const sense = wall.get("sense").number(1);
    const sight = wall.get("sight").number(OLD_SIGHT[sense] ?? sense);
    const opens = wall.get("door").number(0) !== 0;
    const stopsMovement = wall.get("move").number(1) !== 0;
    if (!stopsMovement && !opens) continue;
    const kind = kindOf(sight, opens);
    if (!stopsMovement) curtains++;
    if (wall.get("dir").number(0) !== 0) oneWay++;
    if (kind === "window" && sight !== SIGHT.none) byDistance++;
    if (hasHeight(wall)) withHeight++;
    const open = opens && wall.get("ds").number(0) === 1;
    const place = (x: number, y: number): Point => inBounds(canvas.pointAt([x, y]), ends);
    walls.push({ from: place(x0, y0), to: place(x1, y1), kind, open, opens });
  }

  const passable = written.length - walls.length;
  const low = walls.filter(({ kind }) => kind === "low").length;
  const glazed = walls.filter(({ kind, opens }) => opens && kind === "window").length;
  if (passable > 0) note(`left out ${formatCount(passable, "wall")} that can be walked through.`);
  if (curtains > 0)
    note(
      `kept ${formatCount(curtains, "door")} that can be walked through. Shut, each stops a grenade.`,
    );
  if (glazed > 0) note(`took ${formatCount(glazed, "see-through door")} for windows that open.`);
  if (low > 0) note(`took ${formatCount(low, "terrain wall")} for low walls.`);
  if (byDistance > 0) note(`took ${formatCount(byDistance, "proximity wall")} for windows.`);
  if (oneWay > 0) note(`made ${formatCount(oneWay, "one-way wall")} block both ways.`);
  if (withHeight > 0)
    note(
      `put ${formatCount(withHeight, "wall")} with a height from the Wall Height module on the one floor, at full height.`,
    );
  return walls;
}

function kindOf(sight: number, opens: boolean): Wall["kind"] {
  if (sight === SIGHT.none || sight === SIGHT.near || sight === SIGHT.far) return "window";
  if (opens) return "door";
  return sight === SIGHT.limited ? "low" : "wall";
}

/** Before version 14, this module was how a scene got more than one floor. */
function hasHeight(wall: Part): boolean {
  const height = wall.get("flags", "wall-height");
  return ["top", "bottom"].some((end) => typeof height.get(end).value === "number");
}
