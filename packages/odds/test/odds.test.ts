import { defineRuleset, distance, refuse, z } from "@lobber/core";
import { describe, expect, it } from "vitest";
import { aim, compare, OddsCache, odds } from "../src/index.js";

/** A d6 of 3 or more hits; a miss goes one cell long. Within 1 cell, a d6 of 5 or more puts a figure down. */
const coin = defineRuleset({
  meta: {
    id: "coin",
    title: "Coin",
    version: "1.0.0",
    apiVersion: 1,
    source: "These tests",
    assumptions: [{ id: "down", text: "5 is down." }],
  },
  schemas: { options: z.object({ reach: z.int().default(4).describe("The longest throw") }) },
  grenades: () => ({ frag: {} }),
  throw({ from, aim: at, options, thrower, dice }) {
    if (thrower.state.damage > 0) return refuse("hurt", "too hurt to throw");
    return distance(from, at) > options.reach
      ? refuse("out-of-range", "too far")
      : { carry: dice.roll("Throw", "1d6") >= 3 };
  },
  deviation: ({ carry, aim: [x, y] }) => ({ at: [carry ? x : x + 1, y] }),
  blast: {
    expose: (figure, { at }) => (distance(at, figure.at) <= 1 ? "near" : undefined),
    affect: (_, __, { dice, assume }) =>
      dice.roll("Blast", "1d6") >= assume("down", 5)
        ? { damage: 2, outcome: "down" }
        : { damage: 1 },
  },
});
const figures = [
  { id: "A", team: "blue" },
  { id: "X", team: "red" },
  { id: "Y", team: "red" },
];
const scene = { map: "A.X*Y", figures, throw: { by: "A" } };
const close = (numbers) => numbers.map((number) => expect.closeTo(number, 10));
const affecting = (affect) => ({ ...coin, blast: { ...coin.blast, affect } });
const damageOf = async (affect, options = undefined) => {
  const result = await odds(
    { map: "A", throw: { placed: true, at: "A" } },
    affecting((_, __, chance) => ({ damage: affect(chance) })),
    options,
  );
  return { ...result.figures.A.damage, method: result.method, because: result.sampledBecause };
};

describe("exact odds", () => {
  it("match the hand-worked ones", async () => {
    const result = await odds(scene, coin);
    expect(result).toMatchObject({ method: "exact", assumptions: [{ id: "down" }], skipped: [] });
    expect(result.detonations).toEqual([
      { at: [3, 0], p: expect.closeTo(2 / 3, 10) },
      { at: [4, 0], p: expect.closeTo(1 / 3, 10) },
    ]);
    expect(Object.values(result.figures.X.outcome)).toEqual(close([1 / 3, 0, 4 / 9, 2 / 9, 0]));
    expect(result.figures.X.damage.mean).toBeCloseTo(8 / 9, 10);
    // A hit reaches both: 4/9, 4/9, 1/9. A miss reaches Y alone: 2/3, 1/3.
    expect(result.teams.red.out).toEqual(close([14 / 27, 11 / 27, 2 / 27]));
    expect(result.teams.blue.out).toEqual([1, 0]);
  });

  it.each([
    ["3d6", [1, 2, 3, 4, 5, 6], 3, (faces) => faces[0] + faces[1] + faces[2]],
    ["4d4kh2", [1, 2, 3, 4], 4, (faces) => faces[2] + faces[3]],
    ["3d6kl1+2", [1, 2, 3, 4, 5, 6], 3, (faces) => faces[0] + 2],
    ["4d6>=5", [1, 2, 3, 4, 5, 6], 4, (faces) => faces.filter((face) => face >= 5).length],
    ["2d[0,0,5]x2", [0, 0, 5], 2, (faces) => 2 * (faces[0] + faces[1])],
  ])("of %s match a listing of its faces", async (notation, faces, count, total) => {
    let ways = [[]];
    for (let die = 0; die < count; die++)
      ways = ways.flatMap((way) => faces.map((face) => [...way, face]));
    const expected = {};
    for (const way of ways)
      expected[total(way.toSorted())] = (expected[total(way.toSorted())] ?? 0) + 1 / ways.length;
    const { p } = await damageOf(({ dice }) => dice.roll("Test", notation));
    expect(Object.keys(p)).toEqual(Object.keys(expected));
    expect(Object.values(p)).toEqual(close(Object.values(expected)));
  });

  it("merge the 6³⁰ paths of a fold", async () => {
    const highest = (best, sides, { dice }) => Math.max(best, dice.roll("Die", `1d${sides}`));
    const { p, method } = await damageOf(({ dice }) => dice.fold(highest, 30, 0, 6));
    expect([method, p[6]]).toEqual(["exact", expect.closeTo(1 - (5 / 6) ** 30, 10)]);
  });

  it("tell blocks apart by their arguments, and closures by themselves", async () => {
    const die = (sides, { dice }) => dice.roll("Die", `1d${sides}`);
    const { mean } = await damageOf(({ dice }) => {
      const sides = dice.block(die, 2) * 4;
      return dice.block(die, sides) + dice.block((_, chance) => die(sides, chance), null);
    });
    expect(mean).toBeCloseTo(2.5 + 4.5, 10);
  });

  it("follow a later effect", async () => {
    const burning = affecting((_, exposure, { dice }) => ({
      damage: dice.roll("Fire", "1d2"),
      later: exposure === "near" ? [{ rounds: 1, exposure: "again" }] : undefined,
    }));
    const result = await odds(scene, burning);
    expect([result.method, result.figures.Y.damage.p]).toEqual([
      "exact",
      { 2: 0.25, 3: 0.5, 4: 0.25 },
    ]);
  });

  it("follow a chain of links", async () => {
    const aftermath = {
      links: () => [
        { from: "X", to: "A" },
        { from: "A", to: "Y" },
      ],
      affect: (_, source) => (source.state.outcome === "down" ? { outcome: "down" } : undefined),
    };
    const result = await odds(scene, { ...coin, blast: { ...coin.blast, aftermath } });
    // X takes Y down with it, by way of A. Otherwise Y falls one time in three.
    expect(result.teams.red.out).toEqual(close([(7 / 9) * (2 / 3), (7 / 9) * (1 / 3), 2 / 9]));
    expect(result.figures.A.out).toBeCloseTo(2 / 9, 10);
  });

  it("are the same from a warm cache, assumptions and all", async () => {
    const cache = new OddsCache();
    await odds({ ...scene, throw: { by: "A", at: "X" } }, coin, { cache });
    expect(await odds(scene, coin, { cache })).toEqual(await odds(scene, coin));
  });
});

