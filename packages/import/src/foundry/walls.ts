import { formatCount, type Point } from "@lobber/core";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";
import { inBounds, type Wall } from "../map/drawing.js";
import type { Canvas } from "./canvas.js";
import type { Level } from "./level.js";

const SIGHT = { none: 0, limited: 10, normal: 20, near: 30, far: 40 } as const;
/** Up to Foundry 0.8, by `sense`. Some tools write the new numbers under that old name. */
const OLD_SIGHT = [SIGHT.none, SIGHT.normal, SIGHT.limited];

export function wallsOf(level: Level, canvas: Canvas, perCell: number, { note }: Source): Wall[] {
  const { walls: written, elevation: floor } = level;
  const walls: Wall[] = [];
  let [oneWay, byDistance, curtains, elsewhere] = [0, 0, 0, 0];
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
    const [bottom, top] = spanOf(wall);
    if (top <= floor || bottom > floor) {
      elsewhere++;
      continue;
    }
    const kind = kindOf(sight, opens);
    const hasTop = top < Infinity && (kind === "wall" || kind === "door");
    if (!stopsMovement) curtains++;
    if (wall.get("dir").number(0) !== 0) oneWay++;
    if (kind === "window" && sight !== SIGHT.none) byDistance++;
    const open = opens && wall.get("ds").number(0) === 1;
    const place = (x: number, y: number): Point => inBounds(canvas.pointAt([x, y]), ends);
    walls.push({
      from: place(x0, y0),
      to: place(x1, y1),
      kind,
      open,
      opens,
      ...(hasTop && { height: (top - floor) / perCell }),
    });
  }

  const passable = written.length - walls.length - elsewhere;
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
  if (elsewhere > 0)
    note(`left out ${formatCount(elsewhere, "wall")} wholly above or below the floor.`);
  return walls;
}

function kindOf(sight: number, opens: boolean): Wall["kind"] {
  if (sight === SIGHT.none || sight === SIGHT.near || sight === SIGHT.far) return "window";
  if (opens) return "door";
  return sight === SIGHT.limited ? "low" : "wall";
}

/** How far up and down a wall goes, by the Wall Height module in its present or its older spelling. */
function spanOf(wall: Part): [bottom: number, top: number] {
  const end = (key: string, oldKey: string, unbounded: number): number =>
    wall
      .get("flags", "wall-height", key)
      .or(wall.get("flags", "wallHeight", oldKey))
      .number(unbounded);
  return [end("bottom", "wallHeightBottom", -Infinity), end("top", "wallHeightTop", Infinity)];
}
