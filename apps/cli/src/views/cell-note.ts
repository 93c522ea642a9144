import type { Ruleset } from "@lobber/core";
import { type CheckedScene, checkScene } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { rulesOf } from "@lobber/core/plugins";
import { blaming } from "@lobber/core/runner";
import type { Flags } from "../flags.js";
import type { Block } from "../page/page.js";

/** With `--range`, the unit sets the cell, which changes the odds of a game that counts cells. */
export function cellNote(
  flags: Flags,
  checked: CheckedScene,
  rulesets: readonly Ruleset[],
): Block[] {
  if (flags.range === undefined || flags.cell !== undefined) return [];
  const { amount, unit } = checked.layout.board.cell;
  const boards = [checked, checkScene({ cell: `${2 * amount} ${unit}` })];
  const counters = [...new Set(rulesets)].filter((ruleset) => {
    const { options } = rulesOf(ruleset, own(checked.scene.rules, ruleset.meta.id));
    const [scale, doubled] = boards.map(({ layout }) =>
      blaming(ruleset, "scale", () => ruleset.scale?.(layout.board, options)),
    );
    return scale !== undefined && scale === doubled;
  });
  if (counters.length === 0) return [];
  const ids = counters.map(({ meta }) => meta.id).join(", ");
  const text = `A cell is ${amount} ${unit} here, from the range's unit. The same range in another unit gives other odds where a game counts cells (${ids}). Fix the cell with --cell, such as --cell 5ft.`;
  return [{ text, tone: "yellow" }];
}
