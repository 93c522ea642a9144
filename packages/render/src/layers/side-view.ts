import { advance, direction, distance, type Obstacle, type Point, samePoint } from "@lobber/core";
import { HEIGHTS, heightOf, type SceneBoard, topOf } from "@lobber/core/geometry";
import { lookOf } from "../happened.js";
import { seriesColour } from "../palette.js";
import { group, type Shape, shape, short } from "../shape.js";
import type { Block, Frame } from "../sheet.js";
import { clipped, text, widthOf } from "../text.js";
import { type Token, teamStyles } from "./figures.js";

/** A throw, to be seen from the side. */
export interface Flown {
  readonly board: SceneBoard;
  readonly tokens: readonly Token[];
  /** Undefined for a placed grenade. */
  readonly from: Point | undefined;
  /** Where it goes off, or is aimed. */
  readonly at: Point;
  readonly elevation: number;
  /** Who was shielded, if it has gone off. Otherwise the board says who would be. */
  readonly shielded?: readonly string[];
}

/** A throw as it is aimed: at the feet of a figure that is there, or else at the ground. */
export function flownAt(
  { from, aim }: { readonly from?: Point | undefined; readonly aim: Point },
  board: SceneBoard,
  tokens: readonly Token[],
): Flown {
  const target = tokens.find(({ at }) => samePoint(at, aim));
  return { board, tokens, from, at: aim, elevation: target?.elevation ?? board.elevationAt(aim) };
}

/** In cells: figures farther to the side than this are left out, and this much shows at each end. */
const [NEAR, MARGIN] = [3, 1.5];
const SAMPLES = 400;
/** In pixels: the room above the drawing, below it, for each line of names, and for the drawing. */
const [TOP, FOOT, LINE, TALLEST] = [30, 8, 13, 240];

/** The ground along a throw, with its walls, the arc, the figures near it, and who is shielded. */
export function sideView(
  { board, tokens, from, at, elevation, shielded }: Flown,
  frame: Frame,
): Block {
  const { palette, width } = frame;
  const start = from ?? at;
  const heading = direction(start, at);
  const alongOf = ([x, y]: Point): number =>
    (x - start[0]) * heading[0] + (y - start[1]) * heading[1];
  const pointAt = (along: number): Point => advance(start, heading, along);
  const range = distance(start, at);
  const seen = board.seenFrom({ grenade: { at, elevation } });
  const figures = tokens
    .map((token) => {
      const feet = token.elevation ?? board.elevationAt(token.at);
      const along = alongOf(token.at);
      const aside = distance(token.at, pointAt(along));
      const isShielded =
        shielded?.includes(token.id) ?? !seen.toward(token).isClear("blast", at, token.at);
      return { token, along, aside, feet, head: feet + heightOf(token, board.cell), isShielded };
    })
    .filter(({ along, aside }) => aside <= NEAR && along > -NEAR && along < range + 4 * NEAR)
    .sort((a, b) => b.aside - a.aside);
  const first = Math.min(0, ...figures.map(({ along }) => along)) - MARGIN;
  const last = Math.max(range, ...figures.map(({ along }) => along)) + MARGIN;
  const samples = Array.from(
    { length: SAMPLES + 1 },
    (_, i) => first + ((last - first) * i) / SAMPLES,
  );
  const ground = samples.map((along): Point => [along, board.elevationAt(pointAt(along))]);
  const walls = board
    .met(pointAt(first), pointAt(last))
    .filter(({ obstacle }) => !obstacle.edge && !obstacle.open)
    .map(({ obstacle, along: fromFirst }) => {
      const along = first + fromFirst;
      const [foot, top] = [
        board.elevationAt(pointAt(along)),
        topOf(obstacle, pointAt(along), board),
      ];
      return { obstacle, along, foot, top };
    });
  const hand =
    figures.find(({ along, aside }) => along === 0 && aside === 0)?.head ??
    board.elevationAt(start);
  const tops = [...ground, ...walls.map(({ along, top }): Point => [along, top])];
  const arc = from
    ? arcOver(tops, hand, [range, elevation], HEIGHTS.headroom / board.cell.feet)
    : [];

  const levels = [
    elevation,
    ...[...tops, ...arc].map(([, level]) => level),
    ...figures.map(({ head }) => head),
  ];
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels.filter(Number.isFinite))];
  const across = width / (last - first);
  const up = Math.min(across, TALLEST / (highest - lowest || 1));
  const x = (along: number): number => (along - first) * across;
  const names = inLines(
    figures.map(({ token, along, isShielded }) => ({
      words: `${clipped(token.id, 11, 70)}${isShielded ? ", shielded" : ""}`,
      x: x(along),
    })),
    width,
  );
  const floor = TOP + (highest - lowest) * up;
  const height = floor + FOOT + LINE * Math.max(1, ...names.map(({ line }) => line));
  const y = (level: number): number => Math.max(0, TOP + (highest - level) * up);
  const path = (points: readonly Point[]): string =>
    points
      .map(([along, level], i) => `${i ? "L" : "M"}${short(x(along))} ${short(y(level))}`)
      .join("");
  const small = { size: 11, fill: palette.ink, anchor: "middle" } as const;

  const wallShape = ({ obstacle, along, foot, top }: (typeof walls)[number]): Shape =>
    group(
      shape("path", {
        d: path([
          [along, foot],
          [along, top],
        ]),
        stroke: colourOf(obstacle, frame),
        "stroke-width": 5,
      }),
      obstacle.height !== undefined &&
        text(x(along), y(top) - 8, board.describeHeight(obstacle.height), small),
    );
  const styles = teamStyles(tokens);
  const figureShape = (
    { token, along, aside, feet, head, isShielded }: (typeof figures)[number],
    i: number,
  ): Shape => {
    const girth =
      (token.posture === "prone" ? 4 : 1.5) * (token.size ?? 1) * (up / board.cell.feet);
    const body = {
      x: x(along) - girth / 2,
      y: y(head),
      width: girth,
      height: (head - feet) * up,
      rx: Math.min(girth, (head - feet) * up) / 2,
    };
    const name = names[i] as Name;
    return shape(
      "g",
      { class: "figure", "data-shielded": String(isShielded), opacity: aside > 0.75 ? 0.6 : 1 },
      shape("rect", { ...body, fill: seriesColour(palette, styles.get(token.team) ?? 0) }),
      text(name.x, floor + LINE * name.line, name.words, small),
    );
  };
  const shapes = [
    shape("rect", { width, height, fill: palette.floor }),
    shape("path", {
      d: `${path(ground)}V${short(height)}H0Z`,
      fill: palette.grid,
      stroke: palette.faint,
    }),
    ...walls.map(wallShape),
    ...figures.map(figureShape),
    shape("path", {
      class: "arc",
      d: path(arc),
      fill: "none",
      stroke: palette.ink,
      "stroke-dasharray": "5 4",
    }),
    shape("circle", {
      cx: x(range),
      cy: y(elevation) - 4,
      r: 4.5,
      fill: palette.blast,
      stroke: palette.ink,
    }),
  ];
  return { height, shapes };
}

