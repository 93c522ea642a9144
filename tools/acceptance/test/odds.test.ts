import { parseDice, RollNeeded } from "@lobber/core";
import { playGame, prepare } from "@lobber/core/runner";
import { OddsCache, odds } from "@lobber/odds";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chancesOf, count, expectAlike, expectRealThrows, noiseIn } from "./chances.js";
import { FIVE, sceneFor, unlessRefused } from "./random-scenes.js";

const { gurps, frag, aliens, unit9 } = Object.fromEntries(FIVE);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const SCENES = process.env.LOBBER_THOROUGH ? 10 : 2;

/** Odds the slow way: play the scene with every list of typed dice, merging nothing. */
function naiveChances(game, dice = [], weight = 1, chances = new Map()) {
  try {
    count(chances, playGame(game, { dice }).result, weight);
  } catch (error) {
    if (!(error instanceof RollNeeded)) throw error;
    const { count: many, faces } = parseDice(error.request.dice);
    let totals = [0];
    for (let die = 0; die < many; die++)
      totals = totals.flatMap((total) => faces.map((face) => total + face));
    for (const total of new Set(totals)) {
      naiveChances(
        game,
        [...dice, total],
        (weight * totals.filter((other) => other === total).length) / totals.length,
        chances,
      );
    }
  }
  return chances;
}

const under = (id, stats) => ({ rules: { [id]: stats } });
const alien = (id) => ({ id, team: "hive", ...under("aliens", { kind: "alien" }) });
const SMALL = [
  [
    "gurps",
    "a scatter, a dive and a wall",
    {
      cell: "1 yd",
      map: "A.......*B#",
      figures: [
        { id: "A", skill: "untrained" },
        { id: "B", ...under("gurps", { hp: 30 }) },
      ],
      throw: { by: "A", ...under("gurps", { grenade: { damage: "1d" } }) },
    },
  ],
  [
    "gurps",
    "fragments and knockdown",
    {
      cell: "1 yd",
      map: "*....B",
      figures: [{ id: "B", reacts: false, ...under("gurps", { sm: -8, dr: { torso: 2 } }) }],
      throw: { placed: true, ...under("gurps", { grenade: { damage: "1d [1d]" } }) },
    },
  ],
  [
    "gurps",
    "a fire",
    {
      cell: "1 yd",
      map: "*B",
      figures: [{ id: "B", ...under("gurps", { hp: 7 }) }],
      throw: {
        placed: true,
        ...under("gurps", { grenade: { fire: { radius: 1, seconds: 2, damage: "1d4" } } }),
      },
    },
  ],
  [
    "frag",
    "a bounce among walls",
    { map: "...#.\nA..*B\n..C#.", throw: { by: "A" }, rules: { frag: { bounces: 1 } } },
  ],
  [
    "frag",
    "two bounces",
    { map: "......C\nA.....*#", throw: { by: "A" }, rules: { frag: { template: "d6" } } },
  ],
  [
    "grit",
    "the clock",
    {
      map: "A.......*#\n........B.",
      throw: { by: "A" },
      figures: [{ id: "B", reacts: false }],
      rules: { grit: { catalogue: { frag: { damage: "1d2x6", radius: "7 ft" } } } },
    },
  ],
  [
    "aliens",
    "acid on two Marines",
    {
      map: "*xA\n.B.",
      figures: [alien("x"), { id: "A", team: "hive" }, { id: "B", team: "hive" }],
      throw: { placed: true },
    },
  ],
  [
    "aliens",
    "two Aliens on one Marine",
    { map: "*x.\nyA.", figures: [alien("x"), alien("y")], throw: { placed: true } },
  ],
  [
    "unit9",
    "a return",
    {
      map: "A....B",
      figures: [{ id: "B", ...under("unit9", { reaction: "fast-attack" }) }],
      throw: { by: "A", at: "B" },
      rules: { unit9: { test: { die: 3, target: 7 } } },
    },
  ],
  ["unit9", "gas", { map: "A....B.C", throw: { by: "A", at: "B", grenade: "gas" } }],
];

it.each(SMALL)("the enumerator equals a naive one under %s: %s", async (id, _, scene) => {
  const ruleset = Object.fromEntries(FIVE)[id];
  const exact = await odds(scene, ruleset);
  expect(exact.method).toBe("exact");
  expectAlike(chancesOf(exact), naiveChances(prepare(scene, ruleset)));
});

