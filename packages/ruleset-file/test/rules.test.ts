import { readFileSync } from "node:fs";
import { play as playOn, resolve } from "@lobber/core";
import { odds } from "@lobber/odds";
import { checkRuleset, runCase } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import {
  casesOf,
  copyOf,
  loadRuleset,
  rulesetFileSchema,
  starterFile,
  withStages,
} from "../src/index.js";
import { play, sceneOf, toy } from "./files.js";

const miss = { direction: "d12", distance: "1 m" };

describe("the starter", () => {
  const text = starterFile("toy");

  it("passes its own case, under any id", () => {
    for (const copy of [text, copyOf(text, "mine")]) {
      const cases = casesOf(copy);
      expect(cases.map(({ name, line }) => copy.split("\n")[line - 1].includes(name))).toEqual([
        true,
      ]);
      runCase(loadRuleset(copy), cases[0]);
    }
    expect(loadRuleset(copyOf(text, "mine")).meta).toMatchObject({
      id: "mine",
      title: "Toy, changed",
    });
  });

  it("passes the checks that every ruleset must", async () => {
    const { checks } = await checkRuleset(loadRuleset(text));
    expect(checks.filter(({ ok }) => !ok)).toEqual([]);
  });

  it("fails that case once a rule changes", () => {
    const changed = text.replace("passed: half", "passed: unharmed");
    expect(() => runCase(loadRuleset(changed), casesOf(changed)[0])).toThrow(
      "b's damage: expected 4, got 0",
    );
  });

  it("travels with a result, and says whose each roll is", () => {
    const { ruleset, rolls } = resolve(sceneOf(), loadRuleset(text), { dice: [12, 9, 15] });
    expect(ruleset.file).toBe(text);
    expect(rolls.map(({ by, figure }) => by ?? figure)).toEqual(["a", "a", "b"]);
  });

  it.each([
    [{ house: { throw: { needs: 14 } } }, [12, 12, 1, 9, 1], 9],
    [{ house: { throw: { range: { "10m": -2 } } } }, [10, 12, 1, 9, 1], 9],
    [{ house: { blast: { evasion: { passed: "unharmed" } } } }, [12, 9, 15], 0],
    [{ house: { blast: { 1: null } } }, [12, 9], 9],
    [{ house: { blast: { 0: { damage: 6 } } } }, [12, 15], 3],
    [{ catalogue: { frag: { damage: "5d6" } } }, [12, 30, 15], 15],
    [{ bySkill: { attack: { average: 9 } } }, [1, 9, 15], 4],
  ])("takes the house rule %j", (options, dice, damage) => {
    expect(resolve(sceneOf({ options }), loadRuleset(text), { dice }).figures.b.damage).toBe(
      damage,
    );
  });

  it("takes a new grenade that is like another", () => {
    const scene = sceneOf({
      options: { catalogue: { big: { like: "frag", radius: "9 m" } } },
      order: { grenade: "big" },
    });
    expect(resolve(scene, loadRuleset(text), { dice: [12, 3, 1, 4, 1] }).figures.a.damage).toBe(3);
  });

  it("can have a stage replaced, and then carries no file", () => {
    const ruleset = withStages(loadRuleset(text), {
      deviation: ({ from, carry }) => ({ at: from, carry }),
    });
    const result = resolve(sceneOf(), ruleset, { dice: [12, 9, 15] });
    expect([result.figures.a.damage, result.ruleset.file]).toEqual([4, undefined]);
  });
});

it("marks stand-ins only while they are used", () => {
  const parts = {
    stats: { hp: { default: 10, assumed: true } },
    options: { bonus: { default: 1, assumed: true } },
    grenades: { frag: { radius: "5 m", assumed: true } },
    blast: { damage: "bonus" },
  };
  const marks = (scene) => play(parts, [], scene).assumptions.map(({ id }) => id);
  expect(marks({})).toEqual(["stats", "option-bonus", "grenades"]);
  expect(
    marks({ b: { hp: 3 }, options: { bonus: 2, catalogue: { frag: { radius: "4 m" } } } }),
  ).toEqual([]);
});

