import type { Shape } from "@lobber/render/layers";
import { h, type VNode } from "preact";

/** A drawing as part of the page. Its strings become text nodes, so none is ever read as markup. */
export function drawn({ tag, attributes, children }: Shape): VNode {
  const inner = children.map((child) => (typeof child === "string" ? child : drawn(child)));
  return h(tag, attributes as Record<string, unknown>, ...inner) as VNode;
}
