import { readFileSync } from "node:fs";
import { parseScene, replay, resolve } from "@lobber/core";
import { describe, expect, it } from "vitest";
import { FIVE } from "./random-scenes.js";

// These files are as a release wrote them. If one stops opening, mend the code and never the file.
const stored = (name) => readFileSync(new URL(`released/0.1.0/${name}`, import.meta.url), "utf8");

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
