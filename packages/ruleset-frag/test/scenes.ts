import type { Point, Scene, SceneFigure } from "@lobber/core";

export interface Setup extends Scene {
  from?: Point;
  at?: Point;
  byHand?: boolean;
  /** The thrower's. */
  stats?: object;
  declared?: object;
  options?: object;
}

/** A, with accuracy 2, launches a grenade 10 squares up the page at [0, 0]. A miss bounces once. */
export function shot(setup: Setup = {}): Scene {
  const { from, at, byHand, stats, declared, options, figures = [], ...rest } = setup;
  const drawn = rest.map !== undefined;
  return {
    ...rest,
    figures: [
      { id: "A", at: drawn ? undefined : (from ?? [0, 10]), rules: { frag: stats } },
      ...figures,
    ],
    throw: {
      by: "A",
      at: at ?? (drawn ? (rest.map?.includes("*") ? undefined : "X") : [0, 0]),
      delivery: byHand ? "hand" : "launcher",
      rules: { frag: declared },
    },
    rules: { frag: { bounces: 1, ...options } },
  } as Scene;
}

export function placed(figures: SceneFigure[], options: object = {}, rest: Scene = {}): Scene {
  return { figures, throw: { at: [0, 0], placed: true }, rules: { frag: options }, ...rest };
}
