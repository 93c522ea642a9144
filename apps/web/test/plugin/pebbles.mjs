// A third party's ruleset, written against the public API alone.
import { defineRuleset, distance, within, z } from "@lobber/core";

export default defineRuleset({
  meta: {
    id: "pebbles",
    title: "Pebbles",
    version: "1.0.0",
    apiVersion: 1,
    source: "These tests",
    assumptions: [{ id: "reach", text: "The blast reaches 2 cells.", option: "blast.reach" }],
  },
  schemas: {
    options: z.object({
      blast: z
        .object({ reach: z.number().min(0).optional().describe("In cells") })
        .default({})
        .describe("The blast"),
    }),
    figure: z.object({
      grit: z.int().min(0).max(6).default(3).describe("A d6 over this downs it"),
    }),
    throw: z.object({ fuse: z.int().min(0).default(0).describe("In rounds") }),
  },
  grenades: () => ({ frag: {}, smoke: { lingers: true } }),
  throw: ({ declared, from, aim }) => ({
    fuse: declared.fuse,
    ...(distance(from, aim) > 50 && { warning: "Nobody throws that far." }),
  }),
  blast: {
    reach: ({ options }) => [{ label: "blast", radius: options.blast.reach ?? 2 }],
    expose({ at: place }, { at, card, options, assume }) {
      const reach = options.blast.reach ?? assume("reach", 2);
      return !card.lingers && within(distance(at, place), reach) ? true : undefined;
    },
    affect: ({ stats }, _, { dice }) =>
      dice.roll("Grit", "1d6") > stats.grit ? { outcome: "down" } : undefined,
    linger: ({ card }) => (card.lingers ? { label: "smoke", radius: 2, rounds: 3 } : undefined),
  },
});