describe.each(FIVE)("on random %s scenes", (id, ruleset) => {
  const cache = new OddsCache();
  const forAll = (numRuns, check) =>
    fc.assert(
      fc.asyncProperty(sceneFor(id, 3), async (scene) =>
        check(await unlessRefused(() => odds(scene, ruleset, { cache })), scene),
      ),
      { numRuns, endOnFailure: true },
    );

  it("odds are exact, sum to 1, and agree with real throws", () =>
    forAll(SCENES, async (exact, scene) => {
      expect(exact.method).toBe("exact");
      const lists = [
        exact.detonations.map(({ p }) => p),
        ...Object.values(exact.figures).flatMap(({ outcome, damage }) => [
          Object.values(outcome),
          Object.values(damage.p),
        ]),
        ...Object.values(exact.teams).map(({ out }) => out),
      ];
      for (const list of lists) expect(Math.abs(sum(list) - 1)).toBeLessThan(1e-9);
      expectRealThrows(exact, scene, ruleset);
    }));

  it.each([
    ["turning", ([x, y]) => [-y, x]],
    ["mirroring", ([x, y]) => [x, -y]],
  ])("%s the scene does the same to its odds", (_, place) =>
    forAll(SCENES, async (exact, scene) => {
      const moved = {
        ...scene,
        figures: scene.figures.map((figure) => ({ ...figure, at: place(figure.at) })),
        walls: scene.walls.map((wall) => ({ ...wall, from: place(wall.from), to: place(wall.to) })),
        clutter: scene.clutter.map(place),
        throw: { ...scene.throw, at: place(scene.throw.at) },
      };
      expectAlike(chancesOf(await odds(moved, ruleset, { cache })), chancesOf(exact, place));
    }),
  );
});

it("gives the GURPS blast that icepool computes", async () => {
  const scene = {
    cell: "1 yd",
    map: "*..A",
    figures: [{ id: "A", reacts: false }],
    throw: { placed: true },
    rules: { gurps: { hitLocations: false } },
  };
  const { mean, p } = (await odds(scene, gurps)).figures.A.damage;
  expect(mean).toBeCloseTo(51695 / 2592, 9);
  expect(
    sum(Object.entries(p).flatMap(([injury, chance]) => (injury >= 10 ? chance : []))),
  ).toBeCloseTo(0.82439, 6);
});

const hive = "abcde\nfAgBh\nij*kC\nlDmno\npqrEs\n.tF..";
const quick = (id, team) => ({
  id,
  team,
  skill: "expert",
  ...under("unit9", { reaction: "fast-attack" }),
});

it.each([
  [
    "three bounces among walls and figures",
    frag,
    {
      map: "#########\n#...B..C#\n#A...*#.#\n#..D....#\n#########",
      throw: { by: "A" },
      rules: { frag: { bounces: 3 } },
    },
  ],
  [
    "acid among 20 Aliens and 6 Marines",
    aliens,
    {
      map: hive,
      figures: [
        ...[..."abcdefghijklmnopqrst"].map(alien),
        ...[..."ABCDEF"].map((id) => ({ id, team: "squad" })),
      ],
      throw: { placed: true },
    },
  ],
  [
    "chains of returns",
    unit9,
    {
      map: "AB...XY\nC....Z.",
      figures: [..."ABCXYZ"].map((id) => quick(id, id < "X" ? "blue" : "red")),
      throw: { by: "A", at: "X" },
    },
  ],
  [
    "a Molotov in the face",
    gurps,
    {
      cell: "1 yd",
      map: "A....BC",
      throw: {
        by: "A",
        at: "B",
        grenade: "molotov",
        ...under("gurps", { direct: true, location: "face" }),
      },
    },
  ],
  [
    "a throw back at a thrower who runs",
    gurps,
    {
      cell: "1 yd",
      map: "A.....BC",
      figures: [
        { id: "A", ...under("gurps", { reaction: "flee" }) },
        { id: "B", ...under("gurps", { reaction: "throw-back" }) },
      ],
      throw: { by: "A", at: "B" },
    },
  ],
  [
    "a dive into or out of a cloud",
    gurps,
    {
      cell: "1 yd",
      map: "A.......B.C",
      throw: {
        by: "A",
        at: "B",
        ...under("gurps", { grenade: { damage: "2d", cloud: { radius: 2, seconds: 9 } } }),
      },
    },
  ],
])("%s is exact, and agrees with real throws and with sampling", async (_, ruleset, scene) => {
  const exact = await odds(scene, ruleset);
  const trials = process.env.LOBBER_THOROUGH ? 12_000 : 3000;
  expect(exact.method).toBe("exact");
  expectRealThrows(exact, scene, ruleset);
  expectAlike(
    chancesOf(await odds(scene, ruleset, { trials, seed: "hard" })),
    chancesOf(exact),
    noiseIn(trials),
  );
});

it.each(FIVE)(
  "%s stays exact among 5,000 walls, and those out of reach change nothing",
  async (_, ruleset) => {
    const scene = { map: "A.....B", throw: { by: "A", at: "B" } };
    const walls = Array.from({ length: 5000 }, (_, i) => ({
      from: [(i % 100) - 50, 20 + i / 100],
      to: [(i % 100) - 49.5, 21 + i / 100],
    }));
    const walled = await odds({ ...scene, walls }, ruleset);
    expect(walled.method).toBe("exact");
    expect(walled).toEqual(await odds(scene, ruleset));
  },
);
