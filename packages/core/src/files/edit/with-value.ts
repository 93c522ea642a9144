import { badInput, formatPath, type Path, quote } from "../../errors.js";
import { type Fields, isFields, own, withValue } from "../../json.js";
import type { Scene } from "../../scene/schema.js";
import { listLetters } from "../config.js";
import { looseName, suggest } from "../read/suggest.js";

/** A key to follow. Text may name an entry of a list by its id; a number is only an index. */
type Step = Path[number];

export interface Edited {
  readonly scene: Scene;
  /** The keys and indexes that the steps came to. */
  readonly path: Path;
  /** The length of the shortest part of the path that was not there before. */
  readonly made: number;
}

/** Sets one value of a scene by a path as people type it: in any letter case, and with ids for indexes. */
export function withTypedValue(written: Scene, steps: Path, value: unknown): Edited {
  const namesFigure = looseName(String(steps[0])) === "figures" && typeof steps[1] === "string";
  const scene = namesFigure ? withLetters(written) : written;
  const path: Step[] = [];
  let [held, made]: [unknown, number] = [scene, Infinity];
  for (let rest = steps; rest.length > 0; ) {
    if (held === undefined || held === null) made = Math.min(made, path.length);
    const list = held ?? (isList(rest[0], path) ? [] : undefined);
    // A word such as a grenade's id gives way to a group of keys.
    const fields = isFields(held) ? held : {};
    const { key, used } = Array.isArray(list) ? entryIn(list, rest, path) : keyIn(fields, rest);
    held = Array.isArray(list) ? list[key as number] : own(fields, key as string);
    path.push(key);
    rest = rest.slice(used);
  }
  // Null takes a value away. Where there is none it is kept, to hide the config's and to be checked.
  const isRemoval = value === null && (held !== undefined || typeof path.at(-1) === "number");
  const changed = withValue(scene, path, isRemoval ? undefined : value);
  return { scene: changed, path, made: Math.min(made, path.length) };
}

/** Lists the figures that only the map has, so that they can be given stats. */
export function withLetters(scene: Scene): Scene {
  const { map, figures = [] } = scene;
  const isReadable = typeof map === "string" && Array.isArray(figures) && figures.every(isFields);
  return isReadable ? listLetters(scene) : scene;
}

/** The key that some steps start with, and how many of them it took. */
interface Found {
  readonly key: Step;
  readonly used: number;
}

function keyIn(fields: Fields, [step]: Path): Found {
  const given = String(step).trim();
  const keys = Object.hasOwn(fields, given) ? [] : Object.keys(fields);
  return { key: keys.find((known) => isSameKey(known, given)) ?? given, used: 1 };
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
function entryIn(list: readonly unknown[], steps: Path, path: Path): Found {
  const [step] = steps;
  if (typeof step === "number") return { key: step, used: 1 };
  const ids = list.map(idOf);
  for (let used = steps.length; used > 0; used--) {
    const index = ids.indexOf(steps.slice(0, used).join(".").trim());
    if (index !== -1) return { key: index, used };
  }
  const name = String(step).trim();
  if (/^\d+$/.test(name) && Number(name) <= list.length) return { key: Number(name), used: 1 };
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
