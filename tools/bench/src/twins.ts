import {
  canReact,
  defineRuleset,
  distance,
  type RulesetTypes,
  refuse,
  turn,
  within,
  z,
} from "@lobber/core";

// The starter ruleset file's frag, written as directly as it can be in TypeScript. It explains
// nothing and marks no assumption, so it is the least that these rules can cost.

interface Street extends RulesetTypes {
  carry: boolean;
  exposure: true;
}

const ATTACK = { untrained: -2, average: 1, trained: 3, expert: 6 };
const PROTECTION = { none: 0, light: 2, heavy: 4 };
const FEET_IN_A_METRE = 1 / 0.3048;

export const street = defineRuleset<Street>({
  meta: { id: "street", title: "Street", version: "1", apiVersion: 1, source: "The benchmark" },
  schemas: { carry: z.boolean() },
  grenades: () => ({ frag: {} }),
  throw({ thrower, from, aim, board, dice }) {
    const metres = (distance(from, aim) * board.cell.feet) / FEET_IN_A_METRE;
    if (!within(metres, 30)) return refuse("out-of-range", "the longest throw is 30 m");
    const needs = 10 - ATTACK[thrower.skill] + (within(metres, 10) ? 0 : 2);
    return { carry: dice.roll("Throw", "1d20", (roll) => roll >= needs) };
  },
  deviation({ carry: hit, aim, heading, board, dice }) {
    if (hit) return { at: aim };
    const way = turn(heading, 30 * dice.roll("Direction", "1d12"));
    const cells = (dice.roll("Distance", "1d6") * FEET_IN_A_METRE) / board.cell.feet;
    return { at: board.slide("grenade", aim, way, cells) };
  },
  blast: {
    expose(figure, { at, board }) {
      const metres = (distance(at, figure.at) * board.cell.feet) / FEET_IN_A_METRE;
      return (within(metres, 5) && board.isClear("blast", at, figure.at)) || undefined;
    },
    affect(figure, _, { dice }) {
      const rolled = dice.roll("Damage", "2d6");
      const saved = canReact(figure) && dice.roll("Evasion", "1d20", (roll) => roll >= 14);
      const damage = Math.max(0, (saved ? rolled >> 1 : rolled) - PROTECTION[figure.armor]);
      return { damage, outcome: damage >= 10 ? "down" : undefined };
    },
  },
});
