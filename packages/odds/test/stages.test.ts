import { distance, play, within } from "@lobber/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { aim, OddsCache, odds } from "../src/index.js";
import { everyStage, everyStageScene } from "./every-stage.js";
import { chancesOf, playedEveryWay } from "./every-way.js";

describe("with every stage in use", () => {
  it("exact odds equal playing every way, with one cache for all the scenes", async () => {
    const cache = new OddsCache();
    const property = fc.asyncProperty(everyStageScene, async (scene) => {
      const result = await odds(scene, everyStage, { cache, seed: "1" });
      if (result.method === "exact") {
        expect(chancesOf(result)).toEqual(playedEveryWay(scene, everyStage));
        return;
      }
      // Only one figure's later effects, keeping the rounds going for another's bleeding, may prevent it.
      const { bleeds, burns, flees } = scene.rules.all;
      expect((bleeds || scene.figures[1].state) && (burns || flees)).toBeTruthy();
    });
    await fc.assert(property, { numRuns: process.env.LOBBER_THOROUGH ? 200 : 25 });
  });

  it("a grenade that lies live in a saved game has exact odds", async () => {
    const [scene] = fc.sample(everyStageScene, 1);
    const rules = { all: { fuse: 3, returns: true, pushes: true, breaks: true, cloud: "rolled" } };
    const { after } = play({ ...scene, rules }, everyStage, { dice: [2], wait: false });
    const result = await odds(after, everyStage);
    expect(result.method).toBe("exact");
    expect(chancesOf(result)).toEqual(playedEveryWay(after, everyStage));
  });

  it("saving at any second and going on equals the uncut game", () => {
    const property = fc.property(everyStageScene, fc.nat(7), fc.nat(), (scene, wait, seed) => {
      const uncut = play(scene, everyStage, { seed: `${seed}` });
      const { throw: order, ...ground } = scene;
      const seconds = Math.min(wait, uncut.result.state.round - 1);
      const start = { ...ground, actions: [{ throw: order }, { wait: seconds }] };
      const cut = play(start, everyStage, { seed: `${seed}`, wait: false });
      const dice = uncut.result.rolls.slice(cut.result.rolls.length).map(({ total }) => total);
      const saved = JSON.parse(JSON.stringify({ ...cut.after, actions: [] }));
      expect(play(saved, everyStage, { dice }).after).toEqual(uncut.after);
    });
    fc.assert(property, { numRuns: 150 });
  });
});

const meta = { id: "t", title: "T", version: "1", apiVersion: 1, source: "These tests" };
const gameOf = (blast, more = {}) => ({
  meta,
  grenades: () => ({ frag: {} }),
  throw: () => ({}),
  blast: { expose: () => ({}), affect: () => ({ damage: 1 }), ...blast },
  ...more,
});
const alone = { map: "A", throw: { placed: true, at: "A" } };
const oddsOfA = async (ruleset, options = undefined) => {
  const result = await odds(alone, ruleset, { seed: "1", ...options });
  return { ...result, mean: result.figures.A.damage.mean };
};

describe("dice in unusual places", () => {
  it("a cloud may roll for its length", async () => {
    const { method, mean } = await oddsOfA(
      gameOf({
        linger: ({ dice }) => ({ label: "fire", radius: 3, rounds: dice.roll("Rounds", "1d6") }),
        expose: (_, { lingering }) => (lingering ? {} : undefined),
      }),
    );
    expect([method, mean]).toEqual(["exact", 3.5]);
  });

  it("a stage that is not meant to roll, and does, is sampled", async () => {
    const { method, mean } = await oddsOfA(
      gameOf({
        expose: (_, { dice }) => dice.roll("Damage", "1d6"),
        affect: (_, damage) => ({ damage }),
      }),
    );
    expect(method).toBe("sampled");
    expect(mean).toBeCloseTo(3.5, 1);
  });
});

