import {
  LobberError,
  type Ruleset,
  type Scene,
  type SceneAction,
  type SceneThrow,
} from "@lobber/core";
import { checkScene } from "@lobber/core/files";

/** What the scene would play: its throw, or its sequence. */
export function actionsOf(scene: Scene): SceneAction[] {
  return scene.throw ? [{ throw: scene.throw }] : (scene.actions ?? []);
}

export function withActions(scene: Scene, actions: readonly SceneAction[]): Scene {
  const [first, second] = actions;
  const ground = withoutActions(scene);
  if (first === undefined) return ground;
  return first.throw && !second
    ? { ...ground, throw: first.throw }
    : { ...ground, actions: [...actions] };
}

export function withoutActions({ throw: _throw, actions: _actions, ...ground }: Scene): Scene {
  return ground;
}

/** The throw that is being aimed: the scene's own, or the first of its sequence. */
export function orderOf(scene: Scene): SceneThrow | undefined {
  return actionsOf(scene).find((action) => action.throw)?.throw;
}

export function withOrder(scene: Scene, order: SceneThrow): Scene {
  const actions = actionsOf(scene);
  const first = actions.findIndex((action) => action.throw);
  const place = first < 0 ? actions.length : first;
  return withActions(scene, actions.toSpliced(place, 1, { throw: order }));
}

/**
 * Throws if the scene is not one that a table can hold. Its actions are only plans, so they may
 * name a spot that has been built over, or a figure that has left: then it gives false.
 */
export function checkPlanned(scene: Scene, rulesets: readonly Ruleset[] = []): boolean {
  try {
    checkScene(scene, { rulesets });
    return true;
  } catch (error) {
    const isStalePlan =
      error instanceof LobberError &&
      ["throw", "actions"].includes(String(error.path?.[0])) &&
      ["on-obstacle", "unknown-id"].includes(error.code);
    if (!isStalePlan) throw error;
    return false;
  }
}
