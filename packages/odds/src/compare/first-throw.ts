import type { SceneThrow } from "@lobber/core";
import { arrivalsOf, type CheckedScene, type LaidFigure } from "@lobber/core/internal";

export interface FirstThrow extends Pick<SceneThrow, "grenade" | "delivery" | "rules"> {
  readonly thrower: LaidFigure | undefined;
}

/** The throw that a comparison is about: the scene's first, or else that of a grenade still live. */
export function firstThrow({ layout, filled: { state } }: CheckedScene): FirstThrow {
  const { actions, figures } = layout;
  const order = actions.find((action) => action.type === "throw")?.throw;
  const live = state?.live[0] ?? state?.clouds[0];
  const by = order ? order.by : live?.by?.id;
  const cast = [...figures, ...arrivalsOf(actions)];
  const { grenade, delivery } = order ?? live ?? {};
  return { thrower: cast.find(({ id }) => id === by), grenade, delivery, rules: order?.rules };
}