describe("sampling", () => {
  it("takes over from a loop whose paths are too many to follow", async () => {
    // It rolls until a 6, and counts every roll. The mean is 6 rolls of 3.5, here over 5.
    const untilSix = (chance) => {
      const roll = chance.dice.roll("Die", "1d6");
      return roll / 5 + (roll === 6 ? 0 : untilSix(chance));
    };
    const { mean, method, because } = await damageOf(untilSix, { seed: "1" });
    expect([method, because]).toEqual(["sampled", "budget"]);
    expect(Math.abs(mean - 4.2)).toBeLessThan(0.1);
  });

  it("repeats by its seed", async () => {
    const first = await odds(scene, coin, { trials: 500 });
    expect(await odds(scene, coin, { trials: 500, seed: first.seed })).toEqual(first);
  });

  it("gives intervals that hold the truth about 95 times in 100", async () => {
    let held = 0;
    for (let seed = 0; seed < 400; seed++) {
      const [low, high] = (await odds(scene, coin, { trials: 300, seed: `${seed}` })).figures.X
        .intervals.out;
      if (low <= 2 / 9 && 2 / 9 <= high) held++;
    }
    expect(Math.abs(held - 380)).toBeLessThan(16);
  });

  it("skips a refusal that only some dice lead to, and reports its chance", async () => {
    const actions = [{ throw: { by: "A" } }, { throw: { by: "X", at: "A" } }];
    const { skipped, sampledBecause } = await odds({ map: scene.map, actions }, coin, {
      seed: "1",
    });
    expect([sampledBecause, skipped]).toEqual([
      "sequence",
      [
        { action: 2, code: "hurt", message: "too hurt to throw", p: expect.closeTo(4 / 9, 1) },
        { action: 2, code: "out-of-the-fight", message: "X is down", p: expect.closeTo(2 / 9, 1) },
      ],
    ]);
  });

  it("refuses what is always refused", async () => {
    const actions = [{ throw: { by: "A" } }, { throw: { by: "A", at: [9, 0] } }];
    await expect(odds({ map: scene.map, actions }, coin)).rejects.toMatchObject({
      kind: "refusal",
      code: "out-of-range",
    });
  });

  it("gives the limit on trials", () =>
    expect(odds(scene, coin, { trials: 1e8 + 1 })).rejects.toThrow("100,000,000"));

  it("reports progress, and stops when cancelled", async () => {
    const stop = new AbortController();
    const work = odds(scene, coin, {
      trials: 1e8,
      signal: stop.signal,
      onProgress: ({ done }) => stop.abort(done),
    });
    await expect(work).rejects.toSatisfy((done) => done > 0 && done < 1);
  });
});

