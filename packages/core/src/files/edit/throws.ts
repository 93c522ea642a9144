import type { Path } from "../../errors.js";
import type { Scene, SceneThrow } from "../../scene/schema.js";

/** Every throw of a scene, with its path. */
export function throwsOf(scene: Scene): { path: Path; order: SceneThrow }[] {
  if (scene.throw) return [{ path: ["throw"], order: scene.throw }];
  return (scene.actions ?? []).flatMap((action, i) =>
    action?.throw ? { path: ["actions", i, "throw"], order: action.throw } : [],
  );
}

/** The throws that an edit changes: those there are, or else a new one after any other actions. */
export function throwPaths(scene: Scene): Path[] {
  const paths = throwsOf(scene).map(({ path }) => path);
  if (paths.length > 0) return paths;
  return [scene.actions ? ["actions", scene.actions.length, "throw"] : ["throw"]];
}
