import { defineRuleset, distance, refuse, z } from "@lobber/core";

/**
 * A d6 of `needs` or more hits, and a miss goes 3 cells long. Within `radius` cells, a d6 over a
 * figure's `grit` puts it down, and anything else wounds it.
 */
export const plain = defineRuleset({
  meta: {
    id: "plain",
    title: "Plain",
    version: "1.0.0",
    apiVersion: 1,
    source: "These tests",
    decisive: [{ stat: "grit", values: [0, 3, 5] }],
  },
  schemas: {
    options: z.object({
      needs: z.int().min(1).max(7).default(3).describe("The roll to hit"),
      radius: z.int().default(0).describe("How far the blast reaches"),
    }),
    figure: z.object({ grit: z.int().default(3).describe("The roll that it shrugs off") }),
  },
  grenades: () => ({ frag: {} }),
  throw({ from, aim, options, dice }) {
    if (distance(from, aim) > 6) return refuse("out-of-range", "too far");
    const warning = options.needs > 6 ? "It cannot hit." : undefined;
    return { carry: dice.roll("Throw", "1d6") >= options.needs, warning };
  },
  deviation: ({ carry, aim: [x, y] }) => ({ at: [carry ? x : x + 3, y] }),
  blast: {
    expose: (figure, { at, options }) => distance(at, figure.at) <= options.radius || undefined,
    affect: ({ stats }, _, { dice }) =>
      dice.roll("Blast", "1d6") > stats.grit ? { damage: 2, outcome: "down" } : { damage: 1 },
  },
});

export const duel = {
  figures: [
    { id: "A", at: [0, 0], team: "blue" },
    { id: "X", at: [4, 0], team: "red" },
    { id: "Y", at: [5, 0], team: "red" },
  ],
  throw: { by: "A", at: "X" },
};

export const variant = (label, options) => ({ label, ruleset: plain, options });
