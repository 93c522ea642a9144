import { LobberError, parseDice } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import { mistake } from "../mistake.js";
import type { DiceNode, Formula } from "./parse.js";
import type { Scope, Value } from "./types.js";
import { constant, isRandom, whole } from "./value.js";

const LONGEST_FACES = 30;

/** A whole number of dice, rounds or damage: rounded down, and never below 0. */
export function floored(value: number): number {
  return Math.max(0, Math.floor(value + 1e-9));
}

/** No dice, or dice with no faces, add nothing. Too many are the engine's to refuse, as they are rolled. */
export function diceValue(node: DiceNode, scope: Scope, compile: (part: Formula) => Value): Value {
  const { faces, explodes, reading } = node;
  const count = compile(node.count);
  const sides = typeof faces === "string" ? constant(0) : compile(faces);
  const limit = reading ? compile(reading.limit) : constant(0);
  if (isRandom(sides) || isRandom(limit))
    mistake(scope, "a die's faces, and the number that it must show, cannot be dice themselves");
  if (node.count.kind === "number" && node.count.value > LIMITS.dice)
    mistake(scope, `is over the limit of ${LIMITS.dice} dice in a roll`, "limit");
  if (typeof faces === "string" && faces.length > LONGEST_FACES)
    mistake(scope, `a die's faces must be listed in ${LONGEST_FACES} characters`, "limit");

  const spell = (many: number, top: number, bound: number): string => {
    const [number, limit] = [floored(many), floored(bound)];
    const die = typeof faces === "string" ? faces : floored(top);
    const keeps = reading?.sign.startsWith("k");
    if (number === 0 || die === 0 || (keeps && limit === 0)) return "";
    const read = reading ? `${reading.sign}${keeps ? Math.min(limit, number) : limit}` : "";
    return `${number}d${die}${explodes && die !== 1 ? "!" : ""}${read}`;
  };
  verify(spell(1, 6, limit.constant ?? 1) || "d6", limit, scope);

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
