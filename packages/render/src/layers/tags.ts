import type { Outcome, Point } from "@lobber/core";
import { placed, type Shape, shape } from "../shape.js";
import { clipped, text, widthOf } from "../text.js";
import type { Box } from "./box.js";
import { type Pen, sized } from "./pen.js";

/** The words beside a figure. */
export interface Tag {
  readonly at: Point;
  readonly name: string | undefined;
  readonly state: string | undefined;
  readonly tone: Outcome;
}

/** In a larger crowd, tags would hide the map. */
const MOST_TAGS = 150;

const SIDES: readonly Point[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.8, 1],
  [-0.8, 1],
  [0.8, -1],
  [-0.8, -1],
];

/** Each tag goes on the side of its figure where it covers least. */
export function tagShapes(pen: Pen, tags: readonly Tag[], radius: number): Shape[] {
  if (tags.length > MOST_TAGS) return [];
  const { scale, palette } = pen;
  const size = sized(pen, 0.22, 10, 12.5);
  const height = size + 5;
  const taken = tags.map(({ at }) => centred(at[0] * scale, at[1] * scale, 2 * radius, 2 * radius));

  return tags.flatMap(({ at, name, state, tone }) => {
    const parts = [
      { words: name && clipped(name, size, 110), fill: palette.paper, text: palette.ink },
      { words: state, ...palette.outcomes[tone] },
    ].flatMap(({ words, ...paint }) =>
      words ? { words, ...paint, width: widthOf(words, size) + 10 } : [],
    );
    if (parts.length === 0) return [];
    const width = parts.reduce((sum, part) => sum + part.width, 0);
    const places = SIDES.map(([dx, dy]) => {
      const [x, y] = [dx * (radius + 2 + width / 2), dy * (radius + 2 + height / 2)];
      const box = centred(at[0] * scale + x, at[1] * scale + y, width, height);
      return { box, covered: taken.reduce((sum, other) => sum + overlap(box, other), 0) };
    });
    const { box } = places.reduce((best, place) => (place.covered < best.covered ? place : best));
    taken.push(box);

    const pills = parts.map((part, i) => {
      const x = i === 0 ? 0 : width - part.width;
      const lettering = { size, fill: part.text, weight: 600, anchor: "middle" } as const;
      return [
        shape("rect", {
          x,
          width: part.width,
          height,
          rx: 4,
          fill: part.fill,
          stroke: palette.grid,
        }),
        text(x + part.width / 2, height / 2, part.words, lettering),
      ];
    });
    return placed(box.x, box.y, pills);
  });
}

function centred(x: number, y: number, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
