import {
  type AimContext,
  type Aimed,
  type Area,
  aimAtCorner,
  type BlastRule,
  type Board,
  caughtIn,
  check,
  compass,
  type DeviationRule,
  defineRuleset,
  measure,
  outcomeAt,
  passes,
  type RulesetTypes,
  rangeByIncrements,
  rollDamage,
  rulerIn,
  samePoint,
  scatterByCompass,
  statBySkill,
  type ThrowRule,
  z,
  zoneOf,
} from "@lobber/core";

const bonus = statBySkill({
  name: "Attack bonus",
  schema: z.int(),
  standIn: { untrained: 0, average: 2, trained: 4, expert: 7 },
});

const options = z.object({ ...bonus.option });
const figure = z.object({
  bonus: z.int().optional().describe("Its ranged attack bonus. By default, from its skill"),
  touch: z.int().default(10).describe("Its touch defence"),
  hp: z.int().min(1).default(8).describe("Hit points. It is down when they are gone"),
});

export interface Splash extends RulesetTypes {
  options: z.output<typeof options>;
  stats: z.output<typeof figure>;
  card: { damage: string };
  /** After a direct hit, who was struck. After a miss, how many feet it strays. */
  carry: { struck?: string; strays?: number };
  exposure: { damage: string; ignites?: boolean };
}

function figureOrCorner(context: AimContext<Splash>): Aimed<Splash> {
  const isOnFigure = context.figures.some(({ at }) => samePoint(at, context.aim));
  return { at: isOnFigure ? context.aim : aimAtCorner(context) };
}

const attack: ThrowRule<Splash> = (context) => {
  const { thrower, figures, from, aim, board, log } = context;
  const ruler = rulerIn("ft", board);
  const feet = measure(ruler, { at: from }, { at: aim });
  const range = rangeByIncrements(feet, { increment: 10, most: 5, modifier: -2 }, { ruler, log });
  if ("refused" in range) return range;

  const target = figures.find(({ at }) => samePoint(at, aim));
  const needs = target?.stats.touch ?? 5;
  const modifiers = [
    { label: "attack bonus", value: thrower.stats.bonus ?? bonus.of(thrower, context) },
    { label: "range", value: range.modifier },
  ];
  const degree = check({ label: "Attack", dice: "1d20", needs, modifiers }, context);
  return { carry: passes(degree) ? { struck: target?.id } : { strays: 5 * range.band } };
};

const stray: DeviationRule<Splash> = (context) => {
  const { carry, aim, board } = context;
  if (carry.strays === undefined) return { at: aim };
  // 1 is back toward the thrower, and the rest go clockwise.
  const [ruler, directions] = [rulerIn("ft", board), compass(8, 180)];
  return { at: scatterByCompass({ ruler, directions, distance: carry.strays }, context) };
};

const splash = (board: Board): Area => ({ ruler: rulerIn("ft", board), radius: 7.5 });

const blast: BlastRule<Splash> = {
  reach: ({ board }) => [zoneOf(splash(board), "splash")],

  expose(figure, context) {
    const { carry, card, board } = context;
    if (carry?.struck === figure.id) return { damage: card.damage, ignites: true };
    return caughtIn(splash(board), figure, context) && { damage: "1" };
  },

  affect({ stats, state }, exposure, context) {
    const damage = rollDamage(exposure.damage, context);
    const outcome = outcomeAt(state.damage + damage, { down: stats.hp });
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
    requires: "0.1.1",
    summary: "A d20 touch attack. A direct hit burns twice, and everyone next to it takes 1.",
    source: "Thrown flasks in the d20 style, as the example in Lobber's guide for authors",
    assumptions: [bonus.meta],
  },
  schemas: { options, figure },
  grenades: () => ({ fire: { damage: "1d6" }, incendiary: "fire", frag: "fire" }),
  conditions: ["burning"],
  aim: figureOrCorner,
  throw: attack,
  deviation: stray,
  blast,
});
