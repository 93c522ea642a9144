import {
  type Area,
  type Board,
  caughtIn,
  check,
  defineRuleset,
  measure,
  outcomeAt,
  passes,
  type RulesetTypes,
  rangeByBands,
  rollDamage,
  rulerIn,
  scatterByClock,
  statBySkill,
  z,
  zoneOf,
} from "@lobber/core";

const BANDS = [
  { upTo: 30, modifier: 0 },
  { upTo: 60, modifier: -1 },
];

const needed = statBySkill({
  name: "The number to hit",
  schema: z.int(),
  standIn: { untrained: 5, average: 4, trained: 3, expert: 2 },
});

const options = z.object({ ...needed.option });
const figure = z.object({
  hp: z.int().min(1).default(6).describe("The damage that puts it down"),
});

export interface Types extends RulesetTypes {
  options: z.output<typeof options>;
  stats: z.output<typeof figure>;
  card: { damage: string; radius: number };
  carry: { hit: boolean };
  exposure: { damage: string };
}

function areaOf({ card, board }: { card: Types["card"]; board: Board }): Area {
  return { ruler: rulerIn("ft", board), radius: card.radius };
}

export default defineRuleset<Types>({
  meta: {
    id: "{{id}}",
    title: "{{title}}",
    version: "0.1.0",
    apiVersion: 1,
    requires: "{{lobberVersion}}",
    summary: "A d6 to hit, a short scatter, and dice of damage to everyone near.",
    source: "Say here where the rules come from.",
    assumptions: [needed.meta],
  },
  schemas: { options, figure },
  grenades: () => ({ frag: { damage: "2d6", radius: 10 } }),

  // May it be thrown, and how well did it go?
  throw(context) {
    const { thrower, from, aim, board, log } = context;
    const ruler = rulerIn("ft", board);
    const range = rangeByBands(measure(ruler, { at: from }, { at: aim }), BANDS, { ruler, log });
    if ("refused" in range) return range;
    const needs = needed.of(thrower, context);
    const modifiers = [{ label: "range", value: range.modifier }];
    const degree = check({ label: "Throw", dice: "1d6", needs, modifiers }, context);
    return { carry: { hit: passes(degree) } };
  },

  // Where does it come to rest?
  deviation(context) {
    if (context.carry.hit) return { at: context.aim };
    return { at: scatterByClock({ ruler: rulerIn("ft", context.board), distance: 15 }, context) };
  },

  // What does it do to whom?
  blast: {
    reach: (context) => [zoneOf(areaOf(context), "blast")],

    expose: (figure, context) =>
      caughtIn(areaOf(context), figure, context) && { damage: context.card.damage },

    affect({ stats, state }, exposure, context) {
      const damage = rollDamage(exposure.damage, context);
      return { damage, outcome: outcomeAt(state.damage + damage, { down: stats.hp }) };
    },
  },
});
