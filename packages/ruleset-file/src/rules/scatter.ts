import {
  compass,
  type DeviationContext,
  type Landing,
  type Point,
  samePoint,
  scatterByClock,
  scatterByCompass,
  scatterByTable,
} from "@lobber/core";
import { compileFormula } from "../formula/compile.js";
import type { Scope } from "../formula/types.js";
import { whole } from "../formula/value.js";
import { itemsOf, keysOf, mistake, type Written } from "../mistake.js";
import type { ScatterRow } from "../schema.js";
import { rolling, type Situation, situationIn } from "../situation.js";
import type { Carry, FileTypes } from "../types.js";
import type { Munition } from "./grenade.js";
import type { ThrowRules } from "./throw.js";

type Context = DeviationContext<FileTypes>;
type Scatter = (context: Context, now: Situation) => Point;

const DEGREES = { long: 0, right: 90, short: 180, left: 270 };
const degreesOf = (way: keyof typeof DEGREES | number): number =>
  typeof way === "number" ? way : DEGREES[way];

export function compileScatter(
  munition: Munition,
  thrown: ThrowRules,
  keepsTarget: boolean,
): (context: Context) => Landing<FileTypes> {
  const { book, card } = munition;
  const scope = book.scope("in the scatter", munition.names, thrown.forScatter);
  const [hit = [], miss = []] = (["hit", "miss"] as const).map((key) =>
    itemsOf<ScatterRow>(card.keys(key) ?? book.keys(key)).map((row) => {
      const when = keysOf(row)("if");
      return {
        holds: when && whole(compileFormula(when, scope)),
        scatter: compileRow(row, scope, munition),
      };
    }),
  );
  return (context) => {
    // A throw that is written in code may hand on nothing, and is then a hit.
    const { facts = { hit: 1 }, on }: Partial<Carry> = context.carry ?? {};
    const now = situationIn(context);
    now.facts = facts;
    const onTarget = facts.hit === 1;
    const row = (onTarget ? hit : miss).find(({ holds }) => holds?.(rolling(now, "Scatter")) !== 0);
    const at = row?.scatter(context, now) ?? context.aim;
    const carry = {
      facts: thrown.blastFacts.among(facts, thrown.remembered),
      ...(on && keepsTarget && samePoint(at, context.aim) && { on }),
    };
    return { at, carry, onTarget };
  };
}

function compileRow(row: Written<ScatterRow>, scope: Scope, { book }: Munition): Scatter {
  const keys = keysOf(row);
  const { lands, table, direction, one, roll } = row.value;
  const written = keys("distance");
  if (lands && (table ?? direction ?? one ?? roll ?? written) !== undefined)
    mistake(row, "says where it lands, and so takes no direction, distance or table");
  if (lands === "aim") return ({ aim }) => aim;
  if (lands === "thrower")
    return ({ from, log }) => {
      log?.note("It drops at the thrower's feet.");
      return from;
    };
  if (table && (direction ?? one ?? roll ?? written) === undefined)
    return (context) => scatterByTable({ table }, context);
  if (table || direction === undefined || written === undefined)
    mistake(
      row,
      "needs a direction and a distance, such as { direction: d12, distance: d6 m }; or a table; or lands: aim, or lands: thrower",
    );

  const faces =
    typeof direction === "string"
      ? Number(/^1?d(\d{1,3})$/i.exec(direction)?.[1] ?? 0)
      : direction.length;
  if (faces < 2)
    mistake(
      { path: [...row.path, "direction"] },
      "must be one die, such as d12 for the arrow of a scatter die, or a list such as [long, right, short, left]",
    );
  const [, count = 0, sides = 0] =
    /^(\d?)d(\d{1,3})$/i.exec(roll ?? "")?.map((part) => Number(part || 1)) ?? [];
  if (roll !== undefined && (typeof direction === "string" || count * (sides - 1) + 1 !== faces))
    mistake(
      { path: [...row.path, "roll"] },
      "must be dice with one total for each direction in a list, such as 2d6 for 11",
    );
  const directions =
    typeof direction === "string"
      ? compass(faces, one === undefined ? undefined : degreesOf(one))
      : direction.map(degreesOf);
  const isClock = typeof direction === "string" && faces === 12 && one === undefined;
  const value = compileFormula(written, scope);
  const length = whole(value);
  return (context, now) => {
    const ruler = book.units.ruler("throw", context.board, context.options);
    const worked = (): number => length(rolling(now, "Scatter distance"));
    // Plain dice go to the block as they are, which then tells of them in one sentence.
    const distance = (!value.rolls && value.rest(now) === 0 && value.dice?.(now)) || worked;
    return isClock
      ? scatterByClock({ ruler, distance }, context)
      : scatterByCompass({ ruler, distance, directions, dice: roll }, context);
  };
}
