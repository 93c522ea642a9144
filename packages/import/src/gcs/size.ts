import type { Part } from "../file/part.js";
import { allRows } from "./rows.js";

/** GCS saves the Size Modifier that was typed in, but not what the sheet's rows add to it. */
export function sizeModifierOf(root: Part): number {
  const traits = allRows(root.get("traits").or(root.get("advantages")), isEnabled);
  const worn = allRows(
    root.get("equipment"),
    (item) => item.get("equipped").value === true && item.get("quantity").number(1) > 0,
  );
  const bonuses = [
    ...traits.map((row) => withModifiers(row, row.get("levels"))),
    ...worn.map((row) => withModifiers(row, row.get("level"))),
    ...allRows(root.get("skills")).map((row) => withModifiers(row, row.get("calc", "level"))),
  ];
  return bonuses.reduce((sum, bonus) => sum + bonus, root.get("profile", "SM").number(0));
}

const isEnabled = (row: Part): boolean => row.get("disabled").value !== true;

function withModifiers(row: Part, levels: Part): number {
  // A row's switch also governs the features of its modifiers.
  const isOn = row.get("switched_on").value === true;
  return allRows(row.get("modifiers"), isEnabled).reduce(
    (sum, modifier) => {
      const isShared = modifier.get("use_level_from_trait").value === true;
      return sum + bonusOf(modifier, isShared ? levels : modifier.get("levels"), isOn);
    },
    bonusOf(row, levels, isOn),
  );
}

function bonusOf(row: Part, levels: Part, isOn: boolean): number {
  let total = 0;
  for (const feature of row.get("features").items()) {
    if (feature.get("type").value !== "attribute_bonus") continue;
    if (feature.get("attribute").text().toLowerCase() !== "sm") continue;
    if (feature.get("switchable").value === true && !isOn) continue;
    const times = feature.get("per_level").value === true ? Math.max(0, levels.number(0)) : 1;
    total += feature.get("amount").number(0) * times;
  }
  return total;
}