describe("compare", () => {
  it("gives all three parts, a row for a refusal, and one for a fault", async () => {
    const broken = { ...affecting(() => null.field), meta: { ...coin.meta, id: "broken" } };
    const { results } = await compare(scene, [
      broken,
      coin,
      { label: "short", ruleset: coin, options: { reach: 2 } },
    ]);
    const [failed, plain, short] = results;
    expect(failed.failed.message).toMatch(/"broken" failed in its affect stage/);
    expect(plain.rolls).toBeCloseTo(1 + 5 / 3, 0);
    expect(plain.accuracy.map(({ range }) => range)).toEqual([1, 2, 3, 4]);
    expect(plain.accuracy[0]).toMatchObject({
      onTarget: expect.closeTo(2 / 3, 10),
      meanMiss: expect.closeTo(1 / 3, 10),
      assumed: false,
    });
    expect(plain.blast.slice(1, 3)).toMatchObject([
      { out: expect.closeTo(1 / 3, 10), assumed: true },
      { distance: 2, out: 0, assumed: false },
    ]);
    expect([short.label, short.refused, short.accuracy.length]).toEqual([
      "short",
      { code: "out-of-range", message: "too far", longest: 2 },
      2,
    ]);
  });
});

describe("aim", () => {
  const scoreAt = ({ spots }, x, y) => spots.find(({ at }) => at[0] === x && at[1] === y)?.score;

  it("scores each legal cell, and names the best", async () => {
    const result = await aim({ ...scene, map: "A.X.Y" }, coin);
    // A figure in reach suffers 2/3 of harm. A hit on [3, 0] reaches both; a miss, one.
    expect(result.best).toMatchObject({
      at: [3, 0],
      score: expect.closeTo((2 / 3) * (5 / 3), 10),
      friendlyRisk: 0,
    });
    expect(scoreAt(result, 1, 0)).toBeCloseTo(2 / 3 - 2 * (4 / 9), 10);
    // The 49 cells within 4 of the thrower, less the three that lie outside the box.
    expect([result.spots.length, scoreAt(result, -3, 0), scoreAt(result, -4, 0)]).toEqual([
      46,
      0,
      undefined,
    ]);
  });
  it("weighs friends as asked", async () =>
    expect(scoreAt(await aim(scene, coin, { friendlyWeight: 0 }), 1, 0)).toBeCloseTo(2 / 3, 10));
  it("gives the reason when no cell is legal", async () => {
    await expect(
      aim({ ...scene, figures: [{ id: "A", state: { damage: 1 } }] }, coin),
    ).rejects.toMatchObject({ code: "hurt" });
  });
});

describe("a game under way", () => {
  const down = (id) =>
    figures.map((figure) =>
      figure.id === id ? { ...figure, state: { outcome: "down" } } : figure,
    );

  it("says that a thrower who is out throws nothing", async () => {
    const idle = { ...scene, figures: down("A") };
    const skipped = [{ action: 1, code: "out-of-the-fight", message: "A is down", p: 1 }];
    expect(await odds(idle, coin)).toMatchObject({ method: "exact", detonations: [], skipped });
    await expect(aim(idle, coin)).rejects.toMatchObject({
      kind: "refusal",
      code: "out-of-the-fight",
    });
  });

  it("counts only the enemies that this throw puts out", async () => {
    const { results } = await compare({ ...scene, figures: down("X") }, [coin]);
    expect(results[0].enemies).toEqual({ standing: 1, putOut: expect.closeTo(1 / 3, 10) });
  });

  it("knows whose side a live grenade is on", async () => {
    const live = [{ at: [1, 0], from: [4, 0], aim: [1, 0], by: { id: "Y", team: "red" }, due: 1 }];
    const { thrower, results } = await compare(
      { map: scene.map, figures, state: { live } },
      [coin],
      { seed: "1" },
    );
    expect([thrower.team, results[0].enemies.standing, results[0].friendlyRisk]).toEqual([
      "red",
      1,
      expect.closeTo(1 / 3, 1),
    ]);
  });
});
