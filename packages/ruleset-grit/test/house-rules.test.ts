import { resolve } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import grit from "../src/index.js";

/** A, with no bonus, throws 40 ft along x. */
const lob = (options, declared = {}, more = []) => ({
  figures: [{ id: "A", at: [0, 0], rules: { grit: { bonus: 0 } } }, ...more],
  throw: { by: "A", at: [8, 0], rules: { grit: declared } },
  rules: { grit: options },
});
const passage = [-1.5, 1.5].map((y) => ({ from: [-5, y], to: [20, y] }));

describe("every printed number is an option", () =>
  testCases(
    grit,
    [
      {
        name: "the scatter of a Close throw",
        scene: lob({ scatter: { close: "2d6" } }),
        dice: [8, 12, 10],
        expect: { detonations: [[10, 0]] },
      },
      {
        name: "the scatter of a Miss",
        scene: lob({ scatter: { miss: "20" } }),
        dice: [1, 3],
        expect: { detonations: [[8, 4]] },
      },
      {
        name: "the die, and 1 for each 5 ft",
        scene: lob({ die: 12, feetPerPoint: 10 }),
        dice: [9],
        expect: { says: ["Needs 4 or more", "(1d12): Spot On, which takes 9"] },
      },
      {
        name: "what corners add",
        scene: lob({ arcTriangle: { flat: 1 } }, { arcSides: 2 }),
        dice: [20],
        expect: { says: ["Needs 9 or more"] },
      },
      {
        name: "what each side adds",
        scene: { ...lob({ arc: "per-side", arcTriangle: { perSide: 3 } }), walls: passage },
        dice: [20],
        expect: { says: ["Needs 14 or more"] },
      },
      {
        name: "the Arc Triangle's base",
        scene: { ...lob({ arcTriangle: { base: "10 ft" } }), walls: passage },
        dice: [20],
        expect: { says: ["Needs 8 or more"] },
      },
    ],
    it,
  ));

const withTarget = (options) =>
  resolve(lob(options, {}, [{ id: "X", at: [8, 0] }]), grit, { dice: [20, "auto"] });

it("has the victim roll Blind Panic, and the thrower the damage", () =>
  expect(withTarget({}).rolls.map(({ by }) => by)).toEqual(["A", "X", "A"]));

it.each([
  [
    { bySkill: { expert: 20, trained: 14 } },
    "skill",
    "Nimbality for each generic skill. Still assumed: untrained 6, average 10.",
  ],
  [
    { catalogue: { Frag: { damage: "1d6" }, incendiary: { damage: "1", radius: "5 ft" } } },
    "grenades",
    "A frag reaches 15 ft. Napalm sets burning.",
  ],
])("says only what is still assumed after %j", (options, id, text) =>
  expect(withTarget(options).assumptions.find((each) => each.id === id).text).toBe(text),
);
