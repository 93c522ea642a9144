import { eventsOf, resolve } from "@lobber/core";
import { GAME_IDS, loadGame } from "@lobber/games";
import { compare, needs, odds } from "@lobber/odds";
import { card, openGround, ownGrounds, shortAnswer, workingOf } from "@lobber/quick";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { unlessRefused } from "./random-scenes.js";

const games = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, await loadGame(id)])),
);

/** For each game: the stat that a skill sets, a range's unit, its cell, and the cells in that unit and between foes. */
const WRITTEN_OUT = {
  gurps: ["throwing", "yd", "1 yd", 1, 5 / 3],
  frag: ["accuracy", "sq", "5 ft", 1, 1],
  grit: ["nimbality", "yd", "1 yd", 1, 5 / 3],
  aliens: [undefined, "sq", "5 ft", 1, 1],
  unit9: ["physical", "in", "5 ft", 1, 1],
  dnd5e: ["dex", "yd", "5 ft", 3 / 5, 1],
  pf2e: ["attack", "yd", "5 ft", 3 / 5, 1],
  starfinder: ["attack", "yd", "5 ft", 3 / 5, 1],
  d20modern: ["attack", "yd", "5 ft", 3 / 5, 1],
  cepheus: ["athletics", "m", "1 m", 1, 1.524],
  cwn: ["attackBonus", "m", "1 m", 1, 1.524],
  savage: ["athletics", "in", "2 yd", 1, 1],
};

describe.each(GAME_IDS)("%s", (id) => {
  const ruleset = games[id];
  const [stat, unit, cell, cellsEach, apart] = WRITTEN_OUT[id];
  const throws = fc.record({
    length: fc.integer({ min: 2, max: unit === "sq" || unit === "in" ? 6 : 20 }),
    skill:
      id === "gurps" || id === "grit" ? fc.integer({ min: 8, max: 15 }) : fc.constantFrom(4, 6, 8),
    foes: fc.integer({ min: 1, max: 4 }),
  });
  const quickOf = ({ length, skill, foes }) =>
    openGround({ range: `${length}${unit}`, foes, skill: stat && skill }, ruleset).scene;

  it("plays a quick throw as it plays the same scene written out", () =>
    fc.assert(
      fc.asyncProperty(throws, fc.nat(), (given, seed) =>
        unlessRefused(() => {
          const x = Math.round(given.length * cellsEach);
          const foes = [0, 1, -1, 2].slice(0, given.foes);
          const written = {
            cell,
            figures: [
              { id: "thrower", at: [0, 0], rules: { [id]: stat ? { [stat]: given.skill } : {} } },
              ...foes.map((y, i) => ({ id: `t${i + 1}`, at: [x, y * apart], team: "targets" })),
            ],
            throw: { by: "thrower", at: "t1" },
          };
          const [quick, long] = [quickOf(given), written].map((scene) =>
            resolve(scene, ruleset, { seed: `${seed}` }),
          );
          expect([quick.figures, quick.rolls]).toEqual([long.figures, long.rolls]);
          expect(JSON.stringify(workingOf(quick, ruleset).map(({ text }) => text))).not.toMatch(
            /\[[-−]?\d[\d.]*, /,
          );
        }),
      ),
      { numRuns: 15 },
    ));

  it("needs the number at which a typed roll starts to hit", () =>
    fc.assert(
      fc.asyncProperty(throws, (given) =>
        unlessRefused(() => {
          const scene = quickOf(given);
          const needed = needs(scene, ruleset);
          expect(needed === undefined).toBe(["aliens", "dnd5e"].includes(id) || isAutomatic(scene));
          if (needed === undefined) return;
          const [number, worse] =
            needed.atMost === undefined ? [needed.atLeast, -1] : [needed.atMost, 1];
          expect(hitsWith(scene, number) ?? true).toBe(true);
          expect(hitsWith(scene, number + worse) ?? false).toBe(false);
        }),
      ),
      { numRuns: 17, examples: [0, 1].map((length) => [{ length, skill: 8, foes: 1 }]) },
    ));

  const isAutomatic = (scene) =>
    resolve(scene, ruleset, { seed: "1" }).events.some(({ text }) =>
      text.includes("without a roll"),
    );

  /** Undefined if the dice cannot show that total. */
  function hitsWith(scene, total) {
    try {
      const [{ data }] = eventsOf(resolve(scene, ruleset, { dice: [total, "auto"] }), "roll");
      return !/miss|fail|fumble/i.test(data.verdict);
    } catch (error) {
      if (error.code !== "impossible-roll") throw error;
    }
  }

  it("has a card whose rows are what a throw at that range needs", async () => {
    const { ranges, unit: own, blast } = await card(ruleset, { skill: "trained" });
    const typed = { square: "sq", '"': "in" }[own] ?? own;
    for (const { upTo, needs: shown } of ranges) {
      const { scene } = openGround({ range: `${upTo}${typed}`, skill: "trained" }, ruleset);
      expect(shown).toEqual(needs(scene, ruleset));
    }
    expect(blast[0].hurt).toBeGreaterThan(0.3);
  });
});

it("takes 45 ft for 45 ft, and 15 yd for the same, in a game of 5 ft squares", () => {
  for (const range of ["45ft", "15yd", "9sq"]) {
    const { scene, notes } = openGround({ range, skill: 12, target: { ac: 20 } }, games.pf2e);
    expect([scene.figures[1].at, notes]).toEqual([[9, 0], []]);
    expect(needs(scene, games.pf2e).working).toContain(
      "d20 +12 attack −4 range against armour class 20",
    );
  }
  expect(openGround({ range: "47ft" }, games.dnd5e).notes[0].text).toContain("45 ft");
  expect(openGround({ range: "8yd" }, games.frag).scene.figures[1].at).toEqual([8, 0]);
});

it("gives each ruleset of a comparison its own ground", async () => {
  const quick = { range: "15yd", foes: 2 };
  const all = [games.gurps, games.pf2e];
  const { results } = await compare(openGround(quick, all).scene, all, {
    ground: ownGrounds(quick),
  });
  for (const [i, ruleset] of all.entries())
    expect(results[i].odds.figures).toEqual(
      (await odds(openGround(quick, ruleset).scene, ruleset)).figures,
    );
});

it("answers shortly: the roll, where it fell, and each figure", () => {
  // A miss by 2 goes 2 yd back and to the left. One die of concussion does not reach 2 yd beyond its 2.
  const quick = {
    range: "15yd",
    skill: 12,
    target: { reaction: "none" },
    with: { grenade: { damage: "1d" } },
  };
  const result = resolve(openGround(quick, games.gurps).scene, games.gurps, { dice: [13, 5, 6] });
  expect(shortAnswer(result, games.gurps).text.split("\n")).toEqual([
    "Throw: thrower needs 11 or less on 3d6, and rolls 13: misses by 2.",
    "It lands 2 yd short, and to the left.",
    "thrower: unharmed",
    "t1: wounded, 1 damage",
  ]);
});

it("puts a GURPS thrower's numbers on a card", async () => {
  const { longest, ranges, unit } = await card(games.gurps, { skill: 12 });
  expect([unit, longest]).toEqual(["yd", 42]);
  // 12 + 4 at a spot − 5 for 15 yd. 135 of the 216 rolls are 11 or less.
  expect(ranges.find(({ upTo }) => upTo === 15)).toMatchObject({
    needs: { atMost: 11 },
    onTarget: 0.625,
  });
});
