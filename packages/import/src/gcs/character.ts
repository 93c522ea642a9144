import type { Source } from "../file/open.js";
import { Part } from "../file/part.js";
import { idOf } from "../ids.js";
import { type Dr, drOf } from "./armor.js";
import { dodgeAndMove } from "./movement.js";
import { sizeModifierOf } from "./size.js";
import { gunsOf, throwingOf, untrainedGuns } from "./skills.js";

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
  throwingSt: [1, 900],
  guns: [-100, 1_000],
} as const;

type Stat = keyof typeof RANGES;
export const SHEET_STATS = [...(Object.keys(RANGES) as Stat[]), "dr"] as const;

export interface Character {
  readonly source: Source;
  readonly name: string;
  readonly stats: Partial<Record<Stat, number>> & { readonly dr: Dr };
  readonly lostHp: number;
}

export function readCharacter(source: Source): Character {
  const { root, note } = source;
  const attributes = root.get("attributes").items();
  const entryFor = (id: string): Part =>
    attributes.find((entry) => entry.get("attr_id").value === id) ?? new Part(undefined, id);
  function attribute(id: Stat, base: number): number {
    const entry = entryFor(id);
    if (entry.get("calc", "value").isPresent) return entry.get("calc", "value").number();
    const value = base + entry.get("adj").number(0);
    note(`it has no worked-out ${id.toUpperCase()}, so ${value} is used, which ignores traits.`);
    return value;
  }

  const [st, dx] = [attribute("st", 10), attribute("dx", 10)];
  const throwing = throwingOf(source);
  const armBonus = root.get("calc", "throwing_st_bonus").number(0);
  const throwingSt = entryFor("throwing_st")
    .get("calc", "value")
    .number(st + armBonus);
  const found: Record<Stat, number | undefined> = {
    st,
    dx,
    ht: attribute("ht", 10),
    hp: attribute("hp", st),
    ...dodgeAndMove(source, (id) => entryFor(id).get("calc")),
    sm: sizeModifierOf(root),
    throwing,
    throwingSt: throwingSt === st ? undefined : throwingSt,
    // A figure that can throw is not marked untrained, so it would pass for an average shot.
    guns: gunsOf(source, dx) ?? (throwing === undefined ? undefined : untrainedGuns(dx)),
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

function lostHpOf(hp: Part): number {
  const [full, current] = [hp.get("calc", "value"), hp.get("calc", "current")];
  const lost =
    full.isPresent && current.isPresent
      ? full.number() - current.number()
      : hp.get("damage").number(0);
  return Math.max(0, Math.min(Number.MAX_SAFE_INTEGER, lost));
}
