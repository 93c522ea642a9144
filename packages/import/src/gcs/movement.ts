import { formatNumber } from "@lobber/core";
import { quote } from "@lobber/core/files";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";
import { isLow } from "./pools.js";
import { ownWeight, poundsOf } from "./weight.js";

/** Each level, with the most that may be carried at it, in Basic Lifts. */
const ENCUMBRANCE = [
  ["no", 1],
  ["light", 2],
  ["medium", 3],
  ["heavy", 6],
  ["extra-heavy", 10],
] as const;

type Movement = Record<"dodge" | "move", number | undefined>;

/**
 * GCS stores a Dodge and a Move for every level of encumbrance, but not which level applies.
 * `calcOf` gives an attribute's worked-out values.
 */
export function dodgeAndMove(source: Source, calcOf: (id: string) => Part): Movement {
  const { root, note } = source;
  const [dodges, moves] = [root.get("calc", "dodge").items(), root.get("calc", "move").items()];
  const lift = poundsOf(root.get("calc", "basic_lift"));
  if (lift === undefined || Math.min(dodges.length, moves.length) < ENCUMBRANCE.length) {
    note("it has no worked-out Dodge and Move, so they follow from DX and HT alone.");
    return { dodge: undefined, move: undefined };
  }
  const level = encumbranceOf(source, lift);
  const isTired = isLow(source, "fp", calcOf("fp"));
  if (isTired) note("it is low on FP, so its Dodge and Move are halved.");
  if (!isLow(source, "hp", calcOf("hp")))
    return { dodge: dodges[level]?.number(), move: moves[level]?.number() };

  // GCS has halved them for its wounds, and the ruleset would do so again.
  note("its Dodge and Move are those from before its wounds; the ruleset does the halving.");
  const unwounded = (whole: number | undefined, stored: Part | undefined): number => {
    if (whole === undefined) return 2 * (stored?.number() ?? 0);
    return isTired ? Math.ceil(whole / 2) : whole;
  };
  const numberOf = (id: string, add = 0): number | undefined => {
    const value = calcOf(id).get("value");
    return value.isPresent ? value.number() + add : undefined;
  };
  const bonus = root.get("calc", "dodge_bonus").number(0);
  const dodge = unwounded(
    numberOf("dodge", bonus) ?? numberOf("basic_speed", 3 + bonus),
    dodges[0],
  );
  const move = unwounded(numberOf("basic_move"), moves[0]);
  return {
    dodge: Math.max(1, Math.floor(dodge) - level),
    move: move > 0 ? Math.max(1, Math.floor((move * (5 - level)) / 5)) : 0,
  };
}

function encumbranceOf(source: Source, lift: number): number {
  const carried = weightOf(source.root.get("equipment"), source);
  const fitting = ENCUMBRANCE.findIndex(([, lifts]) => carried <= lifts * lift + 1e-9);
  const level = fitting === -1 ? ENCUMBRANCE.length - 1 : fitting;
  if (level > 0) {
    source.note(
      `it carries ${formatNumber(carried)} lb with a Basic Lift of ${formatNumber(lift)}, so Dodge and Move are for ${ENCUMBRANCE[level]?.[0]} encumbrance.`,
    );
  }
  return level;
}

function weightOf(list: Part, source: Source): number {
  let total = 0;
  for (const item of list.items()) {
    const extended = item.get("calc", "extended_weight");
    const weight = extended.or(ownWeight(item));
    const pounds = poundsOf(weight);
    if (pounds === undefined) source.note(`left out a carried weight of ${quote(weight.value)}.`);
    else if (extended.isPresent) total += pounds;
    else
      total += item.get("quantity").number(1) * (pounds + weightOf(item.get("children"), source));
  }
  return total;
}
