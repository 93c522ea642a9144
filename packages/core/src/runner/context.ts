import type { AffectContext, ExposeContext } from "../blast/rule.js";
import type { ReactionContext } from "../fuse/rule.js";
import type { Body } from "../geometry/height.js";
import { direction } from "../geometry/point.js";
import type { SceneBoard } from "../geometry/scene-board.js";
import type { RulesetTypes } from "../ruleset/contexts.js";
import {
  figureNamed,
  type Grenade,
  type LiveCloud,
  living,
  type Run,
  type World,
} from "./world.js";

/** Everything that any stage is shown of a grenade. Each stage's type names its own share. */
export type StageContext = ReactionContext<RulesetTypes> & ExposeContext<RulesetTypes>;

/** For a stage that may see every figure. */
export function crowdContext(run: Run, world: World, grenade: Grenade, left = 0): StageContext {
  return contextOf(run, world, grenade, living(world), left);
}

/** For a stage that sees one figure at a time, or none. */
export function groundContext(run: Run, world: World, grenade: Grenade): StageContext {
  return contextOf(run, world, grenade, [], 0);
}

export function cloudContext(run: Run, world: World, live: LiveCloud): StageContext {
  const { grenade, cloud, age } = live;
  const context = Object.assign(groundContext(run, world, grenade), {
    board: boardFor(world, grenade).seenFrom({ isCloud: true }),
    lingering: true,
    cloud,
    age,
  });
  return new Proxy(context, {
    get(target, key: keyof StageContext): unknown {
      if (key === "age") run.onAgeRead?.();
      return target[key];
    },
  });
}

/** The same context, with a board whose blast lines end at this figure. */
export function toward(figure: Body, context: StageContext): StageContext {
  const board = context.board.toward(figure);
  return new Proxy(context, {
    get: (target, key: keyof StageContext): unknown => (key === "board" ? board : target[key]),
  });
}

export function affectContext(
  { rules, dice: { chance } }: Run,
  shared?: unknown,
): AffectContext<RulesetTypes> {
  const { dice, log, assume } = chance;
  return { options: rules.options, shared, dice, log, assume };
}

/** The board as it answers for a grenade: lobbed by its thrower, and going off at its elevation. */
export function boardFor(world: World, grenade: Grenade): SceneBoard {
  const { board } = world;
  if (!board.hasHeight) return board;
  return board.seenFrom({ grenade, thrower: grenade.by && figureNamed(world, grenade.by.id) });
}

function othersThan({ order }: Grenade, { live, round }: World): StageContext["others"] {
  const others: StageContext["others"][number][] = [];
  for (const { grenade, due } of live)
    if (grenade.order !== order)
      others.push({ by: grenade.by, carry: grenade.carry, left: due - round + 1 });
  return others;
}

function contextOf(
  { rules, dice: { chance } }: Run,
  world: World,
  grenade: Grenade,
  figures: StageContext["figures"],
  left: number,
): StageContext {
  return {
    options: rules.options,
    board: boardFor(world, grenade),
    figures,
    grenade: grenade.name,
    card: grenade.card,
    declared: grenade.declared,
    delivery: grenade.delivery,
    by: grenade.by,
    from: grenade.from,
    aim: grenade.aim,
    heading: direction(grenade.from, grenade.aim),
    at: grenade.at,
    elevation: grenade.elevation,
    carry: grenade.carry,
    left,
    others: othersThan(grenade, world),
    lingering: false,
    cloud: undefined,
    age: 0,
    dice: chance.dice,
    log: chance.log,
    assume: chance.assume,
  };
}
