import { changed, inOrder } from "../json.js";
import { tellEffect } from "../result/tell.js";
import type { Move } from "../ruleset/contexts.js";
import type { Subject } from "../ruleset/figure.js";
import {
  affectContext,
  crowdContext,
  groundContext,
  type StageContext,
  toward,
} from "../runner/context.js";
import { blaming, inStage } from "../runner/guard.js";
import { applyMoves } from "../runner/moves.js";
import { applyEffect, UNTOUCHED } from "../runner/status.js";
import type { Grenade, Run, World, WorldFigure } from "../runner/world.js";
import { type HandOver, isHandOver } from "./hand-over.js";
import type { Effect } from "./rule.js";

// What a blast, a cloud, a later effect and upkeep all do to figures: first every effect, then every move.

/** A figure without its name or place, which `affect` must not lean on. */
export function subjectOf({
  skill,
  armor,
  posture,
  reacts,
  flying,
  stats,
  state,
}: Subject): Subject {
  return { skill, armor, posture, reacts, flying, stats, state };
}

export function exposureOf(run: Run, figure: WorldFigure, context: StageContext): unknown {
  if (figure.state.outcome === "dead") return undefined;
  const shown = context.lingering ? changed(figure, { state: UNTOUCHED }) : figure;
  const seen = context.board.hasHeight ? toward(figure, context) : context;
  return (
    inStage(run, "blast.expose", () => run.rules.ruleset.blast.expose(shown, seen)) ?? undefined
  );
}

export function effectOf(
  run: Run,
  figure: Subject,
  exposure: unknown,
  shared?: unknown,
): Effect | undefined {
  const { blast } = run.rules.ruleset;
  return inStage(run, "blast.affect", () =>
    blast.affect(subjectOf(figure), exposure, affectContext(run, shared)),
  );
}

/** Runs one step of an `affect`. Exact odds use it to follow each hand-over separately. */
export function stepOf(
  run: Run,
  figure: Subject,
  { step, args }: HandOver,
  shared: unknown,
): Effect | HandOver | undefined {
  const result = blaming(run.rules.ruleset, "affect", () =>
    step(figure, args as never, affectContext(run, shared)),
  );
  return isHandOver(result) ? result : inStage(run, "blast.affect", () => result);
}

export function upkeepOf(run: Run, figure: Subject, waited: boolean): Effect | undefined {
  const { ruleset } = run.rules;
  return inStage(run, "upkeep", () =>
    ruleset.upkeep?.(subjectOf(figure), Object.assign(affectContext(run), { waited })),
  );
}

/** A figure, by its place in the world's list, and the move that its effect asked for. */
type Mover = readonly [place: number, move: unknown];

/** A world in which effects are being applied, and whose moves are still to be made. */
export interface Effects {
  readonly world: World;
  /** Undefined for upkeep, and for a later effect that was saved without its grenade. */
  readonly grenade: Grenade | undefined;
  /** The number of the throw that the effects come from, counted from 1. */
  readonly order: number;
  readonly movers: readonly Mover[];
}

export function effectsIn(
  world: World,
  grenade: Grenade | undefined,
  order = grenade?.order ?? 0,
): Effects {
  return { world, grenade, order, movers: [] };
}

export function withEffect<E extends Effects>(
  { log }: Run,
  effects: E,
  place: number,
  effect: Effect | undefined,
): E {
  if (effect === undefined) return effects;
  const { world, order, movers } = effects;
  const before = world.figures[place] as WorldFigure;
  const after = applyEffect(before, effect, world.round, order);
  if (log) tellEffect(log, before, after, effect);
  return changed<Effects>(effects, {
    world: changed(world, { figures: world.figures.with(place, after) }),
    movers:
      effect.move === undefined
        ? movers
        : [...movers.filter(([other]) => other !== place), [place, effect.move]],
  }) as E;
}

/** Takes the figures that asked for it to their new spots. */
export function afterMoves(run: Run, { world: struck, grenade, movers }: Effects): World {
  const { move, moveEach } = run.rules.ruleset.blast;
  run.log?.about(undefined);
  if (!move && !moveEach) return struck;
  if (grenade === undefined) {
    for (const [place] of movers)
      run.log?.warn(
        `${struck.figures[place]?.id} should move, but there is no grenade to move from. Move it yourself.`,
      );
    return struck;
  }
  const world = remembering(struck, grenade);
  if (movers.length === 0) return world;
  run.onMove?.();
  const asked = inOrder(movers, ([place]) => place).map(([place, wish]) => ({
    figure: world.figures[place] as WorldFigure,
    move: wish,
  }));
  const { blast } = run.rules.ruleset;
  if (move) {
    const context = crowdContext(run, world, grenade);
    const moves = inStage(run, "blast.move", () => blast.move?.(asked, context));
    return applyMoves(run, world, moves ?? [], "blast.move");
  }
  const context = groundContext(run, world, grenade);
  const moves: Move[] = [];
  for (const { figure, move: wish } of asked) {
    const own = inStage(run, "blast.moveEach", () =>
      blast.moveEach?.(changed(figure, { state: UNTOUCHED }), wish, context),
    );
    for (const { to, verb } of own ?? []) moves.push({ figure: figure.id, to, verb });
  }
  return applyMoves(run, world, moves, "blast.moveEach");
}

/** A grenade is kept while it has later effects, since they may move a figure away from it. */
function remembering(world: World, grenade: Grenade): World {
  const isIts = ({ order }: { readonly order: number }): boolean => order === grenade.order;
  if (!world.figures.some(({ state }) => state.later.some(isIts))) return world;
  return changed(world, { spent: [...world.spent.filter((other) => !isIts(other)), grenade] });
}
