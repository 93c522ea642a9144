import { defineRuleset, formatNumber } from "@lobber/core";
import { blast } from "./blast.js";
import { scatter } from "./deviation.js";
import { grenades } from "./grenades.js";
import { damageOf, meta } from "./meta.js";
import { declared, figure, options } from "./schemas.js";
import { throwGrenade } from "./throw.js";
import type { Grit } from "./types.js";

export type { Grit };

export default defineRuleset<Grit>({
  meta,
  schemas: { options, figure, throw: declared },
  grenades,
  damageOf,
  countsHeight: true,
  conditions: ["burning"],
  scale: (board) => `${formatNumber(board.cell.feet)} ft`,
  judge: ({ stats, state }) => (state.damage >= stats.hp ? "down" : undefined),
  throw: throwGrenade,
  deviation: scatter,
  blast,
});
