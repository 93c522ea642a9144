import type { Grenade, World, WorldFigure } from "./world.js";

// Each gives a copy with some parts changed. A spread would do the same, but V8 gives a copy of a
// copy a new shape, which is many times slower in the loops of sampling.

export function worldWith(world: World, changes: Partial<World>): World {
  const { round, thrown, board, figures, gone, live, clouds, spent } = world;
  return Object.assign({ round, thrown, board, figures, gone, live, clouds, spent }, changes);
}

export function figureWith(figure: WorldFigure, changes: Partial<WorldFigure>): WorldFigure {
  return { ...figure, ...changes };
}

export function grenadeWith(grenade: Grenade, changes: Partial<Grenade>): Grenade {
  return { ...grenade, ...changes };
}
