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
  ["  needs: 10", "  needs: 4+", "with no +"],
  ["direction: d12", "roll: 2d6, direction: [long, short]", "one total for each direction"],
  ["- armor: protection", "- armor: d1!", "would never stop"],
  ["- armor: protection", "- armor: 5000d6", "over the limit of 1000 dice"],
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
  ["title: Street", "title: Street: fights", "text with a colon in it needs quotes"],
  ["  needs: 10", "  needs:10", "a colon and then a space"],
  ["5 m, damage: 2d6", "5 m damage: 2d6", "a comma or a closing bracket is missing"],
  ["radius: 5 m, damage", "radius:5 m, damage", "needs a space after its colon"],
  ["radius: 5 m, damage", "radius: 2,5 m, damage", "write it like 2.5"],
  ["radius: 5 m, damage", "raduis: 5 m, damage", "It has raduis, damage"],
  ["miss: {", "scatter: {", 'Did you mean "miss"?'],
  ["passed: half", "success: half", 'Did you mean "passed"?'],
  ["  needs: 10", "  needs: 50%", "with no %"],
  ["distance: d6 m", "distance: d6 cm", "lengths are in m, ft"],
  ["direction: d12", "lands: aim", "takes no direction, distance"],
  ["10 m: 0,", "0-10 m: 0,", "give only where it ends: 10 m"],
  ["damage: 2d6", "damage: { 2 m: 2d6, 2-5 m: d6 }", "give only where it ends: 5 m"],
  ["roll: d20 + attack + range", "roll: attack d6 >= 6", "leave out the spaces"],
  ["down: damage >= hp", "down: hp <= 0", "Write it like damage >= hp"],
  ["dead: damage >= 2 * hp", "dead: hp < -hp", "damage counts up"],
  ["down: damage >= hp", "down: damage => hp", "write >= or <="],
  ["down: damage >= hp", "down: 3 <= damage <= 5", "ask one thing at a time"],
  ["down: damage >= hp", "down: damage is 1 or 2", "ask each thing in full"],
  ["- armor: protection", "- armor: protection x 2", "write * to multiply"],
  ["- armor: protection", "- armor: if prone then 2 else 1", "put the value first"],
  ["- armor: protection", "- armor: d66", "10 * d6 + d6"],
  ["- armor: protection", "- { if: damage > 3, prone }", "write then: prone"],
  ["- armor: protection", "- { roll: d6, table: { 1-3: half, 3+: down } }", "covers 3"],
  ["- armor: protection", "- { roll: d6, table: { low: half } }", "a span such as 3-5"],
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

it("refuses a range that adds to nothing, unless a house rule has made it so", () => {
  expect(mistakeIn(STARTER.replace(" + range", "")).reason).toContain("Add range to the roll");
  const street = loadRuleset(starterFile("toy"));
  const options = { house: { throw: { roll: "d20", range: { "10 m": null } } } };
  expect(resolve(sceneOf({ options }), street, { dice: [10, 9, 1] }).figures.b.damage).toBe(9);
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
  [{ house: { throw: { dud: "true" } } }, "copy its file"],
  [{ catalogue: { frag: { radius: "wide" } } }, '"wide" is not known'],
  [{ catalogue: { mine: {} } }, "needs a radius"],
])("refuses the house rule %j before any roll", (options, cause) => {
  expect(() => resolve(sceneOf({ options }), toy(), { dice: [] })).toThrow(cause);
});
