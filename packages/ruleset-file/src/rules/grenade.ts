import { ringAt } from "@lobber/core";
import { isFields } from "@lobber/core/json";
import { compileCertain, compileFormula } from "../formula/compile.js";
import { inside, meaningOf } from "../formula/scope.js";
import type { Names, Run, Scope, Value } from "../formula/types.js";
import { constant, picked } from "../formula/value.js";
import { entriesOf, mistake, type Written } from "../mistake.js";
import type { CardValue } from "../schema.js";
import type { Book } from "./book.js";
import type { FileCard } from "./cards.js";
import { declaredNames } from "./names.js";
import { edgeOf } from "./spans.js";

/** One grenade in one grade, by one delivery. Its rules are compiled apart from any other's. */
export interface Munition {
  readonly book: Book;
  readonly card: FileCard;
  readonly grade: number;
  readonly launched: boolean;
  /** `grenade.damage` and the like, `grade` and `launched`. */
  readonly names: Names;
  readonly declared: Names;
  /** For what is known before the throw, such as a radius. */
  readonly scope: Scope;
}

export interface Ring {
  readonly radius: Run;
  readonly value: Written<string>;
}

export function munitionOf(book: Book, card: FileCard, grade: number, launched: boolean): Munition {
  const meaning =
    (key: string) =>
    (scope: Scope): Value => {
      book.read.add(key);
      const written = card.values.get(key);
      if (written === undefined) return constant(0);
      const within = inside(`grenade.${key}`, scope);
      const rings = ringsOf(written, munition);
      if (rings === undefined) return compileFormula(inGrade(written, grade), within);
      const values = rings.map(({ value }) => compileFormula(value, within));
      if (scope.ringed === undefined)
        mistake(scope, `grenade.${key} goes by distance, which is not known ${scope.where}`);
      return picked(
        scope.ringed(key, (distance, now) => {
          const sized = rings.map(({ radius }, place) => ({ radius: radius(now), place }));
          return (
            ringAt(
              distance,
              sized.sort((a, b) => a.radius - b.radius),
            )?.place ?? -1
          );
        }),
        values,
      );
    };
  const names: Names = {
    ...Object.fromEntries(book.cards.valueKeys.map((key) => [`grenade.${key}`, meaning(key)])),
    grade: () => constant(grade),
    launched: () => constant(+launched),
  };
  const declared = declaredNames(book.inputs.declarations);
  const munition = {
    book,
    card,
    grade,
    launched,
    names,
    declared,
    scope: book.scope("before the throw", names, declared),
  };
  return munition;
}

export function inGrade(written: Written<CardValue>, grade: number): Written<string> {
  const isList = Array.isArray(written.value);
  return (
    isList ? entriesOf(written as Written<string[]>)[grade - 1]?.[1] : written
  ) as Written<string>;
}

export function ringsOf(
  written: Written<CardValue>,
  { scope }: Pick<Munition, "scope">,
): Ring[] | undefined {
  if (!isFields(written.value)) return undefined;
  return entriesOf(written as Written<Record<string, string>>).map(([radius, value]) => ({
    radius: compileCertain(edgeOf(radius, value), scope),
    value,
  }));
}

/** How far its blast reaches: its `radius`, or else its furthest ring. */
export function radiusOf(munition: Munition): Run | undefined {
  const { card, scope } = munition;
  const written = card.values.get("radius");
  if (written) {
    const value = meaningOf("grenade.radius", { ...scope, path: written.path });
    if (value.dice || value.rolls) mistake(written, "cannot roll dice");
    return (now) => Math.max(0, value.rest(now));
  }
  const rings = [...card.values.values()].flatMap((value) => ringsOf(value, munition) ?? []);
  return rings.length === 0
    ? undefined
    : (now) => Math.max(0, ...rings.map(({ radius }) => radius(now)));
}
