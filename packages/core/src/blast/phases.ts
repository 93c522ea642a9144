import { changed } from "../json.js";
import { tellCloud } from "../result/tell.js";
import {
  affectContext,
  crowdContext,
  groundContext,
  type StageContext,
} from "../runner/context.js";
import { inStage, rulesetFault } from "../runner/guard.js";
import type { Grenade, Run, World, WorldFigure } from "../runner/world.js";
import { type WallExposure, wallEffectOf, wallExposures, withWallEffect } from "./breach.js";
import {
  afterMoves,
  type Effects,
  effectOf,
  exposureOf,
  subjectOf,
  withEffect,
} from "./effects.js";
import type { Cloud, Effect, WallEffect } from "./rule.js";

/** A blast, partway through its phases. */
export interface Blast extends Effects {
  readonly grenade: Grenade;
  /** The world as it stood when the grenade went off. Range and cover are all judged in this. */
  readonly before: World;
  /** What the stages without dice are shown of `before`. */
  readonly context: StageContext;
  /** The roll that serves everyone, once it has been made. */
  readonly shared: unknown;
}

export function blastOf(run: Run, world: World, grenade: Grenade): Blast {
  const context = groundContext(run, world, grenade);
  const { order } = grenade;
  return { world, grenade, order, movers: [], before: world, context, shared: undefined };
}

/**
 * One thing that a blast does, to each of some parts in turn. Play rolls for a part and applies the
 * result. Exact odds list all that the roll can give, and apply each of those.
 */
export interface Phase<Part = unknown, Rolled = unknown> {
  /** What a part is. Exact odds keep figures apart from each other, unless links join them. */
  readonly about: "blast" | "figure" | "link" | "movers" | "wall";
  /** Finds the parts, with no dice. A part may be told of in the log as it is found. */
  eachPart(run: Run, blast: Blast, visit: (part: Part) => void): void;
  roll(run: Run, blast: Blast, part: Part): Rolled;
  apply(run: Run, blast: Blast, part: Part, rolled: Rolled): Blast;
}

const shared: Phase = {
  about: "blast",
  eachPart(run, { context }, visit) {
    const { shared: rule } = run.rules.ruleset.blast;
    const what = rule && inStage(run, "blast.shared.expose", () => rule.expose(context));
    if (what !== undefined && what !== null) visit(what);
  },
  roll(run, _blast, what) {
    const { shared: rule } = run.rules.ruleset.blast;
    run.log?.about(undefined);
    return inStage(run, "blast.shared.roll", () => rule?.roll(what, affectContext(run)));
  },
  apply: (_run, blast, _what, rolled) => changed(blast, { shared: rolled }),
};

/** A figure that the blast reaches. `place` is its index in the world's list. */
export interface Exposed {
  readonly place: number;
  readonly exposure: unknown;
}

const figures: Phase<Exposed, Effect | undefined> = {
  about: "figure",
  eachPart(run, { before, context }, visit) {
    before.figures.forEach((figure, place) => {
      run.log?.about(figure.id);
      const exposure = exposureOf(run, figure, context);
      if (exposure !== undefined) visit({ place, exposure });
    });
  },
  roll: (run, blast, { place, exposure }) =>
    effectOf(run, blast.world.figures[place] as WorldFigure, exposure, blast.shared),
  apply: (run, blast, { place }, effect) => withEffect(run, blast, place, effect),
};

/** Two figures, by their places in the world's list. */
export interface Linked {
  readonly from: number;
  readonly to: number;
}

const aftermath: Phase<Linked, Effect | undefined> = {
  about: "link",
  eachPart(run, { before, grenade }, visit) {
    const { ruleset } = run.rules;
    const { aftermath: rule } = ruleset.blast;
    if (rule === undefined) return;
    const links = inStage(run, "blast.aftermath.links", () =>
      rule.links(crowdContext(run, before, grenade)),
    );
    if (links.length === 0) return;
    const places = new Map(before.figures.map((figure, index) => [figure.id, index]));
    const placeOf = (id: string): number => {
      const place = places.get(id);
      if (place !== undefined) return place;
      throw rulesetFault(ruleset, "aftermath", `it linked "${id}", who is not in the scene`);
    };
    for (const { from, to } of links) {
      run.log?.about(to);
      run.log?.headWith({
        type: "aftermath",
        text: `In reach of ${from}.`,
        figure: to,
        data: { from },
      });
      visit({ from: placeOf(from), to: placeOf(to) });
      run.log?.headWith(undefined);
    }
  },
  roll(run, { world, shared: rolled }, { from, to }) {
    const [source, figure] = [world.figures[from], world.figures[to]] as [WorldFigure, WorldFigure];
    if (figure.state.outcome === "dead") return undefined;
    const { aftermath: rule } = run.rules.ruleset.blast;
    return inStage(run, "blast.aftermath.affect", () =>
      rule?.affect(subjectOf(figure), subjectOf(source), affectContext(run, rolled)),
    );
  },
  apply: (run, blast, { to }, effect) => withEffect(run, blast, to, effect),
};

const moves: Phase<null, null> = {
  about: "movers",
  eachPart: (_run, _blast, visit) => visit(null),
  roll: () => null,
  apply(run, blast) {
    const world = afterMoves(run, blast);
    return world === blast.world ? blast : changed(blast, { world, movers: [] });
  },
};

const walls: Phase<WallExposure, WallEffect | undefined> = {
  about: "wall",
  eachPart: (run, { before, grenade }, visit) => wallExposures(run, before, grenade).forEach(visit),
  roll: (run, blast, wall) => wallEffectOf(run, blast.world.board, wall, blast.shared),
  apply(run, blast, wall, effect) {
    const { world } = blast;
    const board = withWallEffect(run, world.board, wall, effect);
    return board === world.board ? blast : changed(blast, { world: changed(world, { board }) });
  },
};

const cloud: Phase<null, Cloud | undefined> = {
  about: "blast",
  eachPart(run, _blast, visit) {
    if (run.rules.ruleset.blast.linger) visit(null);
  },
  roll(run, { before, grenade }) {
    const { blast } = run.rules.ruleset;
    const left = inStage(run, "blast.linger", () =>
      blast.linger?.(groundContext(run, before, grenade)),
    );
    return left?.rounds ? left : undefined;
  },
  apply({ log }, blast, _part, left) {
    if (left === undefined) return blast;
    const { world, grenade } = blast;
    if (log) tellCloud(log, world, grenade, left);
    const clouds = [...world.clouds, { grenade, cloud: left, age: 0, left: left.rounds }];
    return changed(blast, { world: changed(world, { clouds }) });
  },
};

/** All that a blast does, in order. Exact odds must say how they treat each, or they do not compile. */
export const PHASES = { shared, figures, aftermath, moves, walls, cloud } as const;
