import { badInput, formatPath, type Path, quote } from "../../errors.js";
import { type Fields, isFields, own, put } from "../../json.js";
import type { Scene } from "../../scene/schema.js";
import { listLetters } from "../config.js";
import { looseName, suggest } from "../read/suggest.js";

/** A key to follow. Text may name an entry of a list by its id; a number is only an index. */
type Step = Path[number];

/** Replaces one value. Nothing that was read is changed in place, since YAML may share parts. */
export function withValue(scene: Scene, steps: Path, value: unknown): Trail & { scene: Scene } {
  const namesFigure = looseName(String(steps[0])) === "figures" && typeof steps[1] === "string";
  const trail: Trail = { path: [], made: Infinity };
  const changed = within(namesFigure ? withLetters(scene) : scene, steps, value, trail) as Scene;
  return { scene: changed, path: trail.path, made: Math.min(trail.made, trail.path.length) };
}

/** Lists the figures that only the map has, so that they can be given stats. */
export function withLetters(scene: Scene): Scene {
  const { map, figures = [] } = scene;
  const isReadable = typeof map === "string" && Array.isArray(figures) && figures.every(isFields);
  return isReadable ? listLetters(scene) : scene;
}

interface Trail {
  /** The keys and indexes that the steps came to. */
  readonly path: Step[];
  /** The length of the shortest part of the path that was not there before. */
  made: number;
}

function within(holder: unknown, steps: readonly Step[], value: unknown, trail: Trail): unknown {
  if (steps.length === 0) return value;
  const { path } = trail;
  if (holder === undefined || holder === null) trail.made = Math.min(trail.made, path.length);
  const list = holder ?? (isList(steps[0], path) ? [] : undefined);
  if (Array.isArray(list)) {
    const { index, used } = entryIn(list, steps, path);
    path.push(index);
    const item = within(list[index], steps.slice(used), value, trail);
    return item === null ? list.toSpliced(index, 1) : list.toSpliced(index, 1, item);
  }
  // A word such as a grenade's id gives way to a group of keys.
  const fields: Fields = isFields(holder) ? { ...holder } : {};
  const given = String(steps[0]).trim();
  const key = Object.hasOwn(fields, given)
    ? given
    : (Object.keys(fields).find((known) => isSameKey(known, given)) ?? given);
  path.push(key);
  const item = within(own(fields, key), steps.slice(1), value, trail);
  if (item === null && Object.hasOwn(fields, key)) delete fields[key];
  else put(fields, key, item);
  return fields;
}

/** A loose name has no hyphens, but the rows -1 and 1 of a table are not the same. */
function isSameKey(known: string, given: string): boolean {
  return !/^-?\d/.test(given) && looseName(known) === looseName(given);
}

function isList(step: Step | undefined, path: Path): boolean {
  const top = path.length === 1 ? looseName(String(path[0])) : "";
  return typeof step === "number" || ["figures", "walls", "actions"].includes(top);
}

/** An entry by its id, which may have dots in it, or else by its index. */
function entryIn(
  list: readonly unknown[],
  steps: readonly Step[],
  path: Path,
): { index: number; used: number } {
  const [step] = steps;
  if (typeof step === "number") return { index: step, used: 1 };
  const ids = list.map(idOf);
  for (let used = steps.length; used > 0; used--) {
    const index = ids.indexOf(steps.slice(0, used).join(".").trim());
    if (index !== -1) return { index, used };
  }
  const name = String(step).trim();
  if (/^\d+$/.test(name) && Number(name) <= list.length) return { index: Number(name), used: 1 };
  const known = ids.filter((id) => id !== undefined);
  const wayOut =
    known.length > 0 ? suggest(name, known) : `Give an index from 0 to ${list.length}.`;
  throw badInput("unknown-id", `${formatPath(path)} has no entry ${quote(name)}. ${wayOut}`);
}

function idOf(item: unknown): string | undefined {
  if (!isFields(item)) return undefined;
  const id = Object.entries(item).find(([key]) => looseName(key) === "id")?.[1];
  return typeof id === "object" || id === undefined ? undefined : String(id);
}
