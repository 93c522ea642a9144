import { resolve } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import unit9 from "../src/index.js";

/** A, with Physical 5, throws along x. */
const toss = (options, x = 6, more = [], grenade = "frag") => ({
  figures: [{ id: "A", at: [0, 0] }, ...more],
  throw: { by: "A", at: [x, 0], grenade },
  rules: { unit9: options },
});

describe("every printed number is an option", () =>
  testCases(
    unit9,
    [
      {
        name: "how far it strays",
        scene: toss({ deviation: { inches: 0.5 } }),
        dice: [2, 10],
        expect: { detonations: [[7.5, 0]] },
      },
      {
        name: "which way it strays",
        scene: toss({ deviation: { short: 0, left: 1, right: 1, long: 2 } }),
        dice: [2, 2],
        expect: { detonations: [[6, 3]], says: ["(1d4)"] },
      },
      {
        name: "the longest throw",
        scene: toss({ range: 12 }, 12),
        dice: [5],
        expect: { detonations: [[12, 0]] },
      },
      { name: "the cost in AP", scene: toss({ apCost: 3 }), expect: { refused: "no-ap" } },
    ],
    it,
  ));

it("refuses a deviation that goes no way", () =>
  expect(() =>
    resolve(toss({ deviation: { short: 0, left: 0, right: 0, long: 0 } }), unit9),
  ).toThrow("needs some direction"));

const atTarget = (options, grenade) =>
  resolve(toss(options, 6, [{ id: "X", at: [6, 0] }], grenade), unit9, { dice: [10, "auto"] });

it("has the thrower roll the grenade's side of an Opposed Test", () =>
  expect(atTarget({}).rolls.map(({ by }) => by)).toEqual(["A", "X", "A"]));

it("says only what is still assumed", () => {
  const textOf = (id, options, grenade) =>
    atTarget(options, grenade).assumptions.find((each) => each.id === id)?.text;
  expect(textOf("standard-test", {})).toContain("makes 10");
  expect(textOf("standard-test", { test: { target: 12 } })).toBe(
    "A Standard Test rolls a d10. A Standard Test adds the skill, and fails by what it lacks.",
  );
  expect(textOf("standard-test", { test: { target: 12, die: 10, mode: "roll-over" } })).toBe(
    undefined,
  );
  expect(textOf("cloud", { catalogue: { gas: { cloud: { damage: 2 } } } }, "gas")).toBe(
    "A cloud lasts 3 rounds.",
  );
});
