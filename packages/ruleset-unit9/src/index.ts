import { defineRuleset } from "@lobber/core";
import { blast } from "./blast.js";
import { deviate } from "./deviation.js";
import { grenades } from "./grenades.js";
import { cellsPerInch, formatInches } from "./inches.js";
import { damageOf, meta } from "./meta.js";
import { carry, figure, options } from "./schemas.js";
import { throwGrenade } from "./throw.js";
import type { Unit9 } from "./types.js";

export type { Unit9 };

export default defineRuleset<Unit9>({
  meta,
  schemas: { options, figure, carry },
  grenades,
  damageOf,
  countsHeight: true,
  conditions: ["stunned", "cybergear-disabled"],
  counters: {
    ap: { description: "Action points left this round", resets: "round" },
    evaded: { description: "1 after evading gas: no cloud hurts it this round", resets: "round" },
  },
  scale: (board, options) => formatInches(1 / cellsPerInch({ board, options })),
  judge: ({ stats, state }) => (state.damage >= stats.health ? "down" : undefined),
  throw: throwGrenade,
  deviation: deviate,
  blast,
});
