type Attributes = Readonly<Record<string, string | number | undefined>>;

/** An SVG element as data, so that a file and a live page can share one drawing. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Attributes;
  /** A string is always text, never markup. */
  readonly children: readonly (Shape | string)[];
}

type Child = Shape | string | false | undefined | readonly Child[];

export function shape(tag: string, attributes: Attributes = {}, ...children: Child[]): Shape {
  return { tag, attributes, children: children.flatMap(listed) };
}

function listed(child: Child): (Shape | string)[] {
  if (child === false || child === undefined) return [];
  return typeof child === "string" || "tag" in child ? [child] : child.flatMap(listed);
}

export function group(...children: Child[]): Shape {
  return shape("g", {}, children);
}

export function placed(x: number, y: number, ...children: Child[]): Shape {
  return shape("g", { transform: `translate(${short(x)} ${short(y)})` }, children);
}

/** Pixels need no more than two decimals. */
export function short(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

export function toMarkup(node: Shape | string): string {
  if (typeof node === "string") return escaped(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) =>
    value === undefined
      ? ""
      : ` ${name}="${typeof value === "number" ? short(value) : escaped(value)}"`,
  );
  const open = `<${node.tag}${attributes.join("")}`;
  if (node.children.length === 0) return `${open}/>`;
  return `${open}>${node.children.map(toMarkup).join("")}</${node.tag}>`;
}

/** XML has no way to write control characters or half a surrogate pair, so those are replaced. */
function escaped(text: string): string {
  return text
    .replace(/[\t\n\r]/g, " ")
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
