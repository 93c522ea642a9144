import type { Scene, SceneFigure } from "@lobber/core";

type Place = [number, number];

export const marine = (id: string, at?: Place, more: Partial<SceneFigure> = {}): SceneFigure => ({
  id,
  at,
  ...more,
});

export const alien = (id: string, at?: Place, more: Partial<SceneFigure> = {}): SceneFigure => ({
  id,
  at,
  rules: { aliens: { kind: "alien" } },
  ...more,
});

/** A grenade placed on [0, 0]. */
export function placed(figures: SceneFigure[], rest: Scene = {}): Scene {
  return { figures, throw: { at: [0, 0], placed: true }, ...rest };
}

/** A grenade placed on the `*`. Small letters are Aliens and capitals Marines, in alphabetical order. */
export function drawn(map: string, rest: Scene = {}): Scene {
  const letters = (map.match(/[a-z]/gi) ?? []).sort();
  const figures = letters.map((id) => (id === id.toLowerCase() ? alien(id) : marine(id)));
  return { map, figures, throw: { placed: true }, ...rest };
}

export const options = (given: object): Scene => ({ rules: { aliens: given } });
