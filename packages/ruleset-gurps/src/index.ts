import { defineRuleset, formatNumber } from "@lobber/core";
import { blast } from "./blast.js";
import { scatter } from "./deviation.js";
import { onGrid, yardsPerCell } from "./distance.js";
import { grenades } from "./grenades.js";
import { judge } from "./injury.js";
import { damageOf, meta } from "./meta.js";
import { options } from "./options.js";
import { carry, declared, figure, wall } from "./schemas.js";
import { react, tick } from "./seconds.js";
import { recover, unable } from "./stun.js";
import { throwGrenade } from "./throw.js";
import type { Gurps } from "./types.js";

export type { Gurps };

export default defineRuleset<Gurps>({
  meta,
  schemas: { options, figure, throw: declared, wall, carry },
  grenades,
  damageOf,
  countsHeight: true,
  wayRound: { to: "throw it blind", set: ["throw", "rules", "gurps", "blind"], value: true },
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
    justStunned: {
      description: "With stunRecovery, 1 in the round of a stun: no roll to recover yet",
      resets: "round",
    },
    stunModifier: { description: "With stunRecovery, the modifier to the roll to recover" },
  },
  snap: onGrid,
  scale: (board) => `${formatNumber(yardsPerCell(board))} yd`,
  needsLine: ({ blind }) => !blind,
  // A plugin that wraps this stage may hand on the figure alone.
  judge: (subject, given = options.parse({})) => judge(subject, given),
  unable,
  throw: throwGrenade,
  deviation: scatter,
  react,
  tick,
  blast,
  upkeep: recover,
});
