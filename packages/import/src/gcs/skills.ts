import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";
import { allRows, textOf } from "./rows.js";

export const LAUNCHER = "grenade launcher";
/** For DX, or for Guns of another kind, in place of Guns (Grenade Launcher). */
const GUNS_DEFAULT = -4;

export function throwingOf({ root, note }: Source): number | undefined {
  const skills = named(root, "throwing");
  const level = best(skills.map(levelOf));
  if (skills.length > 0 && level === undefined)
    note("its Throwing skill has no level, so it throws untrained.");
  return level;
}

/** Undefined if no skill does better than an untrained shot. */
export function gunsOf({ root, note }: Source, dx: number): number | undefined {
  const guns = named(root, "guns");
  const isLauncher = (row: Part): boolean =>
    textOf(row, "specialization").toLowerCase() === LAUNCHER;
  const own = best([...guns.filter(isLauncher), ...named(root, "gun!")].map(levelOf));
  if (own !== undefined) return own;
  const other = best(guns.map(levelOf));
  if (other === undefined || other <= dx) return undefined;
  note(`it has no Guns (Grenade Launcher), so it fires one at its best Guns ${GUNS_DEFAULT}.`);
  return other + GUNS_DEFAULT;
}

export const untrainedGuns = (dx: number): number => dx + GUNS_DEFAULT;

function named(root: Part, name: string): Part[] {
  return allRows(root.get("skills")).filter(
    (row) => textOf(row, "name").toLowerCase() === name && !row.get("children").isPresent,
  );
}

function levelOf(skill: Part): number | undefined {
  const level = skill.get("calc", "level");
  return level.isPresent ? level.number() : undefined;
}

function best(levels: readonly (number | undefined)[]): number | undefined {
  return levels.filter((level) => level !== undefined).sort((a, b) => b - a)[0];
}
