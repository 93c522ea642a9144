import { isOut, type SceneThrow } from "@lobber/core";
import type { CheckedScene } from "@lobber/core/files";
import { arrivalsOf, type LaidFigure } from "@lobber/core/geometry";

export interface FirstThrow extends Pick<SceneThrow, "grenade" | "delivery" | "rules"> {
  readonly thrower: LaidFigure | undefined;
}

/** The throw that a comparison is about: the scene's first, or else that of a grenade still live. */
export function firstThrow(checked: CheckedScene): FirstThrow {
  const { actions } = checked.layout;
  const { state } = checked.filled;
  const order = actions.find((action) => action.type === "throw")?.throw;
  const live = state?.live[0] ?? state?.clouds[0];
  const by = order ? order.by : live?.by?.id;
  const cast = everyoneIn(checked);
  const { grenade, delivery } = order ?? live ?? {};
  return { thrower: cast.find(({ id }) => id === by), grenade, delivery, rules: order?.rules };
}

/** The scene's figures, and those that its actions add. */
export function everyoneIn({ layout }: CheckedScene): LaidFigure[] {
  return [...layout.figures, ...arrivalsOf(layout.actions)];
}

/** Everyone on another team than the thrower's, except those who are out of the fight already. */
export function enemiesOf(checked: CheckedScene): LaidFigure[] {
  const side = firstThrow(checked).thrower?.team;
  return everyoneIn(checked).filter(
    ({ team, state }) => team !== side && !isOut(state?.outcome ?? "unharmed"),
  );
}
