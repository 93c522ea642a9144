import type { Scene } from "@lobber/core";
import {
  looseName,
  type Path,
  readNumber,
  readValue,
  throwPaths,
  throwsOf,
} from "@lobber/core/files";
import { type Fields, isFields } from "@lobber/core/json";
import { fromFlag, typed, usage } from "../errors.js";
import type { Flags } from "../flags.js";
import type { Draft } from "./draft.js";

/** Applies `--by`, `--at` and `--grenade`. */
export function applyThrowFlags(draft: Draft, { by, at, grenade }: Flags): void {
  const paths = throwPaths(draft.scene);
  const path = paths[0] as Path;
  if (paths.length > 1 && (by ?? at) !== undefined) {
    const key = by === undefined ? "at" : "by";
    throw usage(
      `--${key} changes one throw, and this scene has ${paths.length}. Say which: --set ${path.join(".")}.${key}=...`,
    );
  }
  if (by !== undefined) draft.set(typed("--by", by), [...path, "by"], by);
  if (at !== undefined) {
    const flag = typed("--at", at);
    const aim = fromFlag(flag, () => readAim(at, draft.scene));
    draft.set(flag, [...path, "at"], aim);
  }
  if (grenade === undefined) return;
  const flag = typed("--grenade", grenade);
  for (const each of paths) draft.set(flag, [...each, "grenade"], grenade);
  // A ruleset's own `grenade` would otherwise win over the flag.
  for (const { path: each, order } of throwsOf(draft.scene))
    for (const [id, declared] of Object.entries(order.rules ?? {}))
      if (isFields(declared) && hasGrenade(declared))
        draft.set(flag, [...each, "rules", id, "grenade"], null);
}

function hasGrenade(declared: Fields): boolean {
  return Object.keys(declared).some((key) => looseName(key) === "grenade");
}

/** A figure's id, or a point: `3,4`, `[3, 4]`, `3,5;4`, `hex 3,4` or `{hex: [3, 4]}`. */
function readAim(text: string, scene: Scene): unknown {
  if (scene.figures?.some((figure) => figure?.id === text)) return text;
  if (/^\s*(\{|hex\W)/i.test(text)) return readValue(text);
  const inner = text.trim().replace(/^[[(]|[\])]$/g, "");
  const parts = inner.trim().split(inner.includes(";") ? ";" : /\s*,\s+|\s+,?\s*/);
  const numbers = (parts.length > 1 ? parts : inner.split(",")).map(readNumber);
  if (numbers.length < 2 || numbers.includes(undefined)) return text;
  if (numbers.length > 2) throw usage("a point is two numbers, such as 3,4 or 3.5,4");
  return numbers;
}

/** Where every spot is tried, the user need not name one. */
export function aimAnywhere(draft: Draft): void {
  for (const { path, order } of throwsOf(draft.scene))
    if (order.at === undefined && order.by !== undefined)
      draft.set("the throw", [...path, "at"], order.by);
}
