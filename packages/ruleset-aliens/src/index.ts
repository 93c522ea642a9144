import { defineRuleset, hasCondition, squareAt } from "@lobber/core";
import { blast } from "./blast.js";
import { meta } from "./meta.js";
import { declared, figure, options } from "./schemas.js";
import { catalogue } from "./tables.js";
import { attack } from "./throw.js";
import type { Aliens } from "./types.js";

export type { Aliens };

// There is no deviation: a grenade lands on the chosen square.
export default defineRuleset<Aliens>({
  meta,
  schemas: { options, figure, throw: declared },
  grenades: catalogue.grenades,
  countsHeight: true,
  deliveries: ["hand", "launcher"],
  conditions: ["stunned", "incapacitated"],
  counters: { ammo: { description: "Grenades left", resets: "reload" } },
  snap: squareAt,
  scale: () => "1 square",
  judge: (figure) => (hasCondition(figure, "incapacitated") ? "down" : undefined),
  throw: attack,
  blast,
});
