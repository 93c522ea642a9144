import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Scalar,
  visit,
  type YAMLMap,
  YAMLSeq,
} from "yaml";
import { type Fields, isFields, sameValue } from "../json.js";
import type { Scene } from "../scene/schema.js";
import type { Config } from "./config.js";
import type { SourceDocument } from "./read/document.js";
import { jsonComments } from "./read/json.js";
import { LONG_LIST, stretchAt, unshortened } from "./read/long-lists.js";
import { readNumber } from "./read/number.js";
import { entryFor, type Shortened } from "./read/reading.js";
import { parseYaml } from "./read/yaml.js";
import { keepSpellings, oneLine, VERBATIM, Verbatim } from "./verbatim.js";

export interface WriteOptions {
  readonly format?: "yaml" | "json";
  /** The file that the scene came from. Its comments are kept, and its layout where it still fits. */
  readonly over?: SourceDocument | undefined;
}

const ONE_LINE = 96;

/** A scene or a config as the text of a file. */
export function writeScene(
  scene: Scene | Config,
  { format = "yaml", over }: WriteOptions = {},
): string {
  const comments = over?.format === "json" ? jsonComments(over.text) : [];
  const source = over?.shortened ?? unshortened("");
  const document: Document = over?.shortened ? parseYaml(source.text) : new Document();
  const before = commentsIn(document);
  if (format === "json") {
    const json = JSON.stringify(scene, null, 2).replace(
      /\[\s+(-?[\d.e-]+),\s+(-?[\d.e-]+)\s+\]/g,
      "[$1, $2]",
    );
    return [...comments, ...before.map((comment) => `//${comment}`), json, ""].join("\n");
  }

  document.schema.tags = [VERBATIM, ...document.schema.tags];
  writeOutAliases(document);
  keepSpellings(document);
  document.contents = new Updater(document, source).update(document.contents, scene, []);
  if (isMap(document.contents)) document.contents.flow = false;
  // A comment on something that is gone, such as an action that has run, moves to the end.
  const orphans = [
    ...without(before, commentsIn(document)),
    ...comments.map((comment) => comment.replace(/^\/[/*]|\*\/$/g, "")),
  ];
  document.comment =
    [...orphans, ...(document.comment ? [document.comment] : [])].join("\n") || null;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** Line by line, since neighbouring comments may be joined. */
function commentsIn(document: Document): string[] {
  const comments: (string | null | undefined)[] = [document.commentBefore];
  visit(document, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  return [...comments, document.comment].flatMap((comment) => comment?.match(/.+/g) ?? []);
}

/** Two comments may have the same words, so each that remains accounts for only one. */
function without(all: readonly string[], remaining: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const comment of remaining) left.set(comment, (left.get(comment) ?? 0) + 1);
  return all.filter((comment) => {
    const count = left.get(comment) ?? 0;
    left.set(comment, count - 1);
    return count <= 0;
  });
}

/** Changing a value must not change the others that share its anchor. */
function writeOutAliases(document: Document): void {
  visit(document, {
    Alias(_, alias) {
      const copy = alias.resolve(document)?.clone() as Node;
      const bare = { anchor: undefined, comment: undefined, commentBefore: undefined };
      visit(copy, { Value: (_key, node) => void Object.assign(node, bare) });
      return Object.assign(copy, { comment: alias.comment, commentBefore: alias.commentBefore });
    },
  });
}

/** An entry of a list in the file: parsed, or still the line of a long stretch. */
type Entry = { readonly node: unknown } | { readonly text: string; readonly value: unknown };

/** Changes a parsed file to hold new values, and leaves as much of it as it can. */
class Updater {
  constructor(
    private readonly document: Document,
    private readonly source: Shortened,
  ) {}

  update(node: unknown, value: unknown, path: readonly string[]): Node {
    if (isMap(node) && isFields(value)) return this.updateMap(node, value, path);
    if (isSeq(node) && Array.isArray(value) && node.items.length > 0)
      return this.updateList(node, value, path);
    if (isScalar(node) && reads(node, value)) return node;
    const created = this.create(value, path);
    if (isNode(node) && !isAlias(node)) {
      const { comment, commentBefore, spaceBefore } = node;
      Object.assign(created, { comment, commentBefore, spaceBefore });
    }
    return created;
  }

  private updateMap(map: YAMLMap, value: Fields, path: readonly string[]): YAMLMap {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    const unclaimed = [...map.items];
    const added: YAMLMap["items"] = [];
    for (const [key, item] of entries) {
      const others = unclaimed.filter(
        (pair) => String(pair.key) === key || !Object.hasOwn(value, String(pair.key)),
      );
      const pair =
        entryFor(others, (entry) => entry.key, key) ?? this.document.createPair(key, null);
      if (unclaimed.includes(pair)) unclaimed.splice(unclaimed.indexOf(pair), 1);
      else added.push(pair);
      if (String(pair.key) !== key && isScalar(pair.key)) pair.key.value = key;
      pair.value = this.update(pair.value, item, [...path, key]);
    }
    const isFirst = (pair: YAMLMap["items"][number]): boolean =>
      path.length === 0 && String(pair.key) === "version";
    const kept = map.items.filter((pair) => !unclaimed.includes(pair));
    // The file's opening comment belongs to its first key, and must stay on top.
    const opening = map.items[0]?.key;
    if (added.some(isFirst) && isNode(opening) && opening.commentBefore) {
      const comments = [this.document.commentBefore, opening.commentBefore];
      this.document.commentBefore = comments.filter(Boolean).join("\n");
      opening.commentBefore = null;
    }
    map.items = [...added.filter(isFirst), ...kept, ...added.filter((pair) => !isFirst(pair))];
    return map;
  }

  private updateList(list: YAMLSeq, values: readonly unknown[], path: readonly string[]): YAMLSeq {
    const old = list.items.flatMap((node): Entry[] => {
      const stretch = stretchAt(node, this.source);
      return stretch?.texts.map((text, i) => ({ text, value: stretch.values[i] })) ?? [{ node }];
    });
    const byId = sameValue(path, ["figures"]) && new Map(old.map((entry) => [idOf(entry), entry]));
    const isLong = !list.flow && isLongList(values, path);
    list.items = [];
    values.forEach((value, i) => {
      const entry = byId && isFields(value) ? byId.get(String(value.id)) : old[i];
      if (entry && "text" in entry)
        addLine(list, sameValue(entry.value, value) ? entry.text : oneLine(value));
      else if (entry === undefined && isLong) addLine(list, oneLine(value));
      else list.items.push(this.update(entry?.node, value, [...path, String(i)]));
    });
    return list;
  }

  private create(value: unknown, path: readonly string[]): Node {
    if (Array.isArray(value) && isLongList(value, path))
      return this.updateList(new YAMLSeq(), value, path);
    if (isFields(value) && path.length === 0)
      return this.updateMap(this.document.createNode({}) as YAMLMap, value, path);
    const node = this.document.createNode(value, { aliasDuplicateObjects: false });
    layOutNode(node, path.length, path[0]);
    return node;
  }
}

/** Whether a scalar of the file is read as this value. */
function reads({ value: read, source }: Scalar, value: unknown): boolean {
  if (read === value || source === value) return true;
  if (typeof value === "boolean") return String(read).toLowerCase() === String(value);
  return typeof value === "number" && readNumber(String(read)) === value;
}

function idOf(entry: Entry): string {
  if ("value" in entry) return String((entry.value as Fields).id);
  const pairs = isMap(entry.node) ? entry.node.items : [];
  return String(entryFor(pairs, (pair) => pair.key, "id")?.value);
}

/** A node for each of its entries would take seconds, so they are written as lines of text. */
function isLongList(values: readonly unknown[], path: readonly string[]): boolean {
  return values.length >= LONG_LIST && ["walls", "solid", "clutter"].includes(path.join());
}

function addLine(list: YAMLSeq, line: string): void {
  const last = list.items.at(-1);
  if (isScalar(last) && last.value instanceof Verbatim) last.value.lines.push(line);
  else list.items.push(new Scalar(new Verbatim([line])));
}

/** Short things go on one line, and so does every wall, which is the form that is read fastest. */
function layOutNode(node: unknown, depth: number, topKey: string | undefined): void {
  if (!isCollection(node)) return;
  const isWallList = depth === 1 && topKey === "walls";
  const isShort = (): boolean => JSON.stringify(node).length < ONE_LINE;
  if ((depth === 2 && topKey === "walls") || (!isWallList && isShort())) node.flow = true;
  else if (isSeq(node)) for (const item of node.items) layOutNode(item, depth + 1, topKey);
  else for (const pair of (node as YAMLMap).items) layOutNode(pair.value, depth + 1, topKey);
}
