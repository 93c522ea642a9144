import { readFileSync } from "node:fs";
import { parseScene, replay, resolve } from "@lobber/core";
import { configSchema, readDocument, validate, withConfig } from "@lobber/core/files";
import { GAMES } from "@lobber/games";
import { loadRuleset } from "@lobber/ruleset-file";
import { describe, expect, it } from "vitest";
import { FIVE } from "./random-scenes.js";

// These files are as a release wrote them. If one stops opening, mend the code and never the file.
const fixture = (path) => readFileSync(new URL(`released/${path}`, import.meta.url), "utf8");
const stored = (name) => fixture(`0.1.0/${name}`);

/** The dice that each saved game goes on with, and what its figures must come to. */
const GOES_ON = {
  // Each fails to dive, takes 24 of concussion, and is missed by the fragments.
  gurps: [
    [18, 24, 18, 18, 24, 18, 18, 24, 18],
    { X: { damage: 4 }, Y: { damage: 0 }, Z: { damage: 4 } },
  ],
  frag: [[], { X: { outcome: "dead", damage: 4 }, Y: { damage: 0 } }],
  grit: [[], { X: { outcome: "wounded", damage: 7, conditions: ["burning"] } }],
  aliens: [[], { v: { conditions: ["stunned"] }, x: { outcome: "dead" } }],
  unit9: [[], { A: { damage: 0 }, X: { damage: 3 }, Y: { damage: 3 } }],
};

describe.each(FIVE)("what 0.1.0 stored under %s", (id, ruleset) => {
  it("replays, as a result", () => {
    const saved = JSON.parse(stored(`${id}.result.json`));
    const { detonations, figures } = saved;
    expect(replay(saved, ruleset)).toMatchObject({ confirmed: true, detonations, figures });
  });

  it("goes on, as a saved game", () => {
    const [dice, figures] = GOES_ON[id];
    const scene = parseScene(stored(`${id}.game.yaml`), { rulesets: [ruleset] });
    expect(resolve({ ...scene, actions: [] }, ruleset, { dice }).figures).toMatchObject(figures);
  });
});

it("gives back whole a throw that 0.1.0 allowed a stunned figure", () => {
  const saved = JSON.parse(stored("stunned.result.json"));
  const [, gurps] = FIVE.find(([id]) => id === "gurps");
  const difference = expect.stringMatching(/refuse it: A is stunned/);
  expect(replay(saved, gurps)).toEqual({ ...saved, confirmed: false, difference });
});

describe("what 0.1.1 stored", () => {
  const stored = (name) => fixture(`0.1.1/${name}`);
  const textOf = (id) => stored(`${id}.ruleset.yaml`);
  /** The dice with which 0.1.1 played each saved game for three more rounds, and what came of it. */
  const threeRoundsOn = JSON.parse(stored("three-rounds-on.json"));

  describe.each([
    ...FIVE.map(([id, ruleset]) => [id, "today's rules", () => ruleset]),
    ...Object.entries(GAMES).map(([id, game]) => [id, "today's rules", () => game.load()]),
    ...[
      "dnd5e",
      "pf2e",
      "starfinder",
      "d20modern",
      "savage",
      "cepheus",
      "cwn",
      "street",
      "timer",
    ].map((id) => [id, "its file of that time", () => loadRuleset(textOf(id))]),
  ])("for %s, under %s", (id, _, load) => {
    it("replays, as a result", async () => {
      const saved = JSON.parse(stored(`${id}.result.json`));
      const { detonations, figures, state } = saved;
      expect(replay(saved, await load())).toMatchObject({
        confirmed: true,
        detonations,
        figures,
        state,
      });
    });

    it("opens whole and goes on alike, as a saved game", async () => {
      const ruleset = await load();
      const text = stored(`${id}.game.yaml`);
      const scene = parseScene(text, { rulesets: [ruleset], onWarning: expect.unreachable });
      expect(scene).toEqual(readDocument(text, id).value);
      const { dice, detonations, figures } = threeRoundsOn[id];
      const result = resolve({ ...scene, actions: [{ wait: 3 }] }, ruleset, { dice, wait: false });
      expect([result.detonations, result.figures]).toEqual([detonations, figures]);
    });
  });

  it("replays a result under the file that it carries", () => {
    const saved = JSON.parse(stored("timer.result.json"));
    expect(replay(saved, loadRuleset(saved.ruleset.file)).confirmed).toBe(true);
  });

  it("applies a config's party, house rules and catalogue", async () => {
    const { value } = readDocument(stored("lobber.config.yaml"), "config");
    const scene = withConfig(
      {
        figures: [
          { id: "A", at: [0, 0] },
          { id: "X", at: [4, 0] },
        ],
        throw: { by: "A", at: "X" },
      },
      validate(configSchema(), value).written,
    );
    const damageUnder = async (id, dice) =>
      resolve(scene, await GAMES[id].load(), { dice }).figures.X.damage;
    // Attack 12, less 2 for the second 10 ft, needs 3 against armour class 13.
    expect([await damageUnder("pf2e", [3, 5]), await damageUnder("pf2e", [2])]).toEqual([6, 1]);
    expect(await damageUnder("dnd5e", [36, 20, 1])).toBe(36);
  });
});