interface Name {
  readonly words: string;
  readonly x: number;
  /** Counted from 1, down from the lowest ground. */
  readonly line: number;
}

/** Keeps each name within a width, on the first line that has room. The last has first choice. */
function inLines(wanted: readonly Omit<Name, "line">[], width: number): Name[] {
  const half = (words: string): number => widthOf(words, 11) / 2 + 3;
  const placed: Name[] = [];
  for (const { words, x: middle } of wanted.toReversed()) {
    const x = Math.min(Math.max(middle, half(words)), width - half(words));
    const near = placed.filter((other) => Math.abs(other.x - x) < half(words) + half(other.words));
    let line = 1;
    while (near.some((other) => other.line === line)) line++;
    placed.unshift({ words, x, line });
  }
  return placed;
}

function colourOf(obstacle: Obstacle, { palette }: Frame): string {
  const look = lookOf(obstacle);
  return look === "door" || look === "window" || look === "low" ? palette[look] : palette.wall;
}

/** A parabola from the hand to its end, high enough to pass `room` above whatever has a top. The rules know no arc. */
function arcOver(tops: readonly Point[], hand: number, [range, end]: Point, room: number): Point[] {
  const straight = (share: number): number => hand + (end - hand) * share;
  const bulge = (share: number): number => 4 * share * (1 - share);
  const needed = tops
    .filter(([along, top]) => along > 0 && along < range && Number.isFinite(top))
    .map(([along, top]) => {
      const share = along / range;
      return (top + room * bulge(share) - straight(share)) / bulge(share);
    });
  const lift = Math.min(3 * range, Math.max(range / 10, ...needed));
  return Array.from({ length: 41 }, (_, i) => [
    (range * i) / 40,
    straight(i / 40) + lift * bulge(i / 40),
  ]);
}
