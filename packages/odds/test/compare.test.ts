import { refuse } from "@lobber/core";
import { describe, expect, it } from "vitest";
import { compare } from "../src/index.js";
import { duel, plain, variant } from "./plain.js";

const first = async (...question) => (await compare(...question)).results[0];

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

  it("gives the target's stats to the figure in the blast", async () => {
    const target = { rules: { plain: { grit: 5 } } };
    const comparison = await compare(duel, [plain], { target });
    expect(comparison.results[0].blast[0].out).toBeCloseTo(1 / 6, 10);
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