describe("what has no end stays exact, with a bound", () => {
  const ace = (dice) => {
    const roll = dice.roll("Die", "1d6");
    return roll < 6 ? roll : 6 + ace(dice);
  };
  const burnAndSave = ({ damage }, _, { dice }) => ({
    damage: damage + dice.roll("Fire", "1d6"),
    isOut: dice.roll("Save", "1d4") === 4,
  });
  const isPutOut = (state) => state.isOut;

  it.each([
    ["a die that a rule rolls again", (_, __, { dice }) => ({ damage: ace(dice) }), 4.2],
    ["exploding notation", (_, __, { dice }) => ({ damage: dice.roll("Dice", "2d6!") }), 8.4],
    // Four rounds on average, at 3.5 each.
    [
      "a roll until passed",
      (_, __, { dice }) => ({
        damage: dice.until(burnAndSave, isPutOut, { damage: 0, isOut: false }, null).damage,
      }),
      14,
    ],
    [
      "a later effect that comes again until a save",
      (_, exposure, { dice }) => ({
        damage: 1,
        later: dice.roll("Save", "1d4") === 4 ? [] : [{ rounds: 1, exposure }],
      }),
      4,
    ],
  ])("%s", async (_, affect, expected) => {
    const cache = new OddsCache();
    const ruleset = gameOf({ affect });
    const cold = await oddsOfA(ruleset, { cache });
    expect(cold.method).toBe("exact");
    expect(cold.mean).toBeCloseTo(expected, 8);
    expect(cold.neglected).toBeGreaterThan(0);
    expect(cold.neglected).toBeLessThan(1e-9);
    expect(await oddsOfA(ruleset, { cache })).toEqual(cold);
  });

  it("ordinary dice neglect nothing", async () => {
    expect(await oddsOfA(gameOf({}))).not.toHaveProperty("neglected");
  });
});

it("the method does not depend on what the cache holds", async () => {
  // Working out 110d100 takes most of one piece's budget, so one such roll is within it and two are not.
  const rolling = (...notations) =>
    gameOf({
      affect: (_, __, { dice }) => ({
        damage: notations.filter((one) => dice.roll("Dice", one, (total) => total > 6000)).length,
      }),
    });
  const cache = new OddsCache();
  const methodOf = async (ruleset, options) => (await oddsOfA(ruleset, options)).method;
  expect(await methodOf(rolling("110d100"), { cache })).toBe("exact");
  expect(await methodOf(rolling("111d100"), { cache })).toBe("exact");
  const both = rolling("110d100", "111d100");
  expect([await methodOf(both, { cache }), await methodOf(both)]).toEqual(["sampled", "sampled"]);
});

it("odds repeat a throw's warning, and count what the game calls a hit", async () => {
  const ruleset = gameOf(
    {},
    {
      throw: () => ({ warning: "It cannot hit." }),
      deviation: ({ aim: [x, y], dice }) => ({
        at: [x + 0.5, y + 0.5],
        onTarget: dice.roll("Hit", "1d4") > 1,
      }),
    },
  );
  const scene = { map: "A..*", throw: { by: "A" } };
  expect(await odds(scene, ruleset)).toMatchObject({
    warnings: ["It cannot hit."],
    onTarget: 0.75,
  });
  expect((await aim(scene, ruleset)).warnings).toEqual(["It cannot hit."]);
});

describe("aim", () => {
  const ring = (radius, more = undefined) =>
    gameOf(
      {
        reach: () => [{ label: "blast", radius }],
        expose: (figure, { at }) => (within(distance(at, figure.at), radius) ? {} : undefined),
      },
      more,
    );
  const pair = { map: "AB", throw: { by: "A" } };

  it("looks as far beyond the figures as the blast reaches", async () => {
    // A blast of 6 spares A only from more than 6 cells off, and reaches B from 6 at most.
    const { best, gains, spots } = await aim(pair, ring(6));
    expect([best.score, gains]).toEqual([0.5, true]);
    expect(spots).toContainEqual({ at: [7, 0], score: 0.5, enemyHarm: 0.5, friendlyHarm: 0 });
  });

  it("says when no spot gains anything", async () => {
    expect((await aim(pair, gameOf({}))).gains).toBe(false);
  });

  it("scores corners for a game that aims at them", async () => {
    const toCorner = ({ aim: at }) => ({ at: at.map((n) => Math.floor(n) + 0.5) });
    const { best, spots } = await aim(pair, ring(1, { aim: toCorner }));
    expect(best.at).toEqual([1.5, -0.5]);
    expect(spots.flatMap(({ at }) => at).filter(Number.isInteger)).toEqual([]);
    expect(new Set(spots.map(({ at }) => `${at}`)).size).toBe(spots.length);
  });

  it.each(["hex-pointy", "hex-flat"])(
    "on %s names each spot in two ways that give its odds",
    async (grid) => {
      const scene = {
        grid,
        figures: [
          { id: "A", at: [0, 0] },
          { id: "B", at: { hex: [-1, 3] } },
        ],
      };
      const { spots } = await aim({ ...scene, throw: { by: "A" } }, ring(2));
      const reaching = spots.filter(({ enemyHarm }) => enemyHarm > 0);
      // The hex itself, its ring of 6, and the ring of 12 beyond.
      expect(reaching).toHaveLength(19);
      for (const spot of reaching)
        for (const at of [spot.at, { hex: spot.hex }]) {
          const { figures, detonations } = await odds(
            { ...scene, throw: { by: "A", at } },
            ring(2),
          );
          expect([figures.B.damage.mean, detonations[0].at]).toEqual([1, spot.at]);
        }
    },
  );
});
