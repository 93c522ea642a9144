import { resolve } from "@lobber/core";
import { odds } from "@lobber/odds";
import fc from "fast-check";
import { expect, it } from "vitest";
import { RulesetFileError } from "../src/index.js";
import { play, sceneOf, toy } from "./files.js";

const RUNS = process.env.LOBBER_THOROUGH === "1" ? 5_000 : 150;
const stats = {
  hp: 999_999,
  two: 2,
  brave: true,
  weapon: "2d8+1",
  stance: { choices: ["stand-fast", "run"] },
};
const damageOf = (damage, dice = []) => play({ stats, blast: { damage } }, dice);

it.each([
  ["1 + 2 * 3 - 4 / 2", 5],
  ["(1 + 2) × 3 − 1", 8],
  ["7 / 2", 3],
  ["ceil(7 / 2) + round(2.5) + floor(0.1 * 30) + abs(-2)", 12],
  ["max(1, 5, 3) + min(two, 9) + 7 % 4", 10],
  ["5 / 0 + 5 % 0", 0],
  ["3 if brave else 4", 3],
  ["3 if not brave", 0],
  ["1 if two > 2 else 2 if two < 2 else 3", 3],
  ["not two == 3", 1],
  ["brave or brave and not brave", 1],
  ["(two = 2) + (two is not 2) + (two ≥ 2)", 2],
  ["(stance is stand-fast) + 2 * (stance is not run) + 4 * (stance is run)", 3],
  ["100 ft", 30],
  ["10 m / 5 m", 2],
  ["(1 + two) m", 3],
  ["0.1 + 0.2 == 0.3", 1],
  ["9999 * 9999", 99_980_001],
  ["has(burning) + 1", undefined],
])("works out %s", (formula, damage) => {
  if (damage === undefined) expect(() => damageOf(formula)).toThrow('no condition "burning"');
  else expect(damageOf(formula).b.damage).toBe(damage);
});

it.each([
  ["d6 + two", [4], "1d6", 6],
  ["3d + 1", [4], "3d6", 5],
  ["1d8 + 1d6 - 1", [9], "1d8+1d6", 8],
  ["(two + 1)d6!", [20], "3d6!", 20],
  ["d(two)", [2], "1d2", 2],
  ["(two)d10>=(two)", [1], "2d10>=2", 1],
  ["4d6kh3", [18], "4d6kh3", 18],
  ["4dF + 5", [-4], "4dF", 1],
  ["weapon + (d4 if brave)", [9], "2d8+1d4", 10],
  ["2d6 * 2", [7], "2d6", 14],
  ["20 - (two)d6", [7], "2d6", 13],
  ["20 + -(two)d6", [7], "2d6", 13],
  ["d10 m", [7], "1d10", 7],
  ["1 if 2d6 >= 8", [8], "2d6", 1],
  ["1 + two d6>=two", [2], "2d6>=2", 3],
  ["3d6<=(7 - two)", [2], "3d6<=5", 2],
  ["d(2 * two)", [4], "1d4", 4],
])("rolls %s as one", (formula, dice, notation, damage) => {
  const { rolls, b } = damageOf(formula, dice);
  expect([rolls.map((roll) => roll.dice), b.damage]).toEqual([[notation], damage]);
});

it.each([
  "constructor",
  "hp.constructor",
  "constructor.constructor('return process')()",
  "this",
  "globalThis.process",
  "toString(1)",
  "hp['constructor']",
  "__proto__",
  "$dice(1)",
  "`hp`",
  "1; hp",
  "() => 1",
  "hp ** hp",
  "hp ? 1 : 2",
])("runs no code for %s", (formula) => {
  expect(() => toy({ blast: { damage: formula } })).toThrow(RulesetFileError);
});

const atom = fc.constantFrom(
  ..."0 1 2.5 999999 two hp brave weapon distance damage total d6 2d4! 3d6>=5 (two)d3 d(two)! (hp)d2kh1 4dF d[0..3] true".split(
    " ",
  ),
  "5 ft",
  "stance is run",
  "distance <= 2 m",
);
const { formula: wellFormed } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    atom,
    fc
      .tuple(
        tie("formula"),
        fc.constantFrom(..."+ - * / % < >= == and or if".split(" ")),
        tie("formula"),
      )
      .map((parts) => `(${parts.join(" ")})`),
    fc
      .tuple(fc.constantFrom("-", "not ", "floor", "abs"), tie("formula"))
      .map(([sign, of]) => `(${sign}(${of}))`),
    fc.tuple(tie("formula"), tie("formula")).map((parts) => `max(${parts.join(", ")})`),
    tie("formula").map((count) => `(${count})d2`),
  ),
}));
const soup = fc
  .array(
    fc.oneof(
      atom,
      fc.constantFrom(
        ..."( ) , + - * if else not and is has min d ! >= m \" ' . $ 1e9".split(" "),
        " ",
      ),
      fc.string({ maxLength: 2 }),
    ),
    { maxLength: 7 },
  )
  .map((parts) => parts.join(""));

const PLACES = [
  (formula) => ({ blast: { damage: formula } }),
  (formula) => ({ blast: [{ damage: 5 }, { multiply: formula }, { armor: formula }] }),
  (formula) => ({
    blast: {
      check: `d20 + ${formula}`,
      needs: formula,
      failed: { condition: "dazed", rounds: formula },
    },
  }),
  (formula) => ({ blast: { push: formula } }),
  (formula) => ({
    blast: { condition: "lit", damage: formula, times: formula },
    conditions: { lit: { damage: 1 } },
  }),
  (formula) => ({ throw: { roll: "d2", needs: 3 }, miss: { direction: "d8", distance: formula } }),
  (formula) => ({ grenades: { frag: { radius: formula, cloud: { radius: formula, rounds: 2 } } } }),
];

it.each([
  ["well-formed formulas", wellFormed],
  ["scraps of formulas", soup],
])("either refuses %s as it loads, or plays them to the end", (_, formulas) => {
  let played = 0;
  fc.assert(
    fc.property(formulas, fc.constantFrom(...PLACES), (formula, place) => {
      let ruleset;
      try {
        ruleset = toy({ stats, ...place(formula) });
      } catch (error) {
        expect(error).toBeInstanceOf(RulesetFileError);
        return;
      }
      played++;
      let damage;
      try {
        ({ damage } = resolve(sceneOf({ after: [{ wait: 1 }] }), ruleset, {
          seed: formula,
        }).figures.b);
      } catch (error) {
        // Nothing is capped, so a number past one of the engine's limits is an error that names it.
        expect(error.message).toMatch(/limit|1,000 faces/);
        return;
      }
      expect(Number.isInteger(damage) && damage >= 0).toBe(true);
    }),
    { seed: 11, numRuns: RUNS },
  );
  expect(played).toBeGreaterThan(0);
});

it("has the odds that counting every roll gives", async () => {
  const ruleset = toy({ stats, blast: { damage: "max(d4, d6) + (d4 if d6 > 4)" } });
  let sum = 0;
  for (let roll = 0; roll < 4 * 6 * 6 * 4; roll++) {
    const [a, b, c, d] = [
      roll % 4,
      (roll >> 2) % 6,
      Math.floor(roll / 24) % 6,
      Math.floor(roll / 144),
    ].map((face) => face + 1);
    sum += Math.max(a, b) + (c > 4 ? d : 0);
  }
  expect((await odds(sceneOf(), ruleset)).figures.b.damage.mean).toBeCloseTo(sum / 576, 9);
});
