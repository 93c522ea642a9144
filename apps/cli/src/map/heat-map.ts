import type { Point } from "@lobber/core";
import type { Layout } from "@lobber/core/geometry";
import { isCorner } from "@lobber/render/happened";
import type { Row } from "../page/page.js";
import type { Mark } from "./canvas.js";
import { Ground } from "./ground.js";

/** A row of text has no place between it and the next. */
const CORNERS = "a corner is drawn at the cell below and to the right of it";

export interface Heat {
  readonly values: readonly { readonly at: Point; readonly value: number }[];
  /** Gives one value to the points that share a place on the map. */
  readonly merge: (a: number, b: number) => number;
  readonly markFor: (value: number) => Mark | undefined;
  /** Points that must be in view, besides the star. */
  readonly needed: readonly Point[];
  readonly star: { readonly at: Point; readonly means: string } | undefined;
  readonly mostRows: number;
}

/** A map whose floor is shaded by a value. */
export function heatMap(layout: Layout, letters: ReadonlyMap<string, string>, heat: Heat): Row[] {
  const { values, merge, markFor, star } = heat;
  const needed = [...heat.needed, ...(star ? [star.at] : [])];
  const wanted = values.map(({ at }) => at);
  const ground = new Ground(layout, needed, wanted, heat.mostRows);
  const { canvas } = ground;

  const merged = new Map<string, number>();
  for (const { at, value } of values) {
    const place = ground.placeOf(at);
    const before = merged.get(place);
    merged.set(place, before === undefined ? value : merge(before, value));
  }
  ground.drawFloor((point) => {
    const value = merged.get(ground.placeOf(point));
    return value === undefined ? undefined : markFor(value);
  }, "filled");
  ground.drawObstacles();
  ground.drawFigures(layout.figures, ({ id }) => ({
    text: letters.get(id) as string,
    tone: "bold",
  }));
  if (star) canvas.pin(star.at, { text: "*", tone: "cyan", means: star.means });
  const hasCorners = wanted.some((at) => isCorner(layout.board.grid, at));
  const isExact = canvas.frame.shrink === 1;
  return canvas.lines(
    ground.scale,
    ...ground.heightsOf(layout.figures),
    ...(hasCorners && isExact ? [CORNERS] : []),
  );
}
