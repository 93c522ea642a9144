import type { Subject } from "../ruleset/figure.js";
import type { AffectContext, Cloud, Effect, Link, Move, RulesetTypes } from "../ruleset/stages.js";
import { contextFor, type StageContext } from "./context.js";
import {
  blame,
  inStage,
  inspectCloud,
  inspectEffect,
  inspected,
  inspectLinks,
  inspectMoves,
  inspectZones,
  rulesetFault,
} from "./guard.js";
import { applyMoves } from "./moves.js";
import { applyEffect, UNTOUCHED } from "./status.js";
import { tellCloud, tellDetonation, tellEffect } from "./tell.js";
import { type Fighter, type Grenade, living, type Run, type World } from "./world.js";

/** A figure without its name or place, which `affect` must not lean on. */
export function subjectOf({ skill, armor, posture, reacts, stats, state }: Subject): Subject {
  return { skill, armor, posture, reacts, stats, state };
}

export function affectContext({ rules, chance }: Run): AffectContext<RulesetTypes> {
  return { options: rules.options, dice: chance.dice, log: chance.log, assume: chance.assume };
}

export function exposureOf(run: Run, figure: Fighter, context: StageContext): unknown {
  if (figure.state.outcome === "dead") return undefined;
  try {
    const shown = context.lingering ? { ...figure, state: UNTOUCHED } : figure;
    return run.rules.ruleset.blast.expose(shown, context) ?? undefined;
  } catch (error) {
    throw blame(run.rules.ruleset, "expose", error);
  }
}

export function effectOf(
  run: Run,
  subject: Subject,
  exposure: unknown,
  context = affectContext(run),
): Effect | undefined {
  const { ruleset } = run.rules;
  let effect: Effect | undefined;
  // What inStage does, but with no closure: odds come through here for every path and trial.
  run.beginStage?.();
  try {
    effect = ruleset.blast.affect(subject, exposure, context);
  } catch (error) {
    throw blame(ruleset, "affect", error);
  }
  return inspected(ruleset, "affect", effect, inspectEffect);
}

export function aftermathEffectOf(run: Run, subject: Subject, source: Subject): Effect | undefined {
  if (subject.state.outcome === "dead") return undefined;
  const { aftermath } = run.rules.ruleset.blast;
  return inStage(
    run,
    "aftermath",
    () => aftermath?.affect(subject, source, affectContext(run)),
    inspectEffect,
  );
}

/** The aftermath's links, as places in the world's list of figures. */
export function linksOf(run: Run, world: World, grenade: Grenade): { from: number; to: number }[] {
  const { ruleset } = run.rules;
  const { aftermath } = ruleset.blast;
  if (aftermath === undefined) return [];
  const context = contextFor(run, world, grenade, living(world));
  const links: readonly Link[] = inStage(
    run,
    "aftermath",
    () => aftermath.links(context),
    inspectLinks,
  );
  if (links.length === 0) return [];
  const places = new Map(world.figures.map((figure, index) => [figure.id, index]));
  const placeOf = (id: string): number => {
    const place = places.get(id);
    if (place === undefined)
      throw rulesetFault(ruleset, "aftermath", `it linked "${id}", who is not in the scene`);
    return place;
  };
  return links.map(({ from, to }) => ({ from: placeOf(from), to: placeOf(to) }));
}

export function cloudOf(run: Run, context: StageContext): Cloud | undefined {
  const { blast } = run.rules.ruleset;
  const cloud = blast.linger && inStage(run, "linger", () => blast.linger?.(context), inspectCloud);
  return cloud?.rounds ? cloud : undefined;
}

/** Applies an effect, and tells of it. */
export function suffer(
  run: Run,
  figure: Fighter,
  effect: Effect | undefined,
  round: number,
  order: number,
): Fighter {
  if (effect === undefined) return figure;
  const after = applyEffect(figure, effect, round, order);
  if (run.log) tellEffect(run.log, figure, after, effect);
  return after;
}

/** Exposes and affects every figure: to the blast itself, or to its cloud as a round ends. */
export function strike(run: Run, world: World, grenade: Grenade, lingering: boolean): World {
  const { blast } = run.rules.ruleset;
  const context = contextFor(run, world, grenade, [], lingering);
  const links = lingering ? [] : linksOf(run, world, grenade);
  const figures = [...world.figures];
  const asked = new Map<number, unknown>();
  const hit = (index: number, effect: Effect | undefined): void => {
    figures[index] = suffer(run, figures[index] as Fighter, effect, world.round, grenade.order);
    if (effect?.move !== undefined) asked.set(index, effect.move);
  };

  world.figures.forEach((figure, index) => {
    run.log?.about(figure.id);
    const exposure = exposureOf(run, figure, context);
    if (exposure !== undefined) hit(index, effectOf(run, subjectOf(figure), exposure));
  });
  for (const { from, to } of links) {
    const [source, figure] = [figures[from] as Fighter, figures[to] as Fighter];
    run.log?.about(figure.id);
    run.log?.headWith({
      type: "aftermath",
      text: `In reach of ${source.id}.`,
      figure: figure.id,
      data: { from: source.id },
    });
    hit(to, aftermathEffectOf(run, subjectOf(figure), subjectOf(source)));
    run.log?.headWith(undefined);
  }
  run.log?.about(undefined);

  const struck = { ...world, figures };
  if (asked.size === 0 || blast.move === undefined) return struck;
  const movers = [...asked]
    .sort(([a], [b]) => a - b)
    .map(([index, move]) => ({ figure: figures[index] as Fighter, move }));
  const crowd = contextFor(run, struck, grenade, living(struck));
  const moves = inStage(
    run,
    "move",
    () => blast.move?.(movers, crowd) as readonly Move[],
    inspectMoves,
  );
  return applyMoves(run, struck, moves, "move");
}

export function detonate(run: Run, world: World, grenade: Grenade): World {
  const { blast } = run.rules.ruleset;
  const context = contextFor(run, world, grenade, []);
  run.onDetonation?.(grenade, world.round);
  if (run.log) {
    const zones = inStage(run, "reach", () => blast.reach?.(context) ?? [], inspectZones);
    tellDetonation(run.log, world, grenade, zones);
  }
  const after = strike(run, world, grenade, false);
  const cloud = cloudOf(run, context);
  if (cloud === undefined) return after;
  if (run.log) tellCloud(run.log, world, grenade, cloud);
  return { ...after, clouds: [...after.clouds, { grenade, cloud }] };
}
