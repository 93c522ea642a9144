import { LobberError } from "@lobber/core";
import { checkScene } from "@lobber/core/files";
import aliens from "@lobber/ruleset-aliens";
import frag from "@lobber/ruleset-frag";
import grit from "@lobber/ruleset-grit";
import gurps from "@lobber/ruleset-gurps";
import unit9 from "@lobber/ruleset-unit9";
import { type Imported, type ImportFile, type ImportOptions, importFiles } from "../src/index.js";

export const RULESETS = [gurps, frag, grit, aliens, unit9];

export function file(content: unknown, name = "file"): ImportFile {
  if (content instanceof Uint8Array) return { name, bytes: content };
  const text = typeof content === "string" ? content : JSON.stringify(content, null, 1);
  return { name, bytes: new TextEncoder().encode(text) };
}

/** Imports files, and holds the result to the scene check of every ruleset. */
export function imported(contents: unknown[], options?: ImportOptions): Imported {
  const result = importFiles(
    contents.map((content) => file(content)),
    options,
  );
  checkScene(result.scene, { rulesets: RULESETS });
  return result;
}

export function errorOf(contents: unknown[], options?: ImportOptions): string {
  try {
    imported(contents, options);
  } catch (error) {
    if (error instanceof LobberError && error.kind === "input")
      return `${error.code}: ${error.message}`;
    throw error;
  }
  return "no error";
}

/** x, y, x, y... as a Universal VTT polyline. */
export function line(...numbers: number[]): { x: number; y: number }[] {
  return numbers.flatMap((x, i) => (i % 2 === 0 ? [{ x, y: numbers[i + 1] as number }] : []));
}

export function universalVtt(fields: object = {}): object {
  return {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 10, y: 8 }, pixels_per_grid: 64 },
    line_of_sight: [line(1, 1, 5, 1)],
    portals: [],
    image: "",
    ...fields,
  };
}

/** The pad is 300 by 200 pixels. */
export function foundry(fields: object = {}): object {
  return {
    name: "Guardhouse",
    width: 1000,
    height: 800,
    padding: 0.25,
    grid: { type: 1, size: 100, distance: 2, units: "m" },
    walls: [{ c: [300, 200, 800, 200], move: 20, sight: 20, door: 0 }],
    tokens: [],
    ...fields,
  };
}

export function token(name: string, x: number, y: number, fields: object = {}): object {
  return { name, x, y, width: 1, height: 1, disposition: -1, ...fields };
}

export function body(dr: Record<string, object> = {}): object {
  const ids = "eye skull face leg arm torso groin arm leg hand foot neck vitals".split(" ");
  const bare = (id: string): object => ({ all: id === "skull" ? 2 : 0 });
  return { locations: ids.map((id) => ({ id, calc: { dr: dr[id] ?? bare(id) } })) };
}

export function character(fields: object = {}): object {
  return {
    version: 5,
    profile: { name: "Corporal Harris" },
    settings: { body_type: body() },
    attributes: [
      { attr_id: "st", adj: 1, calc: { value: 12 } },
      { attr_id: "dx", adj: 1, calc: { value: 11 } },
      { attr_id: "ht", adj: 0, calc: { value: 10 } },
      { attr_id: "hp", adj: 0, calc: { value: 12, current: 12 } },
    ],
    skills: [{ name: "Combat", children: [{ name: "Throwing", calc: { level: 13 } }] }],
    calc: { basic_lift: "29 lb", move: [5, 4, 3, 2, 1], dodge: [8, 7, 6, 5, 4] },
    ...fields,
  };
}

export function grenade(description: string, damage: object, fields: object = {}): object {
  const defaults = [{ type: "dx" }, { type: "skill", name: "Throwing" }];
  return {
    description,
    weight: "1 lb",
    notes: "Fuse 4",
    weapons: [{ damage, defaults }],
    ...fields,
  };
}

export const library = (...rows: object[]): object => ({ version: 5, rows });
