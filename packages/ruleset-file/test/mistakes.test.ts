import { resolve } from "@lobber/core";
import { expect, it } from "vitest";
import { loadRuleset, RulesetFileError, starterFile } from "../src/index.js";
import { sceneOf, toy } from "./files.js";

const STARTER = starterFile("street");

function mistakeIn(text) {
  try {
    loadRuleset(text, { file: "street.ruleset.yaml" });
  } catch (error) {
    if (error instanceof RulesetFileError) return error;
    throw error;
  }
  throw new Error("it loaded");
}

it.each([
  [
    "roll: d20 + attack + range",
    "roll: d20 + atack + range",
    'is not known in the throw. Did you mean "attack"?',
  ],
  ["  needs: 10", "  neds: 10", 'Did you mean "needs"?'],
  ["passed: half", "passed: halve", 'Did you mean "half"?'],
  ["- damage: grenade.damage", "- damage: grenade.damge", 'Did you mean "grenade.damage"?'],
  ["- armor: protection", "- { armor: max(0, protection) }", "a comma has cut a formula short"],
  ["- armor: protection", "- { armor: protection, damage: 1 }", "a step does one thing"],
  ["- armor: protection", "- { armor: protection, rounds: 1 }", "does not go with armor"],
  ["- armor: protection", "- armor: protection 2", "two things stand side by side"],
  ["- armor: protection", "- armor: (protection", "a bracket is not closed"],
  ["- armor: protection", "- armor: protection +", "lacks something on one side"],
  ["- armor: protection", "- armor: flor(protection)", 'Did you mean "floor"?'],
  ["- armor: protection", "- { if: 2d6>=8, armor: protection }", "put spaces around the >="],
  ["- armor: protection", "- armor: 5d6 >= 4", "leave out the spaces"],
  ["- armor: protection", "- armor: 5d6>4", "count dice like 5d6>=4"],
  ["- armor: protection", "- { roll: d6, needs: 4 }", "is a check or a save"],
  ["  needs: 10", "  needs: 4+", "write it as 4"],
  ["direction: d12", "roll: 2d6, direction: [long, short]", "one total for each direction"],
  ["- armor: protection", "- armor: d1!", "would never stop"],
  ["- armor: protection", "- armor: 500d6", "over the limit of 100 dice"],
  ["- armor: protection", "- armor: 2 in", "cannot tell how long 1 inch is"],
  ["- armor: protection", "- set: { shock: 1 }", "is not among the file's counters"],
  ["- armor: protection", "- { check: d6, passed: half }", "with needs or atMost"],
  ["- armor: protection", "- { check: protection, needs: 3 }", "kinds of dice"],
  ["down: damage >= hp", "down: damage >= d6", "cannot roll dice"],
  ["down: damage >= hp", "down: distance < 2", "is not known in the outcome"],
  ["  hp: {", "  range: {", "has a meaning of its own"],
  [
    "{ radius: 5 m, damage: 2d6 }",
    "{ radius: 5 m, damage: 2d6, damge: 1 }",
    'Did you mean "damage"?',
  ],
  ["{ radius: 5 m, damage: 2d6 }", "{ damage: 2d6 }", "needs a radius or a cloud"],
  ["{ radius: 5 m, damage: 2d6 }", "{ like: smok }", 'Did you mean "smoke"?'],
  ["{ radius: 5 m, damage: 2d6 }", "{ like: frag }", "goes round in a circle"],
  ["{ radius: 5 m, damage: 2d6 }", "{ radius: 5 m, damage: 2d6, effect: prone }", "never happens"],
  ["direction: d12", "direction: 2d6", "must be one die"],
  ["bySkill: [-2, 1, 3, 6]", "bySkill: [-2, 1, many, 6]", "must be a number"],
  ["title: Street", "requires: 9.0.0\ntitle: Street", "needs Lobber 9.0.0 or later"],
  ["title: Street", "title: Street: fights", ""],
])("names the line and the cause when %s is %s", (right, wrong, cause) => {
  const line = STARTER.slice(0, STARTER.indexOf(right)).split("\n").length;
  const error = mistakeIn(STARTER.replace(right, wrong));
  expect(error.message).toBe(`street.ruleset.yaml, line ${line}: ${error.reason}`);
  expect(error.reason).toContain(cause);
});

