import { badInput, quote } from "@lobber/core/internal";
import { outdatedGcs, type Source } from "../file/open.js";
import type { Part } from "../file/part.js";

const [OLDEST, NEWEST] = [2, 5];

/** Refuses the GCS files that cannot be read: the old ones, and lists of anything but equipment. */
export function checkFormat({ name, root, note }: Source): void {
  const version = root.get("version").number();
  if (version < OLDEST) throw outdatedGcs(name);
  if (version > NEWEST)
    note(
      `it has GCS format version ${version}, and is read as version ${NEWEST}. Check the result.`,
    );
  const type = root.get("type").text();
  if (["", "character", "equipment_list"].includes(type)) return;
  throw badInput(
    "wrong-kind",
    `${name} is a GCS ${quote(type)} file. Give a character (.gcs) or an equipment library (.eqp)`,
  );
}

/** The rows of a list, with those inside its containers. */
export function allRows(list: Part): Part[] {
  const rows: Part[] = [];
  const gather = (part: Part): void => {
    for (const row of part.items()) {
      rows.push(row);
      gather(row.get("children"));
    }
  };
  gather(list);
  return rows;
}
