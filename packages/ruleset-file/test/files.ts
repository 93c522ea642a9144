import { resolve } from "@lobber/core";
import { loadRuleset } from "../src/index.js";

const BASE = {
  id: "toy",
  title: "Toy",
  stats: { hp: 10 },
  grenades: { frag: { radius: "5 m" } },
  blast: [{ damage: "2d6" }],
  outcome: { down: "damage >= hp" },
};

/** A small game with some of its parts replaced. JSON is a ruleset file too. */
export const toy = (parts = {}) => loadRuleset(JSON.stringify({ ...BASE, ...parts }, null, 1));

/** `a` throws from [0, 0] at `b`, on [8, 0]. */
export const sceneOf = ({
  a = {},
  b = {},
  options = {},
  order = {},
  after = [],
  ...scene
} = {}) => ({
  cell: "1 m",
  figures: [
    { id: "a", at: [0, 0], rules: { toy: a } },
    { id: "b", at: [8, 0], rules: { toy: b } },
  ],
  actions: [{ throw: { by: "a", at: "b", ...order } }, ...after],
  rules: { toy: options },
  ...scene,
});

export function play(parts, dice = [], scene = {}) {
  const result = resolve(sceneOf(scene), toy(parts), { dice });
  return { ...result, ...result.figures, said: result.events.map(({ text }) => text).join("\n") };
}
