import { odds } from "@lobber/odds";
import { testCases } from "@lobber/ruleset-kit";
import { expect, it } from "vitest";
import ruleset from "../src/index.js";

// Each character of a map is a cell of 5 ft. A letter is a figure, and # is solid.
const scene = { throw: { by: "A", at: "B" } };

testCases(
  ruleset,
  [
    {
      name: "a hit lands on the target",
      map: "A.....B",
      scene,
      dice: [4, 7],
      expect: { detonations: [[6, 0]], figures: { B: { outcome: "down", damage: 7 } } },
    },
    {
      name: "a miss goes 15 ft, out of reach",
      map: "A.....B",
      scene,
      dice: [3, 12],
      expect: { detonations: [[9, 0]], figures: { B: { outcome: "unharmed" } } },
    },
    {
      name: "a wall stops a miss",
      map: "A.....B.#",
      scene,
      dice: [3, 12, 5],
      expect: { detonations: [[7.49, 0]], figures: { B: { outcome: "wounded", damage: 5 } } },
    },
    {
      name: "beyond 30 ft a 4 misses",
      map: "A......B",
      scene,
      dice: [4, 3],
      expect: { detonations: [[7, 3]] },
    },
    { name: "65 ft is too far", map: "A............B", scene, expect: { refused: "out-of-range" } },
  ],
  it,
);

it("has the odds that are worked by hand", async () => {
  const { method, figures } = await odds({ ...scene, map: "A.....B" }, ruleset);
  expect(method).toBe("exact");
  // Half of all throws hit, and 26 of the 36 ways that 2d6 can fall make 6 or more.
  expect(figures.B?.outcome.down).toBeCloseTo((1 / 2) * (26 / 36), 9);
});
