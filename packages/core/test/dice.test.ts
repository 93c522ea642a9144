import { describe, expect, it } from "vitest";
import { defineRuleset, parseDice, RollNeeded, replay, resolve, rollPool } from "../src/index.js";
import { toy } from "./toy.js";

/** A game in which the only figure takes 100 plus one roll of these dice. */
const rolling = (notation) =>
  defineRuleset({
    ...toy,
    blast: {
      expose: () => 1,
      affect: (_, __, { dice }) => ({ damage: 100 + dice.roll("Test", notation) }),
    },
  });
const scene = { map: "A", throw: { placed: true, at: "A" } };
const typed = (notation, ...dice) =>
  resolve(scene, rolling(notation), { dice }).figures.A.damage - 100;

describe("notation", () => {
  it.each([
    ["3d6", 11, 11],
    ["2D6", 7, 7],
    ["2d", 12, 12],
    ["d20", 20, 20],
    ["d%", 100, 100],
    ["1d20-5", 8, 3],
    ["1d20+-5", 8, 3],
    ["1d20 − 5", 8, 3],
    ["1d6--1", 2, 3],
    ["1d6+2-1", 2, 3],
    ["5dx2", 10, 20],
    ["5d×2", 10, 20],
    ["2d+1x3", 4, 15],
    ["4d6kh3", 18, 18],
    ["5d6>=5", 0, 0],
    ["1d[0..9]", 10, 0],
    ["1d[0..9]", 9, 9],
    ["4d[-1,0,1]", -4, -4],
    ["1d8+1d6+2", 14, 16],
    ["2+d8+d6", 2, 4],
    ["1d20-1d4", -3, -3],
    ["0d6+1d4", 4, 4],
    ["1d8+1d6+1x2", 5, 12],
    ["1d6!", 9, 9],
    ["2d6!", 12, 12],
    ["1d6!-1d6!", -30, -30],
    ["2d6!kh1", 13, 13],
    ["2d6!>=6", 7, 7],
    ["5d6<=1", 5, 5],
    ["5d6 ≤ 1", 0, 0],
    ["4dF+2", -4, -2],
  ])("%s with %i typed is %i", (notation, total, result) =>
    expect(typed(notation, total)).toBe(result),
  );

  it("rolls nothing for a plain number", () => expect(typed("5")).toBe(5));
  it.each(["", "d6d6", "2d6 1", "1d0", "3d6kh4", "1d[5..1]", "2d6+", "1d[0..9]5", "x2"])(
    "refuses %j",
    (notation) => {
      expect(() => parseDice(notation)).toThrow(expect.objectContaining({ code: "bad-dice" }));
    },
  );
  it.each(["1001d6", "600d6+401d4"])("gives the limit for %s", (notation) =>
    expect(() => parseDice(notation)).toThrow("1,000 dice"),
  );
  it.each(["d1!", "2d[3,3]!"])("refuses %s, which can never stop", (notation) =>
    expect(() => parseDice(notation)).toThrow("would never stop"),
  );
  it("keeps the first release's fields", () =>
    expect(parseDice("4D kl3 - 2 x 5")).toMatchObject({
      count: 4,
      faces: [1, 2, 3, 4, 5, 6],
      keep: -3,
      successFrom: undefined,
      add: -2,
      times: 5,
      dice: "4d6kl3",
    }));
  it("spells the dice without their add", () =>
    expect(parseDice("1 + D8! - 2df + 3").dice).toBe("1d8!-2dF"));
});

