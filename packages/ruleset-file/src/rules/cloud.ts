import type { Cloud, LingerContext } from "@lobber/core";
import { zoneOf } from "@lobber/core";
import { compileCertain, compileFormula } from "../formula/compile.js";
import { floored } from "../formula/dice.js";
import { whole } from "../formula/value.js";
import { itemsOf, keysOf, type Written } from "../mistake.js";
import type { CloudRules, Steps } from "../schema.js";
import { rolling, type Situation, situationIn } from "../situation.js";
import type { FileTypes } from "../types.js";
import type { Munition } from "./grenade.js";

export interface FileCloud {
  readonly effect: Written<Steps> | undefined;
  /** Its radius once it has lasted through some round ends. */
  radiusAt(age: number, now: Situation): number;
  linger(context: LingerContext<FileTypes>): Cloud;
}

export function compileCloud({ card, scope, book }: Munition): FileCloud | undefined {
  const written = card.keys("cloud");
  if (written === undefined) return undefined;
  const keys = keysOf<CloudRules>(written);
  const radii = itemsOf<string>(keys("radius")).map((radius) => compileCertain(radius, scope));
  const rounds = whole(compileFormula(keys("rounds") as Written<string>, scope));
  const radiusAt = (age: number, now: Situation): number =>
    Math.max(0, (radii[age] ?? radii.at(-1))?.(now) ?? 0);
  const { label = "smoke" } = written.value;
  return {
    effect: keys("effect"),
    radiusAt,
    linger(context) {
      const now = situationIn(context);
      const ruler = book.units.ruler("blast", context.board, context.options);
      const sizes = radii.map((_, age) => radiusAt(age, now));
      return {
        ...zoneOf({ ruler, radius: Math.max(...sizes) }, label),
        ...(sizes.length > 1 && { radii: sizes.map((size) => size / ruler.perCell) }),
        rounds: floored(rounds(rolling(now, `Rounds of ${label}`, true))),
      };
    },
  };
}
