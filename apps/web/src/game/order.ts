import type { Scene, SceneThrow } from "@lobber/core";

/** The throw that is being aimed: the scene's own, or the first of its sequence. */
export function orderOf(scene: Scene): SceneThrow | undefined {
  return scene.throw ?? scene.actions?.find((action) => action.throw)?.throw;
}

export function withOrder(scene: Scene, order: SceneThrow): Scene {
  const { actions } = scene;
  if (actions === undefined) return { ...scene, throw: order };
  const first = actions.findIndex((action) => action.throw);
  const action = { throw: order };
  return { ...scene, actions: first < 0 ? [...actions, action] : actions.with(first, action) };
}

export function withoutActions({ throw: _throw, actions: _actions, ...ground }: Scene): Scene {
  return ground;
}
