import { odds } from "@lobber/odds";
import { testCases } from "@lobber/ruleset-kit";
import { expect, it } from "vitest";
import splash from "../src/index.js";

// A has a bonus of 2, and B is 20 ft off with a touch defence of 10. So A needs 10 − 2 + 2.
const map = "A...BC";
const scene = { throw: { by: "A", at: "B" } };

testCases(
  splash,
  [
    {
      name: "a direct hit burns twice, and splashes a neighbour",
      map,
      scene,
      dice: [10, 3, 5],
      expect: { figures: { B: { damage: 8, outcome: "down" }, C: { damage: 1 } } },
    },
    {
      name: "a miss at 20 ft strays 10 ft",
      map,
      scene,
      dice: [9, 3],
      expect: { detonations: [[4, -2]], figures: { B: { damage: 0 } } },
    },
    {
      name: "a corner has a defence of 5, and splashes the squares that touch it",
      map,
      scene: { throw: { by: "A", at: [3.5, 0.5] } },
      dice: [5],
      expect: { detonations: [[3.5, 0.5]], figures: { B: { damage: 1 }, C: { damage: 0 } } },
    },
    { name: "55 ft is too far", map: "A..........B", scene, expect: { refused: "out-of-range" } },
  ],
  it,
);

it("has the odds that are worked by hand", async () => {
  const { method, figures } = await odds({ ...scene, map }, splash);
  expect(method).toBe("exact");
  // 11 rolls in 20 hit, and 15 of the 36 ways that two d6 can fall make 8 or more.
  expect(figures.B?.outcome.down).toBeCloseTo((11 / 20) * (15 / 36), 9);
  expect(figures.B?.damage.mean).toBeCloseTo((11 / 20) * 7, 9);
  // C is splashed by every hit, and by the three misses in 8 that go past B.
  expect(figures.C?.outcome.wounded).toBeCloseTo(11 / 20 + (9 / 20) * (3 / 8), 9);
});
