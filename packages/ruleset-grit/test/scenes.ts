import type { Point, Scene, SceneFigure } from "@lobber/core";

export interface Setup extends Scene {
  at?: Point;
  /** The thrower's. By default it has no bonus. */
  thrower?: Partial<SceneFigure>;
  declared?: object;
  options?: object;
}

export const stats = (given: object): Partial<SceneFigure> => ({ rules: { grit: given } });

/** A throws from [0, 0] to [40, 0], in cells of 1 ft, and so needs 8. */
export function lob(setup: Setup = {}): Scene {
  const {
    at = [40, 0],
    thrower = stats({ bonus: 0 }),
    declared,
    options,
    figures = [],
    ...rest
  } = setup;
  return {
    cell: "1 ft",
    ...rest,
    figures: [{ id: "A", at: [0, 0], ...thrower }, ...figures],
    throw: { by: "A", at: [...at], rules: { grit: declared } },
    rules: { grit: options },
  };
}
