import { defineRuleset, distance, type RulesetTypes, refuse, turn, within, z } from "@lobber/core";

const RANGE = "60 ft";
const NEEDED = { untrained: 5, average: 4, trained: 3, expert: 2 };

const figure = z.object({
  hp: z.int().min(1).default(6).describe("The damage that puts it down"),
});

export interface Types extends RulesetTypes {
  stats: z.output<typeof figure>;
  card: { damage: string; radius: string };
  carry: { hit: boolean };
  exposure: { damage: string };
}

export default defineRuleset<Types>({
  meta: {
    id: "{{id}}",
    title: "{{title}}",
    version: "0.1.0",
    apiVersion: 1,
    summary: "A d6 to hit, a short scatter, and dice of damage to everyone near.",
    source: "Say here where the rules come from.",
  },
  schemas: { figure },
  grenades: () => ({ frag: { damage: "2d6", radius: "10 ft" } }),

  // May it be thrown, and how well did it go?
  throw({ thrower, from, aim, board, dice, log }) {
    if (!within(distance(from, aim), board.cells(RANGE)))
      return refuse("out-of-range", `a grenade can be thrown ${RANGE} at most`);
    const needed = NEEDED[thrower.skill];
    log?.needs({ atLeast: needed });
    const hit = dice.roll("Throw", "1d6", (roll) => roll >= needed);
    log?.verdict(hit ? "hits" : "misses");
    return { carry: { hit } };
  },

  // Where does it come to rest?
  deviation({ carry, aim, heading, board, dice }) {
    if (carry.hit) return { at: aim };
    const way = turn(heading, 90 * (dice.roll("Direction", "1d4") - 1));
    return { at: board.slide("grenade", aim, way, board.cells("15 ft")) };
  },

  // What does it do to whom?
  blast: {
    reach: ({ card, board }) => [{ label: "blast", radius: board.cells(card.radius) }],

    expose(figure, { at, card, board }) {
      const isNear = within(distance(at, figure.at), board.cells(card.radius));
      return isNear && board.isClear("blast", at, figure.at) ? { damage: card.damage } : undefined;
    },

    affect({ stats, state }, exposure, { dice }) {
      const damage = dice.roll("Damage", exposure.damage);
      return { damage, outcome: state.damage + damage >= stats.hp ? "down" : "wounded" };
    },
  },
});
