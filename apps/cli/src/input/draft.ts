import type { Scene } from "@lobber/core";
import { looseName, type Path, withTypedValue } from "@lobber/core/files";
import { fromFlag } from "../errors.js";

/** A scene as flags change it. It remembers which flag set what, so an error can name the flag. */
export class Draft {
  private readonly edits: { readonly flag: string; readonly path: Path; readonly made: number }[] =
    [];

  constructor(public scene: Scene) {}

  set(flag: string, steps: Path, value: unknown): void {
    const { scene, path, made } = fromFlag(flag, () => withTypedValue(this.scene, steps, value));
    this.scene = scene;
    this.edits.push({ flag, path, made });
  }

  /** The last flag that gave this value, or brought it into being. */
  flagFor(path: Path): string | undefined {
    const agrees = (key: Path[number], i: number): boolean =>
      i >= path.length || looseName(String(key)) === looseName(String(path[i]));
    return this.edits.findLast((edit) => path.length >= edit.made && edit.path.every(agrees))?.flag;
  }
}
