import type { BlastRule } from "@lobber/core";
import { acidTable } from "./assumed.js";
import { rangeBetween } from "./range.js";
import { rollOn, suffer } from "./results.js";
import { reachOf } from "./tables.js";
import type { Aliens } from "./types.js";

/** Each Alien that the grenade kills sprays every adjacent Marine. */
export const acid: NonNullable<BlastRule<Aliens>["aftermath"]> = {
  links({ figures, at, elevation, board, options }) {
    const marines = figures.filter(({ stats }) => stats.kind === "marine");
    return figures
      .filter((alien) => alien.stats.kind === "alien")
      .filter((alien) => rangeBetween({ at, elevation }, alien) <= reachOf(options.byRange.alien))
      .flatMap((alien) =>
        marines
          .filter((marine) => rangeBetween(alien, marine) <= 1)
          .filter((marine) => board.toward(marine).isClear("blast", alien.at, marine.at))
          .map((marine) => ({ from: alien.id, to: marine.id })),
      );
  },

  affect(marine, alien, context) {
    if (alien.state.outcome !== "dead") return undefined;
    const table = {
      dead: acidTable.of("dead", context),
      incapacitated: acidTable.of("incapacitated", context),
      wounded: acidTable.of("wounded", context),
    };
    const modifiers = [{ label: "for a grenade kill", value: context.options.acidModifier }];
    const result = rollOn({ label: "Acid roll", table, modifiers, ref: "Acid" }, context);
    return suffer(marine, result, context);
  },
};
