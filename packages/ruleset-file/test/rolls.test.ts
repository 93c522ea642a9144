// biome-ignore-all lint/suspicious/noThenProperty: It is the file's own word, and never a function.
import { play as playOn, resolve } from "@lobber/core";
import { odds } from "@lobber/odds";
import { describe, expect, it } from "vitest";
import { loadRuleset, withStages } from "../src/index.js";
import { play, sceneOf, toy } from "./files.js";

const SCATTER = { direction: ["long", "short"], distance: "20 m" };
const steps = (...blast) => ({ blast });
const thrown = (rules, more) => ({ throw: rules, miss: SCATTER, blast: [{ damage: 1 }], ...more });
const oddsOf = (parts, scene) => odds(sceneOf(scene), toy(parts));

/** Each game with b's mean damage, worked by hand. */
const GAMES = {
  "the highest of a pool": [
    steps({ roll: "2d6", as: "pool" }, { damage: "highest(pool)" }),
    161 / 36,
  ],
  "its total less its lowest": [
    steps({ roll: "2d6", as: "pool" }, { damage: "pool - lowest(pool)" }),
    161 / 36,
  ],
  "a die that counts twice on a 10": [
    steps({ roll: "3d10", as: "pool" }, { damage: "count(pool >= 7) + count(pool is 10)" }),
    1.5,
  ],
  "dice of two sizes": [
    steps({ roll: "d8 + d12", as: "pool" }, { damage: "count(pool >= 6)" }),
    3 / 8 + 7 / 12,
  ],
  "tens and units": [
    steps({ roll: "d100", as: "hit2" }, { damage: "tens(hit2) + units(hit2)" }),
    9,
  ],
  "a die that explodes once": [
    steps({ roll: "d6", as: "die" }, { damage: "die + (d6 if die is 6)" }),
    3.5 + 3.5 / 6,
  ],
  "a ladder": [
    { stats: { hp: 99, rank: 2 }, ...steps({ damage: "ladder(rank + 1, d4, d6, d8, 2d6)" }) },
    4.5,
  ],
  "armour against each of d3 hits": [
    steps({ repeat: "d3", then: [{ damage: "d6" }, { armor: 4 }] }),
    2 * 0.5,
  ],
  "a shared roll with a name": [
    steps({ roll: "2d6", as: "force", shared: true }, { damage: "count(force is 6)" }),
    1 / 3,
  ],
  "two like shared steps": [
    steps({ damage: "d6", shared: true }, { damage: "d6", shared: true }),
    7,
  ],
  "rolling under": [thrown({ roll: "d10", under: 4 }), 0.3],
  "a cap on hits": [thrown({ roll: "3d6>=4", countsAs: "min(natural, 2)", needs: 3 }), 0],
  "a pool's highest die": [
    thrown({ roll: "2d6", countsAs: "highest(natural)", needs: 6 }),
    11 / 36,
  ],
  // 12 is made by a 10 and then 2 or more. A 1 never makes it.
  "a die that explodes both ways": [
    thrown({
      roll: "d10",
      countsAs: "natural + (d10 if natural is 10) - (d10 if natural is 1)",
      needs: 12,
    }),
    0.09,
  ],
  "the throw's dice, in the blast": [
    thrown({ roll: "2d6", needs: 2 }, steps({ damage: "count(natural is 1)" })),
    1 / 3,
  ],
  "a dud": [thrown({ roll: "d6", needs: 1, dud: "natural is 1 or d2 is 1" }), 5 / 12],
  "each of two dice judged": [
    steps({
      check: "d6",
      orRoll: "d6",
      needs: 4,
      naturals: { 6: "failure" },
      passed: { damage: 1 },
    }),
    5 / 9,
  ],
  "the same, with a margin": [
    steps({
      check: "d6",
      orRoll: "d6",
      needs: 4,
      naturals: { 6: "failure" },
      passed: { damage: "1 + 0 * margin" },
    }),
    5 / 9,
  ],
  "a die with no faces": [steps({ damage: "d8 + d(0)" }), 4.5],
  "faces with spaces": [steps({ damage: "d[1, 1, 4]" }), 2],
  "120 dice": [steps({ damage: "(3 * 40)d6" }), 420],
};