it("names only the rows of a table that are still assumed", () => {
  const parts = { stats: { hp: { byArmor: [10, 12, 14] } } };
  const { assumptions } = play(parts, [7], { options: { byArmor: { hp: { light: 11 } } } });
  expect(assumptions.map(({ text }) => text)).toEqual(["HP for none is 10. HP for heavy is 14."]);
});

it("judges given damage by the scene's own defaults", () => {
  const figures = [
    { id: "a", at: [0, 0] },
    { id: "b", at: [99, 0], state: { damage: 6 } },
  ];
  const parts = { stats: { hp: { default: 10, assumed: true } } };
  expect(
    play(parts, [], { figures, order: { at: [20, 0] }, options: { defaults: { hp: 6 } } }).b
      .outcome,
  ).toBe("down");
});

it("declares the stats that a verdict rests on", () => {
  expect(toy({ stats: { hp: { default: 10, decisive: [5, 20] } } }).meta.decisive).toEqual([
    { stat: "hp", values: [5, 20] },
  ]);
});

describe("a pool", () => {
  const parts = {
    stats: { hp: 10, skill: 3 },
    throw: { roll: "(skill)d6>=6", needs: 1, banes: 1, failed: { damage: "banes" } },
    miss,
    blast: { damage: "1 + max(0, margin)" },
  };

  it("hands its extra successes on, and its banes hurt the thrower", () => {
    expect(play(parts, [3]).b.damage).toBe(3);
    expect(play(parts, [0, 2, 12]).a.damage).toBe(2);
  });

  it("has exact odds", async () => {
    const { figures, onTarget } = await odds(sceneOf(), toy(parts));
    expect(onTarget).toBeCloseTo(1 - (5 / 6) ** 3, 9);
    expect(figures.a.outcome.wounded).toBeCloseTo((5 / 6) ** 3 - (4 / 6) ** 3, 9);
  });

  it("can fumble by its banes", () => {
    const glitching = {
      ...parts,
      throw: { ...parts.throw, fumbleIf: "banes > skill / 2", fumble: "down" },
    };
    expect([1, 2].map((ones) => play(glitching, [0, ones, 12]).a.outcome)).toEqual([
      "wounded",
      "down",
    ]);
  });

  it("fails when it is empty", () => {
    const { said } = play(parts, [12], { a: { skill: 0 } });
    expect(said).toContain("There are no dice to roll.");
    expect(said).not.toContain("Needs");
  });
});

it("rolls a d100 under a skill, with criticals and a hit location", async () => {
  const parts = {
    stats: { hp: 10, throwing: 50 },
    throw: {
      range: { "5 m": 0, "20 m": -10 },
      roll: "d100",
      atMost: "throwing + range",
      criticalIf: "natural <= 5",
      naturals: { "96-100": "fumble" },
      fumble: "prone",
    },
    miss,
    blast: [
      { roll: "d10", as: "location" },
      { damage: "2 if critical else 1" },
      { if: "location == 10", multiply: 3 },
    ],
  };
  expect(play(parts, [5, 10]).b.damage).toBe(6);
  expect(play(parts, [40, 9]).said).toContain("Needs 40 or less (throwing 50, −10 for range)");
  const { onTarget, figures } = await odds(sceneOf(), toy(parts));
  expect([onTarget, figures.a.prone]).toEqual([expect.closeTo(0.4, 9), expect.closeTo(0.05, 9)]);
});

it("measures in inches, rolls against a roll, and pushes", () => {
  const parts = {
    grenades: { frag: { radius: '2"' } },
    blast: { check: "d6 + 1", needs: "d6 + 2", failed: [{ push: 'd3"' }, "prone"] },
  };
  const { b, said } = play(parts, [4, 4, 2], { order: { at: [7, 0] } });
  expect(b).toMatchObject({ at: [10, 0], posture: "prone" });
  expect(said).toContain('1" away, within the 2" radius');
});

