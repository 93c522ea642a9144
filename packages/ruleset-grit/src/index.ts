import { defineRuleset, formatNumber } from "@lobber/core";
import { blast } from "./blast.js";
import { scatter } from "./deviation.js";
import { grenades } from "./grenades.js";
import { meta } from "./meta.js";
import { declared, figure, options } from "./schemas.js";
import { lob } from "./throw.js";
import type { Grit } from "./types.js";

export type { Grit };

export default defineRuleset<Grit>({
  meta,
  schemas: { options, figure, throw: declared },
  grenades,
  conditions: ["burning"],
  scale: (board) => `${formatNumber(board.cell.feet)} ft`,
  judge: ({ stats, state }) => (state.damage >= stats.hp ? "down" : undefined),
  throw: lob,
  deviation: scatter,
  blast,
});