describe.each(Object.entries(GAMES))("%s", (_, [parts, mean]) => {
  it("has the exact mean", async () => {
    const { method, figures } = await oddsOf(parts);
    expect([method, figures.b.damage.mean]).toEqual(["exact", expect.closeTo(mean, 9)]);
  });

  it("comes out so in real throws", async () => {
    const [ruleset, throws, seen] = [toy(parts), 600, new Map()];
    for (let seed = 0; seed < throws; seed++) {
      const { damage } = resolve(sceneOf(), ruleset, { seed: `${seed}` }).figures.b;
      seen.set(damage, (seen.get(damage) ?? 0) + 1 / throws);
    }
    const exact = (await oddsOf(parts)).figures.b.damage.p;
    expect([...seen.keys()].filter((damage) => !(damage in exact))).toEqual([]);
    for (const [damage, p] of Object.entries(exact))
      expect(Math.abs((seen.get(Number(damage)) ?? 0) - p)).toBeLessThan(
        4 * Math.sqrt((p * (1 - p)) / throws) + 2 / throws,
      );
  });
});

it("asks a player once, for every die", () => {
  const parts = steps(
    { roll: "3d6", as: "pool" },
    { damage: "pool + 10 * highest(pool) + 100 * count(pool < 3)" },
  );
  expect(play(parts, [[1, 5, 2]]).b.damage).toBe(258);
  expect(() => play(parts, [8])).toThrow("every die");
});

it("rolls like shared steps once for each that one figure takes", () => {
  const d6 = { damage: "d6", shared: true };
  const wide = { grenades: { frag: { radius: "9 m" } } };
  expect(play({ ...wide, ...steps(d6, d6) }, [2, 5])).toMatchObject({
    a: { damage: 7 },
    b: { damage: 7 },
  });
  const branches = steps({ if: "distance < 1", then: d6, else: [d6, "half"] });
  expect(play({ ...wide, ...branches }, [4])).toMatchObject({ a: { damage: 2 }, b: { damage: 4 } });
  const apart = steps({ if: "distance < 1", ...d6 }, { if: "distance > 1", ...d6 });
  expect(play({ ...wide, ...apart }, [4, 1])).toMatchObject({ a: { damage: 4 }, b: { damage: 4 } });
});

it("keeps a cloud's shared roll from round to round", () => {
  const cloud = { radius: "2 m", rounds: 3, effect: { damage: "d6", shared: true } };
  expect(play({ grenades: { frag: { cloud } } }, [2]).b.damage).toBe(6);
});

it("does not set a dud off", async () => {
  const result = play(thrown({ dud: "true" }));
  expect([result.detonations, result.b.damage]).toEqual([[], 0]);
  expect(result.said).toContain("It is a dud");
  expect((await oddsOf(thrown({ dud: "d4 is 1" }))).detonations).toEqual([{ at: [8, 0], p: 0.75 }]);
});

it("aims at a figure, or else at a corner", () => {
  const parts = { throw: { aim: "figure or corner" }, blast: [{ damage: "5 if isTarget else 1" }] };
  expect(play(parts)).toMatchObject({ detonations: [{ at: [8, 0] }], b: { damage: 5 } });
  const beside = play(parts, [], { order: { at: [7.6, 0.4] } });
  expect(beside).toMatchObject({ detonations: [{ at: [7.5, 0.5] }], b: { damage: 1 } });
});

it("hurts the target of a grenade with no radius, when a row says that it lands there", () => {
  const parts = {
    grenades: { frag: { damage: 3 } },
    throw: { aim: "figure" },
    hit: { lands: "aim" },
  };
  expect(play({ ...parts, ...steps({ damage: "grenade.damage" }) }).b.damage).toBe(3);
});

it("takes a long spell as it is written, and refuses what is past the engine's limits", () => {
  const { state } = play(steps({ condition: "deaf", rounds: 3600 }));
  expect(state.figures.b.conditions).toEqual([{ name: "deaf", until: 3600 }]);
  expect(() => play(steps({ damage: "(40 * 40)d6" }), ["auto"])).toThrow("limit of 1,000 dice");
  expect(() => play(steps({ repeat: 101, damage: 1 }))).toThrow("limit of 100");
});

it("keeps in a save how the throw went", () => {
  const rules = (damage) =>
    toy({ ...thrown({ roll: "d20", needs: 10, fuse: 2 }), ...steps({ damage }) });
  const { after } = playOn(sceneOf(), rules(3), { dice: [14], wait: false });
  expect(resolve(after, rules("3 + (5 if hit)")).figures.b.damage).toBe(8);
  expect(resolve(after, rules("margin")).figures.b.damage).toBe(4);
  const { events } = resolve(after, rules("thrower.hp"));
  expect(events.find(({ type }) => type === "warning").text).toContain("thrower.hp");
});

