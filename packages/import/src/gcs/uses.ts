import type { OpenFile } from "../file/open.js";
import type { Part } from "../file/part.js";
import { fuseIn } from "./fuse.js";
import { allRows } from "./rows.js";
import { LAUNCHER } from "./skills.js";
import { explodes } from "./stat-line.js";

/** One way in which an item is a grenade. GCS calls each a weapon, and names it by its usage. */
export interface Use {
  readonly item: Part;
  readonly weapon: Part;
  readonly isLauncher: boolean;
  /** Whether the item is a grenade in other ways too, hidden ones included. */
  readonly hasSiblings: boolean;
}

export function usesOf({ root, kind }: OpenFile): Use[] {
  const items = ["rows", "equipment", "other_equipment"].flatMap((key) => allRows(root.get(key)));
  return items.flatMap((item) => {
    const weapons = item.get("weapons").items();
    const hasDefaults = weapons.some((weapon) => weapon.get("defaults").items().length > 0);
    const grenades = weapons.filter(
      (weapon) =>
        !needsStrength(weapon) &&
        (hasDefaults ? isThrown(weapon) || isFired(weapon) : looksThrown(item, weapon)),
    );
    // A library hides all but one of an item's usages, for its owner to choose from.
    return grenades
      .filter((weapon) => kind === "gcs-library" || weapon.get("hide").value !== true)
      .map((weapon) => ({
        item,
        weapon,
        isLauncher: isFired(weapon) && !isThrown(weapon),
        hasSiblings: grenades.length > 1,
      }));
  });
}

/** The weapon's own notes come first, since they are the more exact. */
export function notesOf({ item, weapon }: Pick<Use, "item" | "weapon">): string[] {
  return [weapon.get("usage_notes"), item.get("local_notes"), item.get("notes")].map((notes) =>
    notes.text().slice(0, 2_000),
  );
}

/** A shuriken is thrown too, but its damage is the thrower's. */
function needsStrength(weapon: Part): boolean {
  return !["", "none"].includes(weapon.get("damage", "st").text());
}

function isThrown(weapon: Part): boolean {
  return weapon
    .get("defaults")
    .items()
    .some((skill) => wordIn(skill, "name") === "throwing");
}

/** A rocket or a rifle defaults to the same skill, but at a penalty. */
function isFired(weapon: Part): boolean {
  const isOwnSkill = (skill: Part): boolean =>
    wordIn(skill, "name") === "guns" &&
    wordIn(skill, "specialization") === LAUNCHER &&
    skill.get("modifier").number(0) === 0;
  return explodes(weapon) && weapon.get("defaults").items().some(isOwnSkill);
}

/** With no skill to go by, a fuse, a name or a range in multiples of ST tells. */
function looksThrown(item: Part, weapon: Part): boolean {
  const name = item.get("description").text();
  if (/launcher/i.test(name) || weapon.get("reach").isPresent) return false;
  return (
    /grenade/i.test(name) ||
    (explodes(weapon) &&
      (weapon.get("range").text().startsWith("x") ||
        notesOf({ item, weapon }).some((notes) => fuseIn(notes) !== undefined)))
  );
}

/** Late versions give a default's name as a comparison. */
function wordIn(skill: Part, key: string): string {
  const { value } = skill.get(key, "qualifier").or(skill.get(key));
  return typeof value === "string" ? value.toLowerCase() : "";
}
