import type { Point } from "@lobber/core";
import { around, through, tokenRadius } from "@lobber/render/layers";
import type { ComponentChildren } from "preact";
import { view } from "../state/screen.js";
import { selectedIn } from "../state/selecting.js";
import { layout } from "../state/store.js";
import { cursor } from "./keys.js";
import { pen } from "./pen.js";
import { sketch } from "./tool.js";

/** The selection, the keyboard's cursor, and what is being drawn. */
export function Marks(): ComponentChildren {
  const { board, figures } = layout.value;
  const { scale } = pen.value;
  const { line, box, cells = [], figure: dragged } = sketch.value;
  if (view.value !== "scene" && !dragged) return null;
  const chosen = figures[selectedIn("figures") ?? -1];
  const figure = dragged ? { ...figures.find(({ id }) => id === dragged.id), ...dragged } : chosen;
  const wall = board.walls[selectedIn("walls") ?? -1];
  const patch = board.ground[selectedIn("ground") ?? -1];
  const [from, to] = box ?? [patch?.from, patch?.to];
  const outline = (cell: Point): string => around(pen.value, board.grid.corners(cell));
  return (
    <g class="marks">
      {figure && (
        <circle
          cx={figure.at[0] * scale}
          cy={figure.at[1] * scale}
          r={tokenRadius(pen.value) * 1.35 + 2 + (((figure.size ?? 1) - 1) * scale) / 2}
        />
      )}
      {wall && <path class="halo" d={through(pen.value, [wall.from, wall.to])} />}
      {from && to && (
        <path class="halo" d={around(pen.value, [from, [to[0], from[1]], to, [from[0], to[1]]])} />
      )}
      {line && <path class="halo" d={through(pen.value, line)} />}
      {cells.length > 0 && <path class="painted" d={cells.map(outline).join("")} />}
      {cursor.value && <path class="cursor" d={outline(cursor.value)} />}
    </g>
  );
}
