import { defineRuleset, squareAt } from "@lobber/core";
import { blast } from "./blast.js";
import { bounce } from "./deviation.js";
import { damageOf, meta } from "./meta.js";
import { carry, declared, figure, options } from "./schemas.js";
import { catalogue } from "./tables.js";
import { shoot } from "./throw.js";
import type { Frag } from "./types.js";

export type { Frag };

export default defineRuleset<Frag>({
  meta,
  schemas: { options, figure, throw: declared, carry },
  grenades: catalogue.grenades,
  damageOf,
  countsHeight: true,
  bounces: true,
  wayRound: { to: "bank it off a wall", set: ["throw", "rules", "frag", "bank"], value: "auto" },
  deliveries: ["hand", "launcher"],
  counters: { ammo: { description: "Rounds left in the launcher", resets: "reload" } },
  snap: squareAt,
  scale: () => "1 square",
  needsLine: ({ bank }) => bank === undefined,
  judge: ({ stats, state }) => (state.damage >= stats.health ? "dead" : undefined),
  throw: shoot,
  deviation: bounce,
  blast,
});