it("reads a direction from several dice", () => {
  const parts = {
    throw: { roll: "d6", needs: 6 },
    miss: { roll: "2d2", direction: ["left", "long", "right"], distance: "9 m" },
  };
  expect(play(parts, [1, 4]).detonations[0].at).toEqual([8, 9]);
});

it("warns of a throw that cannot hit", async () => {
  const warningsFor = async (rules) =>
    (await odds(sceneOf(), toy({ throw: { roll: "d20", ...rules }, miss }))).warnings.length;
  expect(await warningsFor({ needs: 21 })).toBe(1);
  expect(await warningsFor({ needs: 20 })).toBe(0);
  expect(await warningsFor({ needs: 21, naturals: { 20: "success" } })).toBe(0);
});

it("goes on from a saved game with a burning fuse", () => {
  const ruleset = toy({
    stats: { hp: 10, power: 3 },
    throw: { fuse: 2 },
    blast: { damage: "thrower.power" },
  });
  const { after: scene } = playOn(sceneOf({ a: { power: 7 } }), ruleset, { wait: false });
  expect(resolve(JSON.parse(JSON.stringify(scene)), ruleset).figures.b.damage).toBe(7);
});

it("breaks a door with the roll that serves everyone", async () => {
  const blast = { damage: "2d6", shared: true };
  const parts = {
    blast,
    walls: {
      kinds: ["door"],
      stats: { hardness: 2, hp: "8 if kind is door else 30" },
      blast: [blast, { armor: "hardness" }],
      broken: "damage >= hp",
    },
  };
  const walls = [
    { id: "door", kind: "door", from: [9, -1], to: [9, 1] },
    { from: [9, 1], to: [9, 3] },
  ];
  expect(play(parts, [10], { walls }).state.walls).toMatchObject([{ id: "door", broken: true }]);
  expect(play(parts, [9], { walls }).state.walls).toMatchObject([
    { id: "door", broken: false, damage: 7 },
  ]);
  expect((await odds(sceneOf({ walls }), toy(parts))).walls).toMatchObject([
    { id: "door", broken: expect.closeTo(6 / 36, 9) },
  ]);
});

it("ships the JSON Schema that it gives (npm run docs)", () => {
  expect(JSON.parse(readFileSync(new URL("../schema.json", import.meta.url), "utf8"))).toEqual(
    rulesetFileSchema(),
  );
});

describe("a rulebook's own spelling", () => {
  it("takes dice with a capital D", () => {
    const parts = {
      stats: { hp: 10, vest: "1D4" },
      throw: { roll: "D20", needs: 10 },
      miss: { direction: "D12", distance: "D3 m" },
      blast: [{ damage: "2D6" }, { armor: "vest" }],
    };
    expect(play(parts, [9, 12, 3, 11, 4]).b.damage).toBe(7);
  });

  it("keeps a stat's initials in the explanation", () => {
    const parts = { stats: { hp: 10, BS: 40 }, throw: { roll: "d100", atMost: "BS" }, miss };
    expect(play(parts, [40, 2]).said).toContain("BS 40");
  });

  it("says that an empty pool cannot hit", () => {
    const parts = { throw: { roll: "(hp - 10)d6>=6", needs: 1 }, miss };
    expect(play(parts, [12, 2]).said).toContain("it has no dice to roll");
  });

  it.each([
    [1, 0],
    [3, 4],
    [6, 70],
  ])("reads a %i on a table with a gap and an open end", (roll, damage) => {
    const table = { "3-4": { damage: "row" }, "5+": { damage: "10 * row" } };
    expect(play({ blast: { roll: "d6 + 1", as: "row", table } }, [roll]).b.damage).toBe(damage);
  });
});
