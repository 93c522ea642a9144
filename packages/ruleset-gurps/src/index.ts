import { defineRuleset, formatNumber } from "@lobber/core";
import { blast } from "./blast.js";
import { scatter } from "./deviation.js";
import { onGrid, yardsPerCell } from "./distance.js";
import { grenades } from "./grenades.js";
import { judge } from "./injury.js";
import { meta } from "./meta.js";
import { options } from "./options.js";
import { react } from "./reactions.js";
import { carry, declared, figure, wall } from "./schemas.js";
import { throwGrenade } from "./throw.js";
import type { Gurps } from "./types.js";

export type { Gurps };

export default defineRuleset<Gurps>({
  meta,
  schemas: { options, figure, throw: declared, wall, carry },
  grenades,
  deliveries: ["hand", "launcher"],
  conditions: [
    "stunned",
    "unconscious",
    "mortally-wounded",
    "crippled",
    "knocked-back",
    "obscured",
  ],
  counters: {
    committed: {
      description: "1 after a determined throw: no reaction this round",
      resets: "round",
    },
  },
  snap: onGrid,
  scale: (board) => `${formatNumber(yardsPerCell(board))} yd`,
  needsLine: ({ blind }) => !blind,
  judge,
  throw: throwGrenade,
  deviation: scatter,
  react,
  blast,
});
