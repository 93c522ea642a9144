import { defineRuleset, parseDice, rollPool } from "@lobber/core";
import { seeded } from "@lobber/core/dice";
import { describe, expect, it } from "vitest";
import { odds } from "../src/index.js";
import { costOf, resultsOf } from "../src/totals.js";
import { TrialDice } from "../src/trial-dice.js";

const chancesOf = (notation) => {
  const { values, weights } = resultsOf(parseDice(notation));
  return new Map(values.map((value, i) => [value, weights[i]]));
};
const sum = (numbers) => [...numbers].reduce((total, number) => total + number, 0);

/** Each notation with its mean, and one result with its chance, worked by hand. */
const WORKED = [
  ["1d8+1d6+2", 10, 16, 1 / 48],
  ["1d6-1d4", 1, -3, 1 / 24],
  ["4dF", 0, 0, 19 / 81],
  ["5d6<=1", 5 / 6, 0, (5 / 6) ** 5],
  ["1d6!", 4.2, 9, 1 / 36],
  ["2d6!", 8.4, 8, 3 / 36 + 2 / 216],
  ["1d6!-1d6!", 0, 0, 1 / 7],
  ["3d6!>=6", 0.6, 1, 3 * (1 / 6) * (5 / 6) ** 3],
  ["2d6!<=1", 0.4, 2, 1 / 25],
  // The lower of two has k or more explosions with chance 1/4 to the k, and each is worth 2.
  ["2d2!kl1", 1 + 2 / 3, 1, 3 / 4],
];

describe.each(WORKED)("%s", (notation, mean, result, chance) => {
  it("has exact results that leave out less than 1e-13", () => {
    const chances = chancesOf(notation);
    expect(chances.get(result)).toBeCloseTo(chance, 12);
    expect(sum([...chances].map(([value, p]) => value * p))).toBeCloseTo(mean, 9);
    expect(Math.abs(1 - sum(chances.values()))).toBeLessThan(1e-13);
  });

  it("falls as often in trials", () => {
    const dice = new TrialDice(seeded(notation));
    const results = Array.from({ length: 10_000 }, () => dice.roll("Test", notation));
    const share = results.filter((each) => each === result).length / results.length;
    expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt(chance / results.length));
  });
});

it("prices huge rolls beyond the budget, and a table's rolls well within it", () => {
  expect(costOf(parseDice("1000d1000!"))).toBeGreaterThan(40e6);
  expect(costOf(parseDice("6d12!+2d6!kh1"))).toBeLessThan(1e5);
});

it.each([
  [">=6", "<=1", (face) => face >= 6, (face) => face <= 1],
  [">=5", ">=6", (face) => face >= 5, (face) => face >= 6],
  [">=3", "<=4", (face) => face >= 3, (face) => face <= 4],
])("gives a pool read for %s and %s the odds of counting every fall", async (one, other, a, b) => {
  const ruleset = defineRuleset({
    meta: { id: "pool", title: "Pool", version: "1.0.0", apiVersion: 1, summary: "", source: "" },
    grenades: () => ({ frag: {} }),
    throw: () => ({ carry: {} }),
    deviation: (_, { aim }) => ({ at: aim }),
    blast: {
      expose: () => 1,
      affect(_, __, { dice }) {
        const [first, second] = rollPool(dice, "Pool", `3d6${one}`, other);
        return { damage: 10 * first + second };
      },
    },
  });
  const counted = {};
  for (let way = 0; way < 216; way++) {
    const faces = [way, way / 6, way / 36].map((digits) => (Math.floor(digits) % 6) + 1);
    const damage = 10 * faces.filter(a).length + faces.filter(b).length;
    counted[damage] = (counted[damage] ?? 0) + 1;
  }
  const { figures } = await odds({ map: "A", throw: { placed: true, at: "A" } }, ruleset);
  const ways = Object.entries(figures.A.damage.p).map(([damage, p]) => [
    damage,
    Math.round(p * 216),
  ]);
  expect(Object.fromEntries(ways)).toEqual(counted);
});
