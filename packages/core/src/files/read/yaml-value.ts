import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { quote } from "../../errors.js";
import { type Fields, isFields, put } from "../../json.js";
import { LIMITS } from "../../limits.js";
import type { Stretch } from "./reading.js";

/** Raises an error about the text at an offset. */
export type Refuse = (offset: number, code: string, cause: string) => never;

/** A value, with its rough length and its depth were its aliases written out. */
interface Built {
  readonly value: unknown;
  size: number;
  depth: number;
}

export const TOO_DEEP = `this is nested deeper than the limit of ${LIMITS.nesting}`;
const TOO_BIG = `its aliases expand past the limit of ${LIMITS.sceneBytes / 2 ** 20} MB`;

/** What an alias finds inside its own anchor. */
const ENDLESS: Built = { value: null, size: 0, depth: Infinity };

/**
 * The value of a parsed document, in time that is linear in its text. The library's own conversion
 * expands merges before anything can measure them, and compares every key with every other.
 */
export function valueOfYaml(
  contents: unknown,
  refuse: Refuse,
  stretchAt: (node: unknown) => Stretch | undefined,
): unknown {
  const anchors = new Map<string, Built>();
  const offsetOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

  function build(node: unknown): Built {
    if (!isNode(node)) return { value: null, size: 2, depth: 0 };
    if (isAlias(node)) {
      const cause = `there is no anchor ${quote(node.source)}; put quotes round text that starts with *`;
      return anchors.get(node.source) ?? refuse(offsetOf(node), "bad-syntax", cause);
    }
    if (node.anchor) anchors.set(node.anchor, ENDLESS);
    const built = isScalar(node) ? scalar(node) : isMap(node) ? map(node) : list(node);
    if (node.anchor) anchors.set(node.anchor, built);
    return built;
  }

  /** Builds a node, and counts it towards its parent. */
  function child(node: unknown, parent: Built): unknown {
    const { value, size, depth } = build(node);
    parent.size += size;
    parent.depth = Math.max(parent.depth, depth + 1);
    if (parent.depth > LIMITS.nesting) refuse(offsetOf(node), "limit", TOO_DEEP);
    if (parent.size > LIMITS.sceneBytes) refuse(offsetOf(node), "limit", TOO_BIG);
    return value;
  }

  function list(node: Node): Built {
    const value: unknown[] = [];
    const built: Built = { value, size: 1, depth: 1 };
    for (const item of isSeq(node) ? node.items : []) {
      const stretch = stretchAt(item);
      if (stretch === undefined) value.push(child(item, built));
      for (const entry of stretch?.values ?? []) value.push(entry);
      for (const text of stretch?.texts ?? []) built.size += text.length;
    }
    return built;
  }

  function map(node: YAMLMap): Built {
    const value: Fields = {};
    const built: Built = { value, size: 1, depth: 1 };
    const given = new Set<string>();
    for (const pair of node.items) {
      const at = offsetOf(pair.key);
      const [key, item] = [child(pair.key, built), child(pair.value, built)];
      if (typeof key === "symbol") {
        for (const merged of [item].flat()) {
          if (!isFields(merged)) refuse(at, "bad-syntax", "<< can only merge groups of keys");
          for (const name of Object.keys(merged))
            if (!Object.hasOwn(value, name)) put(value, name, merged[name]);
        }
        continue;
      }
      if (typeof key === "object" && key !== null)
        refuse(at, "bad-syntax", `a key must be text, not ${quote(key)}`);
      const name = String(key);
      if (given.has(name)) refuse(at, "duplicate-key", `${quote(name)} is given twice`);
      given.add(name);
      put(value, name, item);
    }
    return built;
  }

  return build(contents).value;
}

/** A figure named 007 keeps its name. Where a number is wanted, the text is read as one later. */
function scalar({ value, source = "" }: Scalar): Built {
  const isSpeltAsRead = typeof value !== "object" && String(value) === source;
  const isKept = isSpeltAsRead || value === null || ["string", "symbol"].includes(typeof value);
  return { value: isKept ? value : source, size: source.length + 1, depth: 0 };
}
