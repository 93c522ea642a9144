import { canReact, hasCondition, isOut, type Subject } from "@lobber/core";
import { type Fields, own } from "@lobber/core/json";
import { compileCertain, compileFormula } from "../formula/compile.js";
import { inside, withNames } from "../formula/scope.js";
import type { Names, Run, Scope, Value } from "../formula/types.js";
import { truth } from "../formula/value.js";
import type { Written } from "../mistake.js";
import type { Situation } from "../situation.js";
import type { Given } from "./given.js";
import type { Stat } from "./inputs.js";

type Meaning = Names[string];

function namesFrom<E>(entries: readonly E[], make: (entry: E) => [string, Meaning]): Names {
  return Object.fromEntries(entries.map(make));
}

/** The same names after an owner's: `thrower.attack`. */
export function owned(owner: string, names: Names): Names {
  return namesFrom(Object.entries(names), ([name, meaning]) => [`${owner}.${name}`, meaning]);
}

export function optionNames(options: readonly Given[]): Names {
  return namesFrom(options, ({ name, usual, value }) => [
    name,
    () => value(({ options: given, assume }) => given[name] ?? assume(`option-${name}`, usual)),
  ]);
}

export function declaredNames(declarations: readonly Given[]): Names {
  return namesFrom(declarations, ({ name, value }) => [
    name,
    () => value(({ declared }) => declared[name]),
  ]);
}

export function termNames(terms: readonly [string, Written<string>][]): Names {
  return namesFrom(terms, ([name, term]) => [
    name,
    (scope) => compileFormula(term, inside(name, scope)),
  ]);
}

export function counterOf({ self, harm }: Situation, name: string): number {
  return own(harm.counters, name) ?? own(self?.state.counters, name) ?? 0;
}

/** The stats of a figure or a wall. Where there is none, such as the target of a throw at a point, each is 0. */
export function statNames(
  stats: readonly (Given & Partial<Stat>)[],
  of: Run<Subject | undefined>,
): Names {
  const names = namesFrom(stats, ({ name, formula, standIn, usual, value, byType }) => [
    name,
    (scope: Scope): Value => {
      const worked = formula && compileCertain(formula, withNames(inside(name, scope), names));
      return value((now) => {
        const figure = of(now);
        if (figure === undefined) return undefined;
        const given = (figure.stats as Fields | undefined)?.[name];
        return (
          (byType ? ofType(given, now.type) : given) ??
          worked?.(now) ??
          standIn?.(figure, now) ??
          usual
        );
      });
    },
  ]);
  return names;
}

function ofType(given: unknown, type = ""): unknown {
  return Array.isArray(given) ? given.includes(type) : own(given as Fields | undefined, type);
}

/** What the format knows of any figure. */
export function stateNames(of: Run<Subject | undefined>, conditions: readonly string[]): Names {
  const asks =
    (test: (figure: Subject) => boolean): Meaning =>
    () =>
      truth((now) => {
        const figure = of(now);
        return figure && test(figure);
      });
  return {
    isDown: asks(({ state }) => isOut(state.outcome)),
    prone: asks(({ posture }) => posture === "prone"),
    kneeling: asks(({ posture }) => posture === "kneeling"),
    canReact: asks(canReact),
    ...namesFrom(conditions, (name) => [
      `has:${name}`,
      asks((figure) => hasCondition(figure, name)),
    ]),
  };
}

/** What has happened to the figure in hand, and what is happening to it. */
export function harmNames(counters: readonly string[]): Names {
  const number =
    (rest: Run): Meaning =>
    () => ({ rest });
  return {
    damage: number(({ harm }) => harm.damage),
    blow: number(({ harm }) => harm.damage),
    earlier: number(({ harm }) => harm.earlier),
    total: number(({ harm }) => harm.earlier + harm.damage),
    ...namesFrom(counters, (name) => [name, number((now) => counterOf(now, name))]),
  };
}