it("asks what a miss does", () => {
  expect(mistakeIn(STARTER.replace(/^miss:.*$/m, "")).reason).toContain(
    "nothing says what a miss does",
  );
});

it("finds a mistake in a grenade, a grade or a term that no throw has used yet", () => {
  const grenades = {
    frag: { radius: "5 m", damage: ["d6", "d8"] },
    rare: { radius: "5 m", damage: ["d6", "d8 + hq"] },
  };
  expect(() => toy({ grenades, blast: { damage: "grenade.damage" } })).toThrow('"hq" is not known');
  expect(() => toy({ terms: { spare: "1 +" } })).toThrow("terms.spare");
});

const doubling = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [
      `t${i}`,
      i === 0 ? "hp" : `t${i - 1} + t${i - 1} + t${i - 1}`,
    ]),
  );
const laughs = Array.from(
  { length: 6 },
  (_, i) => `  - &a${i + 1} { if: 1, then: [${Array(9).fill(`*a${i}`)}] }`,
).join("\n");
const nested = (depth) => (depth === 0 ? "half" : { if: 1, else: nested(depth - 1), note: "x" });

it.each([
  ["a huge file", () => loadRuleset(`${STARTER}#${"x".repeat(300_000)}`), "limit"],
  [
    "aliases that multiply",
    () => loadRuleset(`id: x\ntitle: X\nblast:\n  - &a0 half\n${laughs}`),
    "limit",
  ],
  [
    "a term made of itself",
    () => toy({ terms: { a: "b + 1", b: "a" }, blast: { damage: "a" } }),
    "endless",
  ],
  ["a stat made of itself", () => toy({ stats: { hp: "hp + 1" } }), "endless"],
  [
    "a grenade's figure made of itself",
    () => toy({ grenades: { frag: { radius: "grenade.radius" } } }),
    "endless",
  ],
  [
    "an effect made of itself",
    () =>
      toy({ grenades: { frag: { radius: 1, effect: "grenade.effect" } }, blast: "grenade.effect" }),
    "bad-value",
  ],
  ["terms that multiply", () => toy({ terms: doubling(15), blast: { damage: "t14" } }), "limit"],
  ["a long formula", () => toy({ blast: { damage: "1 + ".repeat(200) } }), "limit"],
  [
    "deep brackets",
    () => toy({ blast: { damage: `${"(".repeat(99)}1${")".repeat(99)}` } }),
    "bad-formula",
  ],
  ["deep steps", () => toy({ blast: nested(40) }), "limit"],
  [
    "too many grenades in too many grades",
    () =>
      toy({
        grenades: Object.fromEntries(
          Array.from({ length: 200 }, (_, i) => [`g${i}`, { radius: Array(10).fill(1) }]),
        ),
      }),
    "limit",
  ],
  ["too many stats", () => toy({ stats: doubling(500) }), "limit"],
  [
    "too many grenades",
    () =>
      toy({
        grenades: Object.fromEntries(
          Array.from({ length: 999 }, (_, i) => [`g${i}`, { radius: 1 }]),
        ),
      }),
    "limit",
  ],
])("refuses %s", (_, load, code) => {
  expect(load).toThrow(expect.objectContaining({ code, line: expect.any(Number) }));
});

it.each([
  [{ house: { trow: {} } }, 'Did you mean "throw"?'],
  [{ house: { blast: { 0: { damage: "2d6 + hq" } } } }, 'Did you mean "hp"?'],
  [{ house: { blast: { 4: {} } } }, "is not in that list"],
  [{ house: { blast: { 0: { shared: true } } } }, "copy its file"],
  [{ catalogue: { frag: { radius: "wide" } } }, '"wide" is not known'],
  [{ catalogue: { mine: {} } }, "needs a radius"],
])("refuses the house rule %j before any roll", (options, cause) => {
  expect(() => resolve(sceneOf({ options }), toy(), { dice: [] })).toThrow(cause);
});
