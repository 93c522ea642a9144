import { badInput } from "@lobber/core/files";
import { type OpenFile, outdatedGcs } from "../file/open.js";
import type { Part } from "../file/part.js";
import { allRows } from "./rows.js";

const [OLDEST, NEWEST] = [2, 5];

/** Up to version 4 a file states its `type`. In version 5, the first letter of an id tells. */
const OTHER_LISTS = [
  { holds: "skills", type: /^skill_list$/, letters: "sSq" },
  { holds: "traits", type: /^(trait|advantage)_list$/, letters: "tT" },
  { holds: "spells", type: /^spell_list$/, letters: "pPr" },
  { holds: "trait modifiers", type: /^modifier_list$/, letters: "mM" },
  { holds: "equipment modifiers", type: /^eqp_modifier_list$/, letters: "fF" },
  { holds: "notes", type: /^note_list$/, letters: "nN" },
] as const;
const [TEMPLATE, LOOT] = ["B", "L"];

/** Refuses the GCS files that cannot be read: old ones, templates, and lists of anything but equipment. */
export function checkFormat({ name, kind, root, note }: OpenFile): void {
  const version = root.get("version").number();
  if (version < OLDEST) throw outdatedGcs(name);
  if (version > NEWEST)
    note(
      `it has GCS format version ${version}, and is read as version ${NEWEST}. Check the result.`,
    );

  const type = root.get("type").text();
  const isSheet = kind === "gcs-character" || letterOf(root) === LOOT;
  const isList = root.get("rows").isPresent;
  if (type === "template" || letterOf(root) === TEMPLATE || !(isSheet || isList || type)) {
    throw badInput(
      "wrong-kind",
      `${name} is a GCS template, which has no worked-out stats. In GCS, apply it to a new character sheet, save that, and give the .gcs file`,
    );
  }
  const rows = allRows(root.get("rows"));
  // Only equipment has a description; every other kind of row has a name or a text.
  const isEquipment = rows.length === 0 || rows.some((row) => row.get("description").isPresent);
  if (type ? ["character", "equipment_list"].includes(type) : isEquipment) return;
  const letter = rows[0] && letterOf(rows[0]);
  const list = OTHER_LISTS.find(
    (list) => list.type.test(type) || (letter && list.letters.includes(letter)),
  );
  throw badInput(
    "wrong-kind",
    `${name} is a GCS library of ${list?.holds ?? holdingsOf(rows)}, and holds no character or grenades. Give a character (.gcs) or an equipment library (.eqp)`,
  );
}

function letterOf(row: Part): string | undefined {
  return /^(\w)[\w-]{16}$/.exec(row.get("id").text())?.[1];
}

/** For rows with no id to tell by. */
function holdingsOf(rows: readonly Part[]): string {
  const have = (key: string): boolean => rows.some((row) => row.get(key).isPresent);
  if (have("college")) return "spells";
  if (have("difficulty")) return "skills";
  return have("base_points") || have("points_per_level")
    ? "traits"
    : "something other than equipment";
}
