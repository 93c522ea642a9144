import {
  advance,
  type BlastRule,
  type DeviationRule,
  defineRuleset,
  direction,
  distance,
  type Point,
  type RulesetTypes,
  refuse,
  roundUp,
  samePoint,
  type ThrowRule,
  turn,
  within,
  z,
} from "@lobber/core";

const BONUS_BY_SKILL = { untrained: 0, average: 2, trained: 4, expert: 7 };
const CORNER_DEFENCE = 5;
const SQUARE = "5 ft";

const figure = z.object({
  bonus: z.int().optional().describe("Its ranged attack bonus. By default, from its skill"),
  touch: z.int().default(10).describe("Its touch defence"),
  hp: z.int().min(1).default(8).describe("Hit points. It is down when they are gone"),
});

export interface Splash extends RulesetTypes {
  stats: z.output<typeof figure>;
  card: { damage: string };
  /** After a direct hit, who was struck. After a miss, how many squares it strays. */
  carry: { struck?: string; strays?: number };
  exposure: { damage: string; ignites?: boolean };
}

const attack: ThrowRule<Splash> = ({ thrower, figures, from, aim, board, dice, log, assume }) => {
  const target = figures.find(({ at }) => samePoint(at, aim));
  const corner: Point = [Math.floor(aim[0]) + 0.5, Math.floor(aim[1]) + 0.5];
  const spot = target ? aim : board.slide("grenade", aim, ...toward(aim, corner));
  const steps = Math.max(1, roundUp(distance(from, spot) / board.cells("10 ft")));
  if (steps > 5) return refuse("out-of-range", "a flask can be thrown 50 ft at most");

  const defence = target?.stats.touch ?? CORNER_DEFENCE;
  const bonus = thrower.stats.bonus ?? assume("bonus", BONUS_BY_SKILL[thrower.skill]);
  const penalty = 2 * (steps - 1);
  const needed = defence - bonus + penalty;
  log?.needs({
    atLeast: needed,
    from: [
      { label: target ? "touch defence" : "a corner's defence", value: defence },
      { label: "for the attack bonus", value: -bonus },
      { label: "for range", value: penalty },
    ],
  });
  const hit = dice.roll("Attack", "1d20", (roll) => roll >= needed);
  log?.verdict(hit ? "hits" : "misses");
  return { aim: spot, carry: hit ? { struck: target?.id } : { strays: steps } };
};

function toward(from: Point, to: Point): [heading: Point, length: number] {
  return [direction(from, to), distance(from, to)];
}

const stray: DeviationRule<Splash> = ({ carry: { strays }, aim, heading, board, dice }) => {
  if (strays === undefined) return { at: aim };
  // 1 is back toward the thrower, as near as the grid allows, and the rest go clockwise.
  const back = Math.round(Math.atan2(-heading[1], -heading[0]) / (Math.PI / 4));
  const [x, y] = turn([1, 0], 45 * (back + dice.roll("Direction", "1d8") - 1));
  const end = advance(aim, [Math.round(x), Math.round(y)], strays * board.cells(SQUARE));
  return { at: board.slide("grenade", aim, ...toward(aim, end)) };
};

const blast: BlastRule<Splash> = {
  reach: ({ board }) => [{ label: "splash", radius: board.cells(SQUARE), shape: "square" }],

  expose({ id, at: [x, y] }, { at, carry, card, board }) {
    if (carry?.struck === id) return { damage: card.damage, ignites: true };
    const isNext = within(Math.max(Math.abs(x - at[0]), Math.abs(y - at[1])), board.cells(SQUARE));
    return isNext && board.isClear("blast", at, [x, y]) ? { damage: "1" } : undefined;
  },

  affect({ stats, state }, exposure, { dice }) {
    const damage = dice.roll("Damage", exposure.damage);
    const outcome = state.damage + damage >= stats.hp ? "down" : "wounded";
    if (!exposure.ignites) return { damage, outcome };
    const conditions = [{ name: "burning", rounds: 1 }];
    const later = [{ rounds: 1, exposure: { damage: exposure.damage } }];
    return { damage, outcome, conditions, later };
  },
};

export default defineRuleset<Splash>({
  meta: {
    id: "splash",
    title: "Splash weapons",
    version: "0.1.0",
    apiVersion: 1,
    summary: "A d20 touch attack. A direct hit burns twice, and everyone next to it takes 1.",
    source: "Thrown flasks in the d20 style, as the example in Lobber's guide for authors",
    rulings: [{ text: "Aim at an empty square goes to its lower right corner." }],
    assumptions: [{ id: "bonus", text: "Attack bonus by skill: 0, 2, 4, 7." }],
  },
  schemas: { figure },
  grenades: () => ({ fire: { damage: "1d6" }, incendiary: "fire", frag: "fire" }),
  conditions: ["burning"],
  throw: attack,
  deviation: stray,
  blast,
});
