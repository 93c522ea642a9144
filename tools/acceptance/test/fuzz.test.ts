// A short run by default. LOBBER_FUZZ_RUNS=50000 makes a long one, and LOBBER_FUZZ_SEED another one.
import { createContext, Script } from "node:vm";
import { LobberError, parseDice, parseLength, parseScene, play, type Scene } from "@lobber/core";
import { writeScene } from "@lobber/core/files";
import { EXAMPLES } from "@lobber/examples";
import { importFiles, recognise } from "@lobber/import";
import gurps from "@lobber/ruleset-gurps";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as made from "../../../packages/import/test/fixtures.js";
import { mutatedJson, mutatedText } from "./mutations.js";

const { RULESETS: rulesets } = made;
const RUNS = Number(process.env.LOBBER_FUZZ_RUNS ?? (process.env.LOBBER_THOROUGH ? 1000 : 60));
const SEED = Number(process.env.LOBBER_FUZZ_SEED ?? 1);
/** Thousands of times what a case takes. It turns a hang into a failure that shows its input. */
const HANG_MS = 30_000;
const [call, context] = [new Script("run()"), createContext()];

/** The result, or undefined if the input or the throw was refused in the proper way. */
function orRefused<V>(work: () => V): V | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof LobberError) || error.kind === "fault") throw error;
    return undefined;
  }
}

/** `use` is given whatever `read` accepts, and may not fail. */
function fuzz<V>(
  inputs: fc.Arbitrary<string>,
  read: (text: string) => V,
  use: (value: V) => void,
): void {
  let accepted = 0;
  const property = fc.property(inputs, (text) => {
    const run = (): void => {
      const value = orRefused(() => read(text));
      if (value === undefined) return;
      accepted++;
      use(value);
    };
    call.runInContext(Object.assign(context, { run }), { timeout: HANG_MS });
  });
  fc.assert(property, { numRuns: RUNS, seed: SEED });
  // Inputs that are all refused, or all accepted, would show little.
  expect(accepted).toBeGreaterThan(0);
  expect(accepted).toBeLessThan(RUNS);
}

function playUnder(scene: Scene, ruleset: (typeof rulesets)[number]): void {
  const played = orRefused(() => play(scene, ruleset, { seed: "fuzz" }));
  if (!played) return;
  const { figures, detonations } = played.result;
  const numbers = [
    ...Object.values(figures).flatMap(({ damage, at }) => [damage, ...at]),
    ...detonations.flatMap(({ at }) => at),
  ];
  expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
}

const playAll = (scene: Scene): void =>
  rulesets.forEach((ruleset) => void playUnder(scene, ruleset));
const read = (input: unknown): Scene => parseScene(input, { rulesets });

describe("fuzzing gives only results and our own errors", { timeout: 120_000 + 100 * RUNS }, () => {
  it("in dice notation", () => {
    const dice = [
      "3d6",
      "2d",
      "1d20-5",
      "5dx2",
      "4d6kh3",
      "5d6>=5",
      "1d[0..9]",
      "4d[-1,0,1]",
      "d%",
      "7",
    ];
    fuzz(mutatedText(dice), parseDice, ({ count, faces, add, times }) => {
      expect([count, add, times, ...faces].every(Number.isSafeInteger)).toBe(true);
      expect(faces.length).toBeGreaterThan(0);
    });
  });

  it("in lengths", () => {
    fuzz(mutatedText(["5 ft", "5'", "1,5 m", "2 yards", "0.5yd"]), parseLength, ({ feet }) => {
      expect(feet >= 0 && feet < Infinity).toBe(true);
    });
  });

  it("in GURPS stat lines", () => {
    const lines = ["4d cr ex [2d]", "5dx2 cr ex", "6d(10) burn ex", "1d+1 cr ex [1d-1 cr]"];
    const sceneWith = (damage: string): Scene =>
      read({
        map: "a....*b.c",
        throw: { by: "a", grenade: "mine" },
        rules: { gurps: { catalogue: { mine: { damage } } } },
      });
    fuzz(mutatedText(lines), sceneWith, (scene) => playUnder(scene, gurps));
  });

  it("in maps", () => {
    const maps = ["#######\n#a..*b#\n#.~#+/#\n#######", "  a.*\n  .b.\n"];
    fuzz(mutatedText(maps), (map) => read({ map, throw: { by: "a" } }), playAll);
  });

  const texts = Object.values(EXAMPLES);
  const scenes = texts.map(read);
  const saved = rulesets.map(
    (ruleset) => play(read(EXAMPLES.room), ruleset, { seed: "1", wait: false }).after,
  );
  const playAndWrite = (scene: Scene): void => {
    playAll(scene);
    expect(read(writeScene(scene))).toEqual(scene);
  };

  it("in the text of YAML scenes", () => {
    fuzz(mutatedText(texts), read, playAndWrite);
  });

  it("in the text of JSON scenes", () => {
    const json = scenes.map((scene) => writeScene(scene, { format: "json" }));
    fuzz(mutatedText(json), read, playAndWrite);
  });

  it("in the values of scenes and saved games", () => {
    fuzz(mutatedJson([...scenes, ...saved]), read, playAndWrite);
  });

  const egg = made.grenade("Egg", {
    type: "cr ex",
    base: "3d+1",
    fragmentation: "2d",
    armor_divisor: 2,
  });
  const files = [
    made.universalVtt({
      line_of_sight: [made.line(1, 1, 5, 1, 5, 4, 1.01, 1.01)],
      portals: [{ bounds: made.line(2, 3, 3, 3), closed: false }],
      image: "iVBORw0KGgoAAAAN",
    }),
    made.foundry({
      tokens: [made.token("Corporal Harris", 400, 150), made.token("Rat", 400, 300)],
    }),
    made.character({ equipment: [{ ...egg, quantity: 2, calc: { extended_weight: "40 lb" } }] }),
    made.library(egg, made.grenade("Smoke", { type: "Smoke (7 yd.)" })),
  ];
  const importWithSheet = (text: string) => {
    const file = made.file(text);
    recognise(file.bytes);
    return importFiles([file, made.file(made.character())]);
  };
  const checkImport = ({ scene }: { scene: Scene }): void => {
    expect(read(writeScene(scene))).toEqual(scene);
    const [first] = scene.figures ?? [];
    playAll({ ...scene, throw: { by: first?.id, at: first?.at } });
    playUnder({ ...scene, throw: { by: first?.id, at: first?.at, grenade: "egg" } }, gurps);
  };

  it("in the text of imported files", () => {
    fuzz(mutatedText(files.map((file) => JSON.stringify(file))), importWithSheet, checkImport);
  });

  it("in the values of imported files", () => {
    fuzz(mutatedJson(files), importWithSheet, checkImport);
  });
});
