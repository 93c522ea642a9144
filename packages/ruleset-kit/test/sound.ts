import {
  type BlastRule,
  defineRuleset,
  distance,
  type Ruleset,
  type RulesetTypes,
  refuse,
  turn,
  within,
  z,
} from "@lobber/core";

export interface Sound extends RulesetTypes {
  options: { mode: "plain" | "odd"; house: { wild: boolean } };
  declared: { lob: boolean };
  stats: { tough: boolean };
  card: { dice: string };
}

/** A d6 of 4 or more hits. A miss slides 3 cells, a d4 of quarter turns. Within 1 cell, dice of damage. */
export const sound = defineRuleset<Sound>({
  meta: {
    id: "sound",
    title: "Sound",
    version: "1.0.0",
    apiVersion: 1,
    source: "These tests",
    assumptions: [{ id: "reach", text: "It reaches 1 cell." }],
  },
  schemas: {
    options: z.object({
      mode: z.enum(["plain", "odd"]).default("plain").describe("Unused"),
      house: z
        .object({ wild: z.boolean().default(false).describe("Unused") })
        .prefault({})
        .describe("Unused"),
    }),
    throw: z.object({ lob: z.boolean().default(false).describe("Unused") }),
    figure: z.object({ tough: z.boolean().default(false).describe("Unused") }),
  },
  deliveries: ["hand", "launcher"],
  conditions: ["dazed", "deaf"],
  grenades: () => ({ frag: { dice: "1d6" }, heavy: { dice: "2d6" } }),
  throw({ from, aim, dice }) {
    if (distance(from, aim) > 20) return refuse("out-of-range", "20 cells at most");
    return { carry: dice.roll("Throw", "1d6", (roll) => roll >= 4) };
  },
  deviation({ carry, aim, heading, board, dice }) {
    if (carry === true) return { at: aim };
    const way = turn(heading, 90 * (dice.roll("Scatter", "1d4") - 1));
    return { at: board.slide("grenade", aim, way, 3) };
  },
  blast: {
    expose: (figure, { at, card, assume }) =>
      within(distance(at, figure.at), assume("reach", 1)) ? card.dice : undefined,
    affect: (_figure, exposure, { dice }) => ({ damage: dice.roll("Damage", String(exposure)) }),
  },
});

export function changed(parts: Partial<Ruleset<Sound>>): Ruleset<Sound> {
  return { ...sound, ...parts };
}

export function withBlast(parts: Partial<BlastRule<Sound>>): Ruleset<Sound> {
  return changed({ blast: { ...sound.blast, ...parts } });
}
