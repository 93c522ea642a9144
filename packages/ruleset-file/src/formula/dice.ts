import { LobberError, parseDice } from "@lobber/core";
import { FILE_LIMITS } from "../limits.js";
import { mistake } from "../mistake.js";
import type { DiceNode, Formula } from "./parse.js";
import type { Scope } from "./scope.js";
import { constant, isRandom, type Value, whole } from "./value.js";

const MOST_FACES = 1_000;
const LONGEST_FACES = 30;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.floor(value + 1e-9)));
}

/** Dice whose numbers come from stats are kept within what can be rolled, so play never fails. */
export function diceValue(node: DiceNode, scope: Scope, compile: (part: Formula) => Value): Value {
  const { faces, explodes, reading } = node;
  const count = compile(node.count);
  const sides = typeof faces === "string" ? constant(0) : compile(faces);
  const limit = reading ? compile(reading.limit) : constant(0);
  if (isRandom(sides) || isRandom(limit))
    mistake(scope, "a die's faces, and the number that it must show, cannot be dice themselves");
  if (node.count.kind === "number" && node.count.value > FILE_LIMITS.dice)
    mistake(scope, `is over the limit of ${FILE_LIMITS.dice} dice of a kind`, "limit");
  if (typeof faces === "string" && faces.length > LONGEST_FACES)
    mistake(scope, `a die's faces must be listed in ${LONGEST_FACES} characters`, "limit");

  const spell = (many: number, top: number, bound: number): string => {
    const number = clamp(many, 0, FILE_LIMITS.dice);
    if (number === 0) return "";
    const die = typeof faces === "string" ? faces : clamp(top, explodes ? 2 : 1, MOST_FACES);
    const kept = reading?.sign.startsWith("k") ? clamp(bound, 1, number) : clamp(bound, 0, 9_999);
    return `${number}d${die}${explodes ? "!" : ""}${reading ? `${reading.sign}${kept}` : ""}`;
  };
  verify(spell(count.constant || 1, 6, limit.constant ?? 1), limit, scope);

  const [many, top, bound] = [whole(count), sides.rest, limit.rest];
  const none = constant(0).rest;
  if (
    count.constant !== undefined &&
    sides.constant !== undefined &&
    limit.constant !== undefined
  ) {
    const notation = spell(count.constant, sides.constant, limit.constant);
    return { rest: none, dice: () => notation, kinds: 1 };
  }
  const dice: Value["dice"] = (now) => spell(many(now), top(now), bound(now));
  const value = { rest: none, dice, kinds: 1 };
  return isRandom(count) ? { rest: whole(value), rolls: true } : value;
}

function verify(notation: string, limit: Value, scope: Scope): void {
  try {
    const { faces, successFrom, terms } = parseDice(notation);
    const mayExplode = terms[0]?.explodesOn !== undefined;
    if (limit.constant === undefined || mayExplode || (successFrom ?? 0) <= Math.max(...faces))
      return;
  } catch (error) {
    if (!(error instanceof LobberError)) throw error;
    mistake(scope, error.message, "bad-dice");
  }
  mistake(
    scope,
    `${notation} counts the dice that show ${limit.constant} or more, and none can. To compare their total, put spaces around the >=`,
    "bad-dice",
  );
}
