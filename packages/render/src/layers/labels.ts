import { distance, formatCount, isOut, type Point } from "@lobber/core";
import type { Layout, SceneBoard } from "@lobber/core/geometry";
import type { Odds } from "@lobber/odds";
import { aloft, type LiveGrenade } from "../happened.js";
import { type Shape, shape } from "../shape.js";
import { clipped } from "../text.js";
import { percent, toldApart } from "../views/index.js";
import type { Box } from "./box.js";
import { isSpelt, radiusOf, type Token } from "./figures.js";
import { burstRadius, liveSpot } from "./flight.js";
import { type Pen, sized } from "./pen.js";
import { type Tag, tagShapes } from "./tags.js";
import type { CloudArea } from "./zones.js";

/** A wall that a blast may break. */
export interface WallChance {
  readonly at: Point;
  readonly broken: number;
}

/** All on a map that has words beside it, or that words must keep off. */
export interface Labelled {
  readonly board: SceneBoard;
  readonly tokens: readonly Token[];
  readonly clouds?: readonly CloudArea[] | undefined;
  readonly live?: readonly LiveGrenade[] | undefined;
  readonly bursts?: readonly Point[] | undefined;
  /** The best spot to aim at. */
  readonly best?: Point | undefined;
  readonly walls?: readonly WallChance[] | undefined;
}

const CLOUD_LABEL_PIXELS = 150;

/** The words of a map. They are laid out together, so that none covers another or leaves `view`. */
export function tagsLayer(pen: Pen, labelled: Labelled, view: Box): Shape {
  const { board, tokens, clouds = [], live = [], bursts = [], best, walls = [] } = labelled;
  const { paper, ink, cloud, outcomes } = pen.palette;
  // A tag may touch the tips of a burst.
  const core = burstRadius(pen) * 0.75;
  const names = toldApart(
    tokens.map(({ id }) => id),
    // The smaller the cells, the more of the map a long name hides.
    Math.round(sized(pen, 0.4, 10, 16)),
  );
  const figures = tokens.map((token, i) => {
    const { at, outcome, note } = token;
    const state = note?.words ?? (outcome === "unharmed" ? undefined : outcome);
    const stance = aloft(token, board) ?? (token.posture === "prone" && !isOut(outcome) && "prone");
    const pills = [
      ...(isSpelt(pen, token) ? [] : [{ words: names[i] as string, fill: paper, text: ink }]),
      ...(stance ? [{ words: stance, fill: paper, text: ink }] : []),
      ...(state ? [{ words: state, ...outcomes[note?.tone ?? outcome] }] : []),
    ];
    return { at, radius: radiusOf(pen, token), pills, hasNews: state !== undefined };
  });
  const others: Tag[] = [
    ...walls.map(({ at, broken }) => ({
      at,
      radius: 6,
      pills: [{ words: `${percent(broken)} breaks`, ...outcomes.hindered }],
    })),
    ...clouds.map(({ label, centre, rounds }) => {
      const name = clipped(label, 11, CLOUD_LABEL_PIXELS);
      const words = rounds > 0 ? `${name}, ${formatCount(rounds, "round")} left` : name;
      return { at: centre, radius: core, pills: [{ words, fill: paper, text: ink, edge: cloud }] };
    }),
  ];
  const tags = [
    ...figures.filter(({ hasNews }) => hasNews),
    ...others,
    ...figures.filter(({ hasNews, pills }) => !hasNews && pills.length > 0),
  ];
  const spots = [
    ...figures,
    ...live.map((grenade) => liveSpot(pen, grenade)),
    ...[...bursts, ...(best ? [best] : [])].map((at) => ({ at, radius: core })),
  ];
  return shape("g", { class: "tags" }, tagShapes(pen, tags, spots, view));
}

/** Each wall with a chance of breaking, at the middle of its longest stretch. */
export function wallChances({ board }: Layout, walls: Odds["walls"]): WallChance[] {
  return walls.flatMap(({ wall, broken }) => {
    const [longest] = board.obstacles
      .filter((piece) => piece.wall === wall && !piece.broken)
      .sort((a, b) => distance(b.from, b.to) - distance(a.from, a.to));
    if (longest === undefined || broken < 0.005) return [];
    const { from, to } = longest;
    return { at: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] as Point, broken };
  });
}