describe("typed dice", () => {
  it.each([
    ["3d6", 2],
    ["3d6", 19],
    ["3d6", 3.5],
    ["4d6kh3", 19],
    ["5d6>=5", 6],
    ["2d[0,5]", 7],
    ["1d10", 0],
    ["1d8+1d6", 1],
    ["1d8+1d6", 15],
    ["1d6!", 6],
    ["1d6!", 12],
    ["2d6!kh1", 18],
    ["2d6!", 1e12],
    ["3d6!<=1", 4],
    ["4dF", 5],
  ])("%s cannot show %d", (notation, total) => {
    expect(() => typed(notation, total)).toThrow(
      expect.objectContaining({ code: "impossible-roll" }),
    );
  });
  it("says that exploding dice have no highest total", () =>
    expect(() => typed("2d6!")).toThrow("(2d6!, 2 or more)"));
  it("refuses leftovers", () => expect(() => typed("1d6", 1, 2, 3)).toThrow("leaves 2, 3"));
  it("refuses anything after auto", () =>
    expect(() => typed("1d6", "auto", 2)).toThrow("must come last"));

  const fight = { map: "A...B", throw: { by: "A", at: "B" } };
  it("names the next roll, with the number needed", () => {
    const need = "Needs 3 or more (Base 5, −2 for luck)";
    const request = {
      label: "Throw",
      figure: "A",
      by: "A",
      dice: "1d6",
      lowest: 1,
      highest: 6,
      need,
    };
    expect(() => resolve(fight, toy, { dice: [] })).toThrow(RollNeeded);
    expect(() => resolve(fight, toy, { dice: [] })).toThrow(expect.objectContaining({ request }));
    expect(() => resolve(fight, toy, { dice: [3] })).toThrow("roll 2 is Damage for B");
  });
  it("takes the player's roll and rolls the rest", () => {
    const { rolls, seed } = resolve(fight, toy, { dice: [4, "auto"], seed: "s" });
    expect([rolls[0].total, rolls[0].faces, rolls[1].faces, seed]).toEqual([
      4,
      undefined,
      [rolls[1].total],
      "s",
    ]);
  });
  it("carries no seed if it rolled nothing", () =>
    expect(resolve(fight, toy, { dice: [4, 4], seed: "s" })).not.toHaveProperty("seed"));
});

describe("seeded dice", () => {
  it("differ from seed to seed", () => {
    const game = rolling("1d6");
    const counts = [0, 0, 0, 0, 0, 0];
    for (let seed = 1; seed <= 6000; seed++)
      counts[resolve(scene, game, { seed: `${seed}` }).rolls[0].total - 1]++;
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(150);
  });
  it("draw a fresh seed that repeats the run", () => {
    const game = rolling("40d6");
    const [first, second] = [resolve(scene, game), resolve(scene, game)];
    expect(first.rolls).not.toEqual(second.rolls);
    expect(resolve(scene, game, { seed: first.seed })).toEqual(first);
  });
  it.each([
    ["4d6kh3", (faces) => faces[1] + faces[2] + faces[3]],
    ["4d6kl1", (faces) => faces[0]],
    ["4d6>=5", (faces) => faces.filter((face) => face > 4).length],
    ["4d6<=2", (faces) => faces.filter((face) => face < 3).length],
    ["3d2!", (faces) => 3 + 2 * (faces.length - 3)],
    ["3d2!>=2", (faces) => faces.length - 3],
  ])("total %s from its faces", (notation, total) => {
    for (const seed of "abcdefgh") {
      const [roll] = resolve(scene, rolling(notation), { seed }).rolls;
      expect(roll.total).toBe(total(roll.faces.toSorted()));
    }
  });
});

describe("a pool read for sixes and ones", () => {
  const game = defineRuleset({
    ...toy,
    blast: {
      expose: () => 1,
      affect(_, __, { dice }) {
        const [sixes, ones] = rollPool(dice, "Pool", "5d6>=6", "<=1");
        return { damage: 10 * sixes + ones };
      },
    },
  });

  it("counts both in one fall of the dice, and replays", () => {
    for (const seed of "abcdefgh") {
      const result = resolve(scene, game, { seed });
      const showing = (face) => result.rolls[0].faces.filter((each) => each === face).length;
      expect(result.figures.A.damage).toBe(10 * showing(6) + showing(1));
      expect(replay(result, game)).toEqual({ ...result, confirmed: true });
      const dice = result.rolls.map(({ total }) => total);
      expect(resolve(scene, game, { dice }).figures).toEqual(result.figures);
    }
  });
  it("takes each count from a player, and no more than there are dice", () => {
    const { figures, events } = resolve(scene, game, { dice: [2, 3] });
    expect(figures.A.damage).toBe(23);
    expect(events.map(({ text }) => text)).toContain("Pool. Of those dice, 3 show 1.");
    expect(() => resolve(scene, game, { dice: [2, 4] })).toThrow("cannot come to 4");
  });
  it("asks once when Lobber rolls it, or when every die is a six", () => {
    expect(resolve(scene, game, { dice: ["roll"], seed: "a" }).rolls).toHaveLength(2);
    expect(resolve(scene, game, { dice: [5] }).figures.A.damage).toBe(50);
  });
});
