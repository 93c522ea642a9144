import { inOrder } from "../json.js";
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
import { inStage } from "../runner/guard.js";
import { applyMoves } from "../runner/moves.js";
import { figureWith, worldWith } from "../runner/revise.js";
import { applyEffect, UNTOUCHED } from "../runner/status.js";
import type { Grenade, Run, World, WorldFigure } from "../runner/world.js";
import type { Effect } from "./rule.js";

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
  const shown = context.lingering ? figureWith(figure, { state: UNTOUCHED }) : figure;
  const seen = context.board.hasHeight ? toward(figure, context) : context;
  return (
    inStage(run, "blast.expose", () => run.rules.ruleset.blast.expose(shown, seen)) ?? undefined
  );
}

export function effectOf(run: Run, figure: Subject, exposure: unknown): Effect | undefined {
  const { blast } = run.rules.ruleset;
  return inStage(run, "blast.affect", () =>
    blast.affect(subjectOf(figure), exposure, affectContext(run)),
  );
}

export function upkeepOf(run: Run, figure: Subject, waited: boolean): Effect | undefined {
  const { ruleset } = run.rules;
  return inStage(run, "upkeep", () =>
    ruleset.upkeep?.(subjectOf(figure), Object.assign(affectContext(run), { waited })),
  );
}

/** Takes the figures that asked for it, by their places in the world's list, to their new spots. */
export function moveFigures(
  run: Run,
  world: World,
  grenade: Grenade,
  asked: readonly (readonly [place: number, move: unknown])[],
): World {
  const { blast } = run.rules.ruleset;
  const movers = inOrder(asked, ([place]) => place).map(([place, move]) => ({
    figure: world.figures[place] as WorldFigure,
    move,
  }));
  if (blast.move) {
    const context = crowdContext(run, world, grenade);
    const moves = inStage(run, "blast.move", () => blast.move?.(movers, context));
    return applyMoves(run, world, moves ?? [], "blast.move");
  }
  if (blast.moveEach === undefined) return world;
  const context = groundContext(run, world, grenade);
  const moves: Move[] = [];
  for (const { figure, move } of movers) {
    const own = inStage(run, "blast.moveEach", () =>
      blast.moveEach?.(figureWith(figure, { state: UNTOUCHED }), move, context),
    );
    for (const { to, verb } of own ?? []) moves.push({ figure: figure.id, to, verb });
  }
  return applyMoves(run, world, moves, "blast.moveEach");
}

/** What one grenade does to the figures at one time: first every effect, then every move. */
export class Effects {
  readonly figures: WorldFigure[];
  private readonly asked: [place: number, move: unknown][] = [];
  private lasts = false;

  /** `grenade` is undefined for upkeep, and for a later effect that was saved without its grenade. */
  constructor(
    private readonly run: Run,
    private readonly world: World,
    private readonly grenade: Grenade | undefined,
    private readonly order = grenade?.order ?? 0,
  ) {
    this.figures = [...world.figures];
  }

  apply(place: number, effect: Effect | undefined): void {
    if (effect === undefined) return;
    const { log } = this.run;
    const before = this.figures[place] as WorldFigure;
    const after = applyEffect(before, effect, this.world.round, this.order);
    this.figures[place] = after;
    if (log) tellEffect(log, before, after, effect);
    this.lasts ||= effect.later !== undefined && effect.later.length > 0;
    if (effect.move === undefined) return;
    const earlier = this.asked.find(([other]) => other === place);
    if (earlier) earlier[1] = effect.move;
    else this.asked.push([place, effect.move]);
  }

  /** Exposes and affects every figure. */
  reachAll(expose: (figure: WorldFigure) => unknown): void {
    const { run } = this;
    this.world.figures.forEach((figure, place) => {
      run.log?.about(figure.id);
      const exposure = expose(figure);
      if (exposure !== undefined) this.apply(place, effectOf(run, figure, exposure));
    });
  }

  finish(): World {
    const { run, grenade, asked, figures } = this;
    const { move, moveEach } = run.rules.ruleset.blast;
    let world = worldWith(this.world, { figures });
    run.log?.about(undefined);
    if (!move && !moveEach) return world;
    if (grenade === undefined) {
      for (const [place] of asked)
        run.log?.warn(
          `${figures[place]?.id} should move, but there is no grenade to move from. Move it yourself.`,
        );
      return world;
    }
    if (this.lasts)
      world = worldWith(world, {
        spent: [...world.spent.filter(({ order }) => order !== grenade.order), grenade],
      });
    if (asked.length === 0) return world;
    return moveFigures(run, world, grenade, asked);
  }
}
