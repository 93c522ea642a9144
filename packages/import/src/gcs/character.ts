import { formatNumber } from "@lobber/core";
import { quote } from "@lobber/core/internal";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";
import { idOf } from "../ids.js";
import { type Dr, drOf } from "./armor.js";
import { allRows } from "./rows.js";
import { ownWeight, poundsOf } from "./weight.js";

/** What the GURPS ruleset accepts. */
const RANGES = {
  st: [1, 900],
  dx: [1, 5_000],
  ht: [1, 5_000],
  hp: [1, 5_000],
  dodge: [-100, 1_000],
  move: [0, 100_000],
  sm: [-30, 30],
  throwing: [-100, 1_000],
} as const;

type Stat = keyof typeof RANGES;
export const SHEET_STATS = [...(Object.keys(RANGES) as Stat[]), "dr"] as const;

export interface Character {
  readonly source: Source;
  readonly name: string;
  readonly stats: Partial<Record<Stat, number>> & { readonly dr: Dr };
  readonly lostHp: number;
}

/** Each level, with the most that may be carried at it, in Basic Lifts. */
const ENCUMBRANCE = [
  ["no", 1],
  ["light", 2],
  ["medium", 3],
  ["heavy", 6],
  ["extra-heavy", 10],
] as const;

export function readCharacter(source: Source): Character {
  const { root, note } = source;
  const attributes = root.get("attributes").items();
  const entryFor = (id: Stat): Part | undefined =>
    attributes.find((entry) => entry.get("attr_id").value === id);
  function attribute(id: Stat, base: number): number {
    const entry = entryFor(id);
    if (entry?.get("calc", "value").isPresent) return entry.get("calc", "value").number();
    const value = base + (entry?.get("adj").number(0) ?? 0);
    note(`it has no worked-out ${id.toUpperCase()}, so ${value} is used, which ignores traits.`);
    return value;
  }

  const st = attribute("st", 10);
  const found: Record<Stat, number | undefined> = {
    st,
    dx: attribute("dx", 10),
    ht: attribute("ht", 10),
    hp: attribute("hp", st),
    ...dodgeAndMove(source),
    sm: root.get("profile", "SM").number(0),
    throwing: throwingOf(source),
  };
  const stats: Partial<Record<Stat, number>> = {};
  for (const [stat, value] of Object.entries(found) as [Stat, number | undefined][]) {
    if (value === undefined) continue;
    const [least, most] = RANGES[stat];
    stats[stat] = Math.max(least, Math.min(most, Math.floor(value)));
    if (stats[stat] !== value) note(`${stat} cannot be ${value}, so ${stats[stat]} is used.`);
  }
  return {
    source,
    name: nameOf(source),
    stats: { ...stats, dr: drOf(source) },
    lostHp: lostHpOf(entryFor("hp")),
  };
}

function nameOf({ root, name: file, note }: Source): string {
  const name = root.get("profile", "name").text();
  if (idOf(name) !== "") return name;
  const stem = (file.split(/[\\/]/).at(-1) ?? "").replace(/\.\w+$/, "");
  note("the character has no name, so the file's is used.");
  return idOf(stem) || "character";
}

function lostHpOf(hp: Part | undefined): number {
  if (hp === undefined) return 0;
  const [full, current] = [hp.get("calc", "value"), hp.get("calc", "current")];
  const lost =
    full.isPresent && current.isPresent
      ? full.number() - current.number()
      : hp.get("damage").number(0);
  return Math.max(0, Math.min(Number.MAX_SAFE_INTEGER, lost));
}

function throwingOf({ root, note }: Source): number | undefined {
  const skills = allRows(root.get("skills")).filter(
    (row) => row.get("name").value === "Throwing" && !row.get("children").isPresent,
  );
  const levels = skills.map((row) => row.get("calc", "level")).filter((level) => level.isPresent);
  if (levels.length > 0)
    return levels.reduce((best, row) => Math.max(best, row.number()), -Infinity);
  if (skills.length > 0) note("its Throwing skill has no level, so it throws untrained.");
  return undefined;
}

/** GCS stores one of each for every level of encumbrance, but not which level applies. */
function dodgeAndMove(source: Source): Record<"dodge" | "move", number | undefined> {
  const { root, note } = source;
  const [dodges, moves] = [root.get("calc", "dodge").items(), root.get("calc", "move").items()];
  const lift = poundsOf(root.get("calc", "basic_lift"));
  if (lift === undefined || Math.min(dodges.length, moves.length) < ENCUMBRANCE.length) {
    note("it has no worked-out Dodge and Move, so they follow from DX and HT alone.");
    return { dodge: undefined, move: undefined };
  }
  const carried = weightOf(root.get("equipment"), source);
  const fitting = ENCUMBRANCE.findIndex(([, lifts]) => carried <= lifts * lift + 1e-9);
  const level = fitting === -1 ? ENCUMBRANCE.length - 1 : fitting;
  if (level > 0) {
    note(
      `it carries ${formatNumber(carried)} lb with a Basic Lift of ${formatNumber(lift)}, so Dodge and Move are for ${ENCUMBRANCE[level]?.[0]} encumbrance.`,
    );
  }
  return { dodge: dodges[level]?.number(), move: moves[level]?.number() };
}

function weightOf(list: Part, source: Source): number {
  let total = 0;
  for (const item of list.items()) {
    const extended = item.get("calc", "extended_weight");
    const weight = extended.or(ownWeight(item));
    const pounds = poundsOf(weight);
    if (pounds === undefined) source.note(`left out a carried weight of ${quote(weight.value)}.`);
    else if (extended.isPresent) total += pounds;
    else
      total += item.get("quantity").number(1) * (pounds + weightOf(item.get("children"), source));
  }
  return total;
}
