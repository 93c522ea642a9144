import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { SourceDocument } from "../input/document.js";
import { jsonComments } from "../input/json.js";
import { readNumber } from "../input/number.js";
import { entryFor } from "../input/reading.js";
import { parseYaml } from "../input/yaml.js";
import { type Fields, isFields, sameValue } from "../values.js";
import type { Scene } from "./schema.js";

export interface WriteOptions {
  readonly format?: "yaml" | "json";
  /** The file that the scene came from. Its comments are kept, and its layout where it still fits. */
  readonly over?: SourceDocument | undefined;
}

const ONE_LINE = 96;

/** A scene as the text of a file. */
export function writeScene(scene: Scene, { format = "yaml", over }: WriteOptions = {}): string {
  const comments = over?.format === "json" ? jsonComments(over.text) : [];
  const document: Document = over?.format === "yaml" ? parseYaml(over.text) : new Document();
  if (format === "json") {
    const all = [
      ...comments,
      ...commentsIn(document).map((comment) => comment.replace(/^/gm, "//")),
    ];
    const json = JSON.stringify(scene, null, 2).replace(
      /\[\s+(-?[\d.e-]+),\s+(-?[\d.e-]+)\s+\]/g,
      "[$1, $2]",
    );
    return [...all, json, ""].join("\n");
  }

  const before = commentsIn(document);
  writeOutAliases(document);
  document.contents = update(document, document.contents, scene, []);
  if (isMap(document.contents)) document.contents.flow = false;
  // A comment on something that is gone, such as an action that has run, moves to the end.
  const remaining = new Set(commentsIn(document));
  const orphans = [
    ...before.filter((comment) => !remaining.has(comment)),
    ...comments.map((comment) => comment.replace(/^\/[/*]|\*\/$/g, "")),
  ];
  document.comment =
    [...orphans, ...(document.comment ? [document.comment] : [])].join("\n") || null;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function commentsIn(document: Document): string[] {
  const comments: (string | null | undefined)[] = [document.commentBefore];
  visit(document, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  return [...comments, document.comment].filter((comment): comment is string => Boolean(comment));
}

/** Changing a value must not change the others that share its anchor. */
function writeOutAliases(document: Document): void {
  visit(document, {
    Alias(_, alias) {
      const copy = alias.resolve(document)?.clone() as Node;
      visit(copy, { Value: (_key, node) => void Object.assign(node, { anchor: undefined }) });
      return copy;
    },
  });
}

function update(document: Document, node: unknown, value: unknown, path: readonly string[]): Node {
  if (isMap(node) && isFields(value)) return updateMap(document, node, value, path);
  if (isSeq(node) && Array.isArray(value) && node.items.length > 0)
    return updateList(document, node, value, path);
  if (isScalar(node) && (node.value === value || node.source === value)) return node;
  if (isScalar(node) && typeof value === "number" && readNumber(String(node.value)) === value)
    return node;
  const created = create(document, value, path);
  if (isNode(node) && !isAlias(node)) {
    const { comment, commentBefore, spaceBefore } = node;
    Object.assign(created, { comment, commentBefore, spaceBefore });
  }
  return created;
}

function updateMap(
  document: Document,
  map: YAMLMap,
  value: Fields,
  path: readonly string[],
): YAMLMap {
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const unclaimed = [...map.items];
  const added: YAMLMap["items"] = [];
  for (const [key, item] of entries) {
    const others = unclaimed.filter(
      (pair) => String(pair.key) === key || !Object.hasOwn(value, String(pair.key)),
    );
    const pair = entryFor(others, (entry) => entry.key, key) ?? document.createPair(key, null);
    if (unclaimed.includes(pair)) unclaimed.splice(unclaimed.indexOf(pair), 1);
    else added.push(pair);
    if (String(pair.key) !== key && isScalar(pair.key)) pair.key.value = key;
    pair.value = update(document, pair.value, item, [...path, key]);
  }
  const isFirst = (pair: YAMLMap["items"][number]): boolean =>
    path.length === 0 && String(pair.key) === "version";
  const kept = map.items.filter((pair) => !unclaimed.includes(pair));
  // The file's opening comment belongs to its first key, and must stay on top.
  const opening = map.items[0]?.key;
  if (added.some(isFirst) && isNode(opening) && opening.commentBefore) {
    document.commentBefore = [document.commentBefore, opening.commentBefore]
      .filter(Boolean)
      .join("\n");
    opening.commentBefore = null;
  }
  map.items = [...added.filter(isFirst), ...kept, ...added.filter((pair) => !isFirst(pair))];
  return map;
}

function updateList(
  document: Document,
  list: YAMLSeq,
  values: unknown[],
  path: readonly string[],
): YAMLSeq {
  const old = list.items;
  const idOf = (item: unknown): unknown =>
    isMap(item) ? entryFor(item.items, (pair) => pair.key, "id")?.value : undefined;
  const byId = new Map(old.map((item) => [String(idOf(item)), item]));
  const hasIds = sameValue(path, ["figures"]);
  list.items = values.map((value, i) => {
    const node = hasIds && isFields(value) ? byId.get(String(value.id)) : old[i];
    return update(document, node, value, [...path, String(i)]);
  });
  return list;
}

function create(document: Document, value: unknown, path: readonly string[]): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  layOutNode(node, path.length, path[0]);
  return node;
}

/** Short things go on one line, and so does every wall, which is the form that is read fastest. */
function layOutNode(node: unknown, depth: number, topKey: string | undefined): void {
  if (!isCollection(node)) return;
  const isWallList = depth === 1 && topKey === "walls";
  const isShort = (): boolean => JSON.stringify(node).length < ONE_LINE;
  if ((depth === 2 && topKey === "walls") || (depth > 0 && !isWallList && isShort()))
    node.flow = true;
  else if (isSeq(node)) for (const item of node.items) layOutNode(item, depth + 1, topKey);
  else
    for (const pair of (node as YAMLMap).items)
      layOutNode(pair.value, depth + 1, topKey ?? String(pair.key));
}
