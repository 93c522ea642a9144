import { formatCount, formatPoint, type Ruleset, type Scene } from "@lobber/core";
import type { CheckedScene } from "@lobber/core/files";
import type { Layout } from "@lobber/core/geometry";
import type { Block } from "../page/page.js";

/** What a page needs to know of the scene that it tells of. */
export interface Setting {
  readonly ruleset: Ruleset;
  readonly checked: CheckedScene;
  /** It has no map, and its places are told in words. */
  readonly isOpenGround: boolean;
}

export function titleOf({ meta }: Ruleset, { title }: Scene): Block[] {
  return [{ title: meta.title }, ...(title ? [{ text: title }] : [])];
}

/** What the scene asks for, in a sentence. */
export function describeOrder({ actions }: Layout, isOpenGround = false): string {
  const [action] = actions;
  if (action === undefined) return "The rounds run on.";
  if (action.type !== "throw" || actions.length > 1)
    return `A sequence of ${formatCount(actions.length, "action")}.`;
  const { by, at, placed, delivery } = action.throw;
  const spot = typeof at === "string" ? at : isOpenGround ? "the aim point" : formatPoint(at);
  if (placed) return `A grenade is placed at ${spot}.`;
  return `${by} ${delivery === "launcher" ? "launches" : "throws"} at ${spot}.`;
}

/** A result's figures in the scene's order, which an object loses for ids that are numbers. */
export function inOrder<V>(figures: Readonly<Record<string, V>>, layout: Layout): [string, V][] {
  const ids = new Set([...layout.figures.map(({ id }) => id), ...Object.keys(figures)]);
  return [...ids].map((id) => [id, figures[id] as V]);
}
