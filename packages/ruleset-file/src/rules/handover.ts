import type { Names, Run, Scope, Value } from "../formula/types.js";
import { isRandom } from "../formula/value.js";
import { mistake } from "../mistake.js";
import type { Numbers, Situation } from "../situation.js";

// Odds merge the throws, and the figures, that hand on equal values. So each stage hands on only
// what the formulas of later stages use, which is known once those are compiled.

/** What a throw hands on, by name. */
export class Carried {
  private readonly facts = new Map<string, Run>();

  /** The names of `from`, for a later stage. Each is worked out as the throw ends. */
  names(names: Names, from: Scope): Names {
    const later = Object.entries(names).map(([name, meaning]): [string, Names[string]] => [
      name,
      (scope) => {
        const value = meaning({ ...from, path: scope.path, within: scope.within });
        if (isRandom(value)) mistake(scope, `${name} is dice, which only the throw can roll`);
        return this.carried(name, value);
      },
    ]);
    return Object.fromEntries(later);
  }

  private carried(name: string, { rest, choices, read }: Value): Value {
    this.facts.set(name, rest);
    return {
      rest: ({ facts }) => facts[name] ?? 0,
      choices,
      read: read && ((how, scope) => this.carried(name + how.key, read(how, scope))),
    };
  }

  /** The values that a grenade lacks, since it was saved before any formula asked for them. */
  missingFrom(facts: Numbers): string[] {
    return [...this.facts.keys()].filter((name) => !(name in facts));
  }

  has(name: string): boolean {
    return this.facts.has(name);
  }

  /** Works out each value that is carried. */
  from(now: Situation, into: Numbers = {}): Numbers {
    for (const [name, run] of this.facts) into[name] = run(now);
    return into;
  }

  /** Only the facts that some formula uses, and those that are to be kept `anyway`. */
  among(facts: Numbers, anyway: readonly string[]): Numbers {
    const kept: Numbers = {};
    for (const name of anyway) kept[name] = facts[name] ?? 0;
    for (const name of this.facts.keys()) kept[name] = facts[name] ?? 0;
    return kept;
  }
}

/** What a blast hands on for one figure or wall, from what is known of its `Position`. */
export class Seen<Position> {
  private readonly keys: string[] = [];
  private readonly readers: ((position: Position) => number)[] = [];

  value(key: string, read: (position: Position) => number): Value {
    if (!this.keys.includes(key)) {
      this.keys.push(key);
      this.readers.push(read);
    }
    const slot = this.keys.indexOf(key);
    return { rest: ({ seen }) => seen[slot] ?? 0 };
  }

  at(position: Position): number[] {
    return this.readers.map((read) => read(position));
  }
}