it("tells a worked-out number with the stat's own value", () => {
  const parts = thrown({ roll: "d6", needs: "max(2, 7 - bs)" }, { stats: { hp: 9, bs: 4 } });
  expect(play(parts, [3]).said).toContain("Needs 3 or more (3 for bs 4)");
});

it("lets a file read unseen and rise, unless it has its own", () => {
  const scene = { ground: [{ from: [2.5, -9], to: [20, 9], elevation: "4 m" }] };
  const result = play(steps({ damage: "rise + (10 if unseen)" }), [], scene);
  expect([result.b.damage, result.said.includes("table's to set")]).toEqual([14, false]);
  expect(
    play({ stats: { hp: 9, rise: 2 }, ...steps({ damage: "rise" }) }, [], scene).b.damage,
  ).toBe(2);
});

describe("with a stage replaced", () => {
  const assumed = toy({
    grenades: { frag: { radius: "5 m", assumed: true } },
    ...steps({ damage: 2 }),
  });
  it.each([
    { blast: { linger: () => undefined } },
    { blast: { shared: { expose: () => undefined, roll: () => undefined } } },
    { throw: () => ({}) },
  ])("it still plays, and says what is assumed", (stages) => {
    const { figures, assumptions } = resolve(sceneOf(), withStages(assumed, stages));
    expect([figures.b.damage, assumptions.map(({ id }) => id)]).toEqual([2, ["grenades"]]);
  });
});

describe("a likely slip", () => {
  const warningsOf = (rules) => {
    const warnings = [];
    const text = `id: p\ntitle: P\ngrenades: { frag: { radius: 5 m } }\n${rules}`;
    loadRuleset(text, { file: "p.yaml", onWarning: (message) => warnings.push(message) });
    return warnings;
  };
  it.each([
    ["blast: { roll: d10, table: { 1-9: half, 0: dead } }", 4, "is never rolled"],
    ["blast:\n  roll: d100\n  table:\n    1-10: half\n    21-100: dead", 8, "11-20 does nothing"],
    [
      "blast: { condition: burnign }\nconditions: { burning: { damage: d6 } }",
      4,
      'Did you mean "burning"',
    ],
    ["blast: half\nconditions: { burning: { damage: d6 } }", 5, "no step gives it"],
    ["blast:\n  - damage: 2d10\n  - { if: natural >= 10, then: dead }", 6, "the throw has no roll"],
    [
      "counters: { stun: Stun }\nblast: { set: { stun: 12 } }\noutcome: { down: stun >= 10 }",
      6,
      "only after damage",
    ],
    ["terms: { hurt: d6 }\nblast: { if: hurt >= 4, damage: hurt }", 5, "rolls hurt again"],
    ["stats: { luck: 3 }\nblast: half", 4, "never used"],
    ["blast:\n  - stop\n  - half", 6, "never reached"],
    ["blast: { check: d20, needs: 9, critical: dead }", 4, "no criticalIf"],
    ["blast: { check: d6, needs: 4, naturals: { 20: success } }", 4, "is never rolled"],
    ["blast: half\nmiss: { lands: thrower }", 5, "the throw has no roll"],
    ["blast: { damage: age }", 4, "only a cloud"],
  ])("is warned of, with its line: %s", (rules, line, cause) => {
    expect(warningsOf(rules)).toEqual([expect.stringContaining(cause)]);
    expect(warningsOf(rules)[0]).toMatch(new RegExp(`^p.yaml, line ${line}: `));
  });
});

it("gives all of a file's mistakes at once", () => {
  const linesOf = (text) => {
    try {
      loadRuleset(`id: p\ntitle: P\ngrenades: { frag: { radius: 5 m } }\n${text}`);
    } catch (error) {
      return [error, ...error.others].map(({ line }) => line).sort();
    }
  };
  expect(linesOf("blast:\n  - damage: hpp\n  - hlaf\n  - { save: d20 + dx, needs: 9 }")).toEqual([
    5, 6, 7,
  ]);
  expect(linesOf("thorw: {}\nblast: half\noutcom: {}")).toEqual([4, 6]);
});
