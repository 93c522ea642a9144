import { refuse } from "@lobber/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { comparisonView, toldApart } from "../../render/src/views/index.js";
import { compare } from "../src/index.js";
import { duel, plain, variant } from "./plain.js";

const first = async (...question) => (await compare(...question)).results[0];
const awardsFor = async (variants, scene = duel) =>
  Object.fromEntries(
    comparisonView(await compare(scene, variants)).awards.map(
      ({ name, winners, because, unless }) => [
        name,
        [winners.map((winner) => winner.name).join(), because, ...(unless ? [unless] : [])],
      ],
    ),
  );

describe("a fair comparison", () => {
  it("lets each ruleset aim for itself", async () => {
    const scene = { ...duel, figures: duel.figures.slice(0, 2), throw: { by: "A" } };
    const variants = [plain, variant("wild", { needs: 6 })];
    const { results } = await compare(scene, variants, { bestAim: true });
    // One that mostly misses does best to aim 3 cells short.
    expect(results.map(({ at, enemies }) => [at, enemies.putOut])).toEqual([
      [[4, 0], expect.closeTo(1 / 3, 10)],
      [[1, 0], expect.closeTo(5 / 12, 10)],
    ]);
  });

  it("gives the range of the verdict over a decisive stat", async () => {
    const [{ verdict }] = comparisonView(await compare(duel, [plain])).contenders;
    expect(verdict).toMatchObject({
      low: expect.closeTo(1 / 9, 10),
      high: expect.closeTo(2 / 3, 10),
    });
    expect(verdict.restsOn).toEqual(["0.11 if their grit is 5", "0.67 if their grit is 0"]);
  });

  it("gives the target's stats to the figure in the blast", async () => {
    const target = { rules: { plain: { grit: 5 } } };
    const comparison = await compare(duel, [plain], { target });
    expect(comparison.results[0].blast[0].out).toBeCloseTo(1 / 6, 10);
    expect(comparisonView(comparison).blastCaption).toContain("a figure with grit 5");
  });

  it("counts as on target a landing that the game calls a hit", async () => {
    const deviation = ({ carry, aim: [x, y] }) => ({ at: [x + 0.5, y + 0.5], onTarget: carry });
    const { accuracy } = await first(duel, [{ ...plain, deviation }]);
    expect(accuracy[0].onTarget).toBeCloseTo(2 / 3, 10);
  });

  it("measures a miss from the corner that a game aims at", async () => {
    const aim = ({ aim: [x, y] }) => ({ at: [Math.round(x) + 0.5, Math.round(y) + 0.5] });
    const { accuracy } = await first(duel, [{ ...plain, aim }]);
    expect(accuracy[0]).toMatchObject({
      onTarget: expect.closeTo(2 / 3, 10),
      meanMiss: expect.closeTo(1, 10),
    });
  });

  it("has both tables for a game that throws only at figures", async () => {
    const aim = ({ target, thrower }) =>
      target && thrower ? { at: target.at } : refuse("no-target", "name a figure");
    const { accuracy, blast, at } = await first(duel, [{ ...plain, aim }], { bestAim: true });
    expect(at).toEqual([4, 0]);
    expect(accuracy.map(({ range }) => range)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(blast.slice(0, 4).map(({ out }) => out)).toEqual(
      [1 / 3, 0, 0, 1 / 6].map((p) => expect.closeTo(p, 10)),
    );
    expect(blast[0].thrown).toBe(true);
  });
});

describe("awards", () => {
  it("go to a clear winner, and say when a stat could turn them", async () => {
    const doubt = (name) => `With other stats for the enemies it could be ${name}.`;
    expect(await awardsFor([plain, variant("sure", { needs: 1, radius: 1 })])).toEqual({
      "Deadliest here": ["sure", "1.00 enemies put out", doubt("plain")],
      "Most survivable": ["plain", "0.33 enemies put out", doubt("sure")],
      "Most accurate": ["sure", "100% on target at 30 ft"],
      "Widest blast": ["sure", "still hurts at 5 ft"],
    });
  });

  it("are not given to the best of the inaccurate, or for a throw that cannot hit", async () => {
    const variants = [variant("poor", { needs: 6 }), variant("blind", { needs: 7 })];
    expect(Object.keys(await awardsFor(variants))).toEqual(["Deadliest here"]);
  });

  it("are not given when most would share them", async () => {
    const variants = [plain, variant("same", {}), variant("poor", { needs: 6 })];
    expect(Object.keys(await awardsFor(variants))).toEqual(["Most survivable"]);
  });
});

describe("long names", () => {
  it("keep the part that differs", () => {
    expect(
      toldApart(["skeleton archer 1", "skeleton archer 2", "the necromancer", "orc"], 10),
    ).toEqual(["ske…cher 1", "ske…cher 2", "the necro…", "orc"]);
  });

  it("are short, and never alike", () => {
    const name = fc.string({
      unit: fc.constantFrom("a", "a", "a", "b", "😀"),
      maxLength: 30,
      size: "max",
    });
    fc.assert(
      fc.property(fc.array(name, { maxLength: 9 }), (names) => {
        const short = toldApart(names, 10);
        expect(new Set(short).size).toBe(names.length);
        for (const each of short)
          expect([...each].length).toBeLessThanOrEqual("1234567890 (2)".length);
      }),
      { seed: 13 },
    );
  });
});
