import type { Outcome, Point, Scene } from "@lobber/core";
import type { Fields } from "@lobber/core/json";
import { ARMORS, SKILLS } from "@lobber/core/plugins";
import { type LoadOptions, withFile } from "./read.js";
import { unitsOf } from "./rules/units.js";
import type { RulesetFile, Test } from "./schema.js";

/** One of a file's `tests`, as `runCase` of `@lobber/ruleset-kit` takes it. */
export interface FileCase {
  readonly name: string;
  /** Where it stands in the file, from 1. */
  readonly line: number;
  readonly scene: Scene;
  readonly dice: readonly (number | readonly number[])[];
  readonly expect: {
    readonly detonations?: readonly Point[];
    readonly figures?: Readonly<
      Record<
        string,
        { readonly outcome?: Outcome; readonly damage?: number; readonly conditions?: string[] }
      >
    >;
    readonly says?: readonly string[];
    readonly refused?: string;
  };
}

const FIGURE_KEYS = [
  "at",
  "team",
  "size",
  "skill",
  "armor",
  "posture",
  "reacts",
  "state",
  "elevation",
];
const THROW_KEYS = ["by", "at", "grenade", "delivery", "placed", "fuse", "smash"];
const GENERIC: readonly unknown[] = [...SKILLS, ...ARMORS];

/** The test cases that a ruleset file holds. */
export function casesOf(text: string | Uint8Array, options: LoadOptions = {}): FileCase[] {
  return withFile(text, options, (file, document) =>
    (file.tests ?? []).map((test, i) => {
      const { lands, ...expected } = test.expect;
      return {
        name: test.name,
        line: document.lineOf(["tests", i]),
        scene: sceneOf(test, file),
        dice: test.dice ?? [],
        expect: { ...expected, ...(lands && { detonations: [lands] }) } as FileCase["expect"],
      };
    }),
  );
}

/** A test gives stats beside a figure's own keys, so that it need not name the ruleset. */
function sceneOf(test: Test, file: RulesetFile): Scene {
  const split = (given: Fields, general: readonly string[], own: object = {}): Fields => {
    const isGeneral = ([key, value]: [string, unknown]): boolean =>
      general.includes(key) && (!(key in own) || GENERIC.includes(value));
    const entries = Object.entries(given);
    const rules = { [file.id]: Object.fromEntries(entries.filter((entry) => !isGeneral(entry))) };
    return { ...Object.fromEntries(entries.filter(isGeneral)), rules };
  };
  const figures = Object.entries(test.figures ?? {}).map(([id, figure]) => ({
    id,
    ...split(figure, FIGURE_KEYS, file.stats),
  }));
  const order = {
    ...(!test.throw?.placed && { by: figures[0]?.id }),
    grenade: Object.keys(file.grenades)[0],
    ...split(test.throw ?? {}, THROW_KEYS, file.declarations),
  };
  return {
    ...cellOf(file),
    figures,
    actions: [{ throw: order }, ...(test.wait ? [{ wait: test.wait }] : [])],
    rules: { [file.id]: test.options ?? {} },
    ...test.scene,
  } as Scene;
}

/** One cell is one of the game's units, unless the game says what a square is. */
function cellOf(file: RulesetFile): { cell?: string } {
  const { unit, keys } = unitsOf(file);
  const cell =
    keys("square")?.value ??
    keys("inch")?.value ??
    (unit === "inch" || unit === "square" ? undefined : `1 ${unit}`);
  return cell === undefined ? {} : { cell };
}
