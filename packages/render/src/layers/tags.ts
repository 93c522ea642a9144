import type { Point } from "@lobber/core";
import { placed, type Shape, shape } from "../shape.js";
import { text, widthOf } from "../text.js";
import type { Box } from "./box.js";
import { type Pen, sized } from "./pen.js";

/** A circle on the map that tags keep off. Its radius is in pixels. */
export interface Circle {
  readonly at: Point;
  readonly radius: number;
}

export interface Pill {
  readonly words: string;
  readonly fill: string;
  readonly text: string;
  readonly edge?: string;
}

/** Words that stand beside a spot. */
export interface Tag extends Circle {
  readonly pills: readonly Pill[];
}

/** In a larger crowd, tags would hide the map. */
const MOST_TAGS = 150;
/** How many of its own heights a tag may stand off from its spot. */
const FARTHEST = 6;
const GAP = 2;

/** The sides of a spot on which a tag may stand, the best first. */
const SIDES: readonly Point[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.5, 1],
  [-0.5, 1],
  [0.5, -1],
  [-0.5, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/**
 * Each tag takes the nearest place that is free and wholly in `view`, with a line to its spot if it
 * stands off. One that finds no place is left out, so the most important should come first.
 */
export function tagShapes(
  pen: Pen,
  tags: readonly Tag[],
  spots: readonly Circle[],
  view: Box,
): Shape[] {
  const { scale, palette } = pen;
  const size = sized(pen, 0.22, 10, 12.5);
  const height = size + 5;
  const frame = grown(scaled(view, scale), -GAP);
  const boxOf = ({ at, radius }: Circle): Box =>
    centred([at[0] * scale, at[1] * scale], 2 * radius, 2 * radius);
  const taken = spots.map(boxOf);
  const [leaders, drawn]: [Shape[], Shape[]] = [[], []];

  for (const tag of tags.filter((tag) => overlaps(boxOf(tag), frame)).slice(0, MOST_TAGS)) {
    const widths = tag.pills.map(({ words }) => widthOf(words, size * 1.05) + 8);
    const width = widths.reduce((sum, part) => sum + part, 0);
    const spot = boxOf(tag);
    const box = placeFor(spot, width, height, frame, taken);
    if (box === undefined) continue;
    taken.push(grown(box, GAP / 2));

    if (!overlaps(grown(spot, 2 * GAP), box)) leaders.push(leader(pen, tag, box));
    let x = 0;
    const pills = tag.pills.map(({ words, fill, text: ink, edge = palette.grid }, i) => {
      const [left, part] = [x, widths[i] as number];
      x += part;
      return [
        shape("rect", { x: left, width: part, height, rx: 4, fill, stroke: edge }),
        text(left + part / 2, height / 2, words, {
          size,
          fill: ink,
          weight: 500,
          anchor: "middle",
        }),
      ];
    });
    drawn.push(shape("g", { class: "tag" }, placed(box.x, box.y, pills)));
  }
  return [...leaders, ...drawn];
}

function placeFor(
  spot: Box,
  width: number,
  height: number,
  frame: Box,
  taken: readonly Box[],
): Box | undefined {
  if (width > frame.width || height > frame.height) return undefined;
  const reach = grown(spot, 2 * GAP + width + FARTHEST * height);
  const near = taken.filter((other) => overlaps(reach, other));
  const [x, y] = [spot.x + spot.width / 2, spot.y + spot.height / 2];
  for (let away = 0; away <= FARTHEST * height; away += height / 2) {
    const off = spot.width / 2 + GAP + away;
    for (const [dx, dy] of SIDES) {
      const centre: Point = [x + dx * (off + width / 2), y + dy * (off + height / 2)];
      const box = pushedInto(frame, centred(centre, width, height));
      if (!near.some((other) => overlaps(box, other))) return box;
    }
  }
  return undefined;
}

/** From the edge of the spot to the nearest point of its tag. */
function leader({ scale, palette }: Pen, { at, radius }: Circle, box: Box): Shape {
  const [x, y] = [at[0] * scale, at[1] * scale];
  const end = pushedInto(grown(box, -3), centred([x, y], 0, 0));
  const share = radius / Math.hypot(end.x - x, end.y - y);
  const start = { x1: x + (end.x - x) * share, y1: y + (end.y - y) * share };
  return shape("line", { ...start, x2: end.x, y2: end.y, stroke: palette.faint });
}

function centred([x, y]: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function scaled({ x, y, width, height }: Box, scale: number): Box {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function pushedInto(frame: Box, box: Box): Box {
  return {
    ...box,
    x: Math.max(frame.x, Math.min(frame.x + frame.width - box.width, box.x)),
    y: Math.max(frame.y, Math.min(frame.y + frame.height - box.height, box.y)),
  };
}

function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
