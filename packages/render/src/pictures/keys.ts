import type { Obstacle } from "@lobber/core";
import { type Layout, SceneBoard } from "@lobber/core/geometry";
import { type Look, lookOf } from "../happened.js";
import { type Token, teamMark, teamStyles } from "../layers/figures.js";
import { chargeMark } from "../layers/flight.js";
import { terrainLayer } from "../layers/ground.js";
import { LIGHT } from "../palette.js";
import { shape } from "../shape.js";
import type { Key } from "../sheet.js";

const MOST_TEAMS = 8;

export const LANDING_KEY: Key = {
  mark: shape("circle", { r: 7, fill: LIGHT.landing, "fill-opacity": 0.45 }),
  label: "where it may go off (area is chance)",
};

const KEY_PEN = { scale: 1, palette: LIGHT };

export const CHARGE_KEY: Key = { mark: chargeMark(KEY_PEN, [0, 0]), label: "placed charge" };

export const LIVE_KEY: Key = {
  mark: shape("circle", { r: 6, fill: LIGHT.ink, stroke: LIGHT.blast, "stroke-width": 2.5 }),
  label: "live grenade, and its rounds left",
};

export const SPREAD_KEY: Key = {
  mark: shape("circle", { r: 7, fill: "none", stroke: LIGHT.cloud, "stroke-dasharray": "2 2" }),
  label: "how far a cloud will spread",
};

export function teamKeys(tokens: readonly Pick<Token, "team">[]): Key[] {
  return [...teamStyles(tokens)]
    .slice(0, MOST_TEAMS)
    .map(([label, style]) => ({ mark: teamMark(LIGHT, style, 7), label }));
}

const EXPLAINED: readonly Look[] = ["door", "open door", "window", "open window", "low", "broken"];
const LABELS: Partial<Record<Look, string>> = {
  "open window": "open or smashed window",
  low: "low wall",
  broken: "broken by a blast",
};

/** Keys for the terrain that the scene has, and that does not explain itself. */
export function terrainKeys({ board, clutter }: Pick<Layout, "board" | "clutter">): Key[] {
  const sample = (label: string, walls: Obstacle[], cells: Layout["clutter"]): Key => {
    const plan = { grid: "square", cell: "1 m", walls, solid: [], clutter: cells } as const;
    const pen = { scale: 24, palette: LIGHT };
    return { label, mark: terrainLayer(pen, { ...plan, board: SceneBoard.from(plan) }) };
  };
  const keys = EXPLAINED.flatMap((look) => {
    const wall = board.obstacles.find((obstacle) => lookOf(obstacle) === look);
    const y = look === "open door" ? 0.25 : 0;
    const ends = { from: [-0.33, y], to: [0.33, y] } as const;
    return wall ? sample(LABELS[look] ?? look, [{ ...wall, ...ends }], []) : [];
  });
  return clutter.length > 0 ? [...keys, sample("clutter", [], [[0, 0]])] : keys;
}
