import type { BlastRule } from "@lobber/core";
import { countRange } from "./range.js";
import { rollOn, suffer } from "./results.js";
import { ACID, ACID_MODIFIER, BY_RANGE, type ResultTable } from "./tables.js";
import type { Aliens } from "./types.js";

const WORST_FIRST = ["dead", "incapacitated", "wounded"] as const;

/** Each Alien that the grenade kills sprays every adjacent Marine. */
export const acid: NonNullable<BlastRule<Aliens>["aftermath"]> = {
  links({ figures, at, board }) {
    const marines = figures.filter(({ stats }) => stats.kind === "marine");
    return figures
      .filter((alien) => alien.stats.kind === "alien")
      .filter((alien) => countRange(at, alien.at) < BY_RANGE.alien.length)
      .flatMap((alien) =>
        marines
          .filter((marine) => countRange(alien.at, marine.at) <= 1)
          .filter((marine) => board.isClear("blast", alien.at, marine.at))
          .map((marine) => ({ from: alien.id, to: marine.id })),
      );
  },

  affect(marine, alien, context) {
    if (alien.state.outcome !== "dead") return undefined;
    const { options, assume } = context;
    const table: ResultTable = WORST_FIRST.map((result) => [
      options.acid[result] ?? assume("acid", ACID[result]),
      result,
    ]);
    const modifiers = [{ label: "for a grenade kill", value: ACID_MODIFIER }];
    const result = rollOn({ label: "Acid roll", table, modifiers, ref: "Acid" }, context);
    return suffer(marine, result, context);
  },
};
