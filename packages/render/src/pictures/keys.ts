import type { Obstacle } from "@lobber/core";
import { type Layout, SceneBoard } from "@lobber/core/internal";
import { type Token, teamMark, teamStyles } from "../layers/figures.js";
import { terrainLayer } from "../layers/ground.js";
import { LIGHT } from "../palette.js";
import { shape } from "../shape.js";
import type { Key } from "./sheet.js";

const MOST_TEAMS = 8;

export const LANDING_KEY: Key = {
  mark: shape("circle", { r: 7, fill: LIGHT.landing, "fill-opacity": 0.45 }),
  label: "where it may go off (area is chance)",
};

export function teamKeys(tokens: readonly Pick<Token, "team">[]): Key[] {
  return [...teamStyles(tokens)]
    .slice(0, MOST_TEAMS)
    .map(([label, style]) => ({ mark: teamMark(LIGHT, style, 7), label }));
}

const EXPLAINED: readonly (Pick<Obstacle, "kind" | "open"> & { label: string })[] = [
  { kind: "door", open: false, label: "door" },
  { kind: "door", open: true, label: "open door" },
  { kind: "window", open: false, label: "window" },
  { kind: "low", open: false, label: "low wall" },
];

/** Keys for the terrain that the scene has, and that does not explain itself. */
export function terrainKeys({ board, clutter }: Pick<Layout, "board" | "clutter">): Key[] {
  const sample = (label: string, walls: Obstacle[], cells: Layout["clutter"]): Key => {
    const plan = { grid: "square", cell: "1 m", walls, solid: [], clutter: cells } as const;
    const pen = { scale: 24, palette: LIGHT };
    return { label, mark: terrainLayer(pen, { ...plan, board: SceneBoard.from(plan) }) };
  };
  const keys = EXPLAINED.filter(({ kind, open }) =>
    board.obstacles.some((obstacle) => obstacle.kind === kind && obstacle.open === open),
  ).map(({ label, ...wall }) => {
    const y = wall.open ? 0.25 : 0;
    return sample(label, [{ ...wall, from: [-0.33, y], to: [0.33, y] }], []);
  });
  return clutter.length > 0 ? [...keys, sample("clutter", [], [[0, 0]])] : keys;
}
