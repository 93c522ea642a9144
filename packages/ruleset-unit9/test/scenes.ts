import type { Scene, SceneFigure, SceneThrow } from "@lobber/core";

type Place = [number, number];

/** An average model has Physical 5, and so passes a Standard Test on 5. */
export function model(
  id: string,
  at: Place,
  stats: object = {},
  more: Partial<SceneFigure> = {},
): SceneFigure {
  return { id, at, rules: { unit9: stats }, ...more };
}

/** A throws from [0, 0]. */
export function thrown(at: SceneThrow["at"], others: SceneFigure[] = [], rest: Scene = {}): Scene {
  return { figures: [model("A", [0, 0]), ...others], throw: { by: "A", at }, ...rest };
}

/** A grenade placed on [0, 0]. */
export function placed(grenade: string, figures: SceneFigure[], rest: Scene = {}): Scene {
  return { figures, throw: { at: [0, 0], placed: true, grenade }, ...rest };
}

export const options = (given: object): Scene => ({ rules: { unit9: given } });

/** The two rolls of an Opposed Test: the model's, then the grenade's. */
export const WIN = [10, 1];
export const LOSE = [1, 10];
