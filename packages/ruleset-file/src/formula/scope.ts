import { LobberError } from "@lobber/core";
import { grouped, type Path, quote, suggest } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { FILE_LIMITS } from "../limits.js";
import { mistake } from "../mistake.js";
import type { Situation } from "../situation.js";
import type { Unit } from "./spelling.js";
import type { Value } from "./value.js";

/** What some names mean. Each is worked out only where a formula uses it. */
export type Names = Readonly<Record<string, (scope: Scope) => Value>>;

/** What a formula may use at one place in the file. */
export interface Scope {
  /** The first that has a name gives its meaning. */
  readonly names: readonly Names[];
  /** Completes "is not known...": "in the throw". */
  readonly where: string;
  /** How many of the game's units another unit is, if the two can be compared. */
  readonly convert: (unit: Unit) => number | undefined;
  /** In a blast: a test of `distance`, made where the distance is known. */
  readonly measured?: ((key: string, test: (distance: number) => number) => Value) | undefined;
  /** In a blast: the place of the ring that holds the figure. */
  readonly ringed?:
    | ((key: string, place: (distance: number, now: Situation) => number) => Value)
    | undefined;
  readonly budget: Budget;
  /** The formula in hand. */
  readonly path: Path;
  /** The names that are being written out, outermost first. */
  readonly within: readonly string[];
}

/**
 * Counts the parts of formulas as terms are written out, so that no file can grow without end. It also
 * keeps the mistakes that compiling has gone on past, so that all can be told at once.
 */
export class Budget {
  readonly mistakes: LobberError[] = [];
  private spent = 0;
  private spentOnGrenade = 0;

  recovering<V>(standIn: V, compile: () => V): V {
    try {
      return compile();
    } catch (error) {
      if (!(error instanceof LobberError) || error.code === "limit" || error.code === "endless")
        throw error;
      if (!this.mistakes.some(({ message }) => message === error.message))
        this.mistakes.push(error);
      return standIn;
    }
  }

  beginGrenade(): void {
    this.spentOnGrenade = 0;
  }

  /** One part of the grenade in hand. */
  spend(at: { readonly path: Path }): void {
    if (++this.spentOnGrenade > FILE_LIMITS.partsOfGrenade)
      tooLarge(at, FILE_LIMITS.partsOfGrenade);
    this.charge(at, 1);
  }

  charge(at: { readonly path: Path }, parts: number): void {
    this.spent += parts;
    if (this.spent > FILE_LIMITS.partsOfFile) tooLarge(at, FILE_LIMITS.partsOfFile);
  }
}

function tooLarge(at: { readonly path: Path }, limit: number): never {
  return mistake(at, `the rules grow past the limit of ${grouped(limit)} parts`, "limit");
}

export function withNames(scope: Scope, ...names: Names[]): Scope {
  return { ...scope, names: [...names, ...scope.names] };
}

export function meaningOf(name: string, scope: Scope): Value {
  for (const names of scope.names) {
    const meaning = own(names, name);
    if (meaning) return meaning(scope);
  }
  const known = [...new Set(scope.names.flatMap((names) => Object.keys(names)))];
  const owned = known.filter((other) => other.endsWith(`.${name}`));
  const hint =
    owned.length > 0
      ? `Did you mean ${quote(owned[0])}?`
      : suggest(
          name,
          known.filter((other) => !other.includes(":")),
        );
  return mistake(scope, `${quote(name)} is not known ${scope.where}. ${hint}`, "unknown-name");
}

/** The scope in which to write out a name that stands for a formula. */
export function inside(name: string, scope: Scope): Scope {
  const within = [...scope.within, name];
  if (scope.within.includes(name))
    mistake(scope, `${quote(name)} is worked out from itself: ${within.join(" uses ")}`, "endless");
  if (within.length > FILE_LIMITS.depth)
    mistake(scope, `terms use terms deeper than the limit of ${FILE_LIMITS.depth}`, "limit");
  return { ...scope, within };
}
