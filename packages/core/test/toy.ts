import {
  defineRuleset,
  direction,
  distance,
  type RulesetTypes,
  refuse,
  turn,
  within,
  z,
} from "../src/index.js";

interface Toy extends RulesetTypes {
  options: { radius: number; cards: Record<string, Toy["card"]> };
  stats: { hp?: number };
  declared: { fuse: number };
  card: { burns?: boolean; gas?: boolean; dazes?: boolean };
  carry: boolean;
  exposure: "blast" | "fire" | "gas" | "flash";
}

/**
 * A small game for testing the runner. A d6 of 3 or more hits; a miss slides 2 cells, a d4 of
 * quarter turns from straight on. The blast does a d6 within 2 cells.
 */
export const toy = defineRuleset<Toy>({
  meta: {
    id: "toy",
    title: "Toy",
    version: "1.0.0",
    apiVersion: 1,
    source: "These tests",
    assumptions: [{ id: "hp", text: "Everyone has 6 hit points." }],
  },
  schemas: {
    options: z.object({
      radius: z.number().default(2).describe("Of the blast"),
      cards: z
        .record(z.string(), z.object({ burns: z.boolean().optional() }))
        .default({})
        .describe("More grenades"),
    }),
    figure: z.object({ hp: z.int().min(1).optional().describe("Hit points") }),
    throw: z.object({ fuse: z.int().default(0).describe("In rounds") }),
  },
  counters: {
    shots: { description: "Thrown since reloading", resets: "reload" },
    acted: { description: "Thrown this round", resets: "round" },
  },
  conditions: ["dazed"],
  grenades: ({ cards }) => ({
    frag: {},
    fire: { burns: true },
    gas: { gas: true },
    flash: { dazes: true },
    incendiary: "fire",
    ...cards,
  }),
  throw({ thrower, declared, dice, log }) {
    const { shots = 0, acted = 0 } = thrower.state.counters;
    if (shots >= 3) return refuse("no-ammo", "three thrown");
    if (acted >= 2) return refuse("no-ap", "two this round");
    log?.needs(
      {
        atLeast: 3,
        from: [
          { label: "Base", value: 5 },
          { label: "for luck", value: -2 },
          { label: "idle", value: 0 },
        ],
      },
      "p. 1",
    );
    const hit = dice.roll("Throw", "1d6", (roll) => roll >= 3);
    log?.verdict(hit ? "hits" : "misses");
    return { carry: hit, fuse: declared.fuse, counters: { shots: shots + 1, acted: acted + 1 } };
  },
  deviation({ carry: hit, from, aim, board, dice }) {
    if (hit) return { at: aim };
    const heading = turn(direction(from, aim), 90 * (dice.roll("Scatter", "1d4") - 1));
    return { at: board.slide("grenade", aim, heading, 2) };
  },
  blast: {
    expose(figure, { at, board, card, options, lingering }) {
      if (
        !within(distance(at, figure.at), options.radius) ||
        !board.isClear("blast", at, figure.at)
      )
        return undefined;
      if (card.gas) return lingering ? "gas" : undefined;
      return card.burns ? "fire" : card.dazes ? "flash" : "blast";
    },
    affect(figure, exposure, { dice, assume }) {
      if (exposure === "flash") return { conditions: [{ name: "dazed", rounds: 1 }] };
      const damage = exposure === "gas" ? 1 : dice.roll("Damage", "1d6");
      const isDown = figure.state.damage + damage >= (figure.stats.hp ?? assume("hp", 6));
      return {
        damage,
        outcome: isDown ? "down" : undefined,
        later: exposure === "fire" ? [{ rounds: 1, exposure: "blast" }] : undefined,
      };
    },
    linger: ({ card, options }) =>
      card.gas ? { label: "gas", radius: options.radius, rounds: 2 } : undefined,
  },
});
