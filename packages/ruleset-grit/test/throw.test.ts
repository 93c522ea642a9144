import { resolve, type SceneWall } from "@lobber/core";
import { type Case, testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import grit from "../src/index.js";
import { lob, type Setup, stats } from "./scenes.js";

/** A 20 is Spot On for any need up to 20. */
function needs(name: string, setup: Setup, need: number | string, assumed?: string[]): Case {
  const assumptions = assumed && ["matrix", "grenades", ...assumed];
  return {
    name,
    scene: lob(setup),
    dice: [20],
    expect: { says: [`Needs ${need} or more`], assumptions },
  };
}

describe("the number to hit", () => {
  testCases(
    grit,
    [
      {
        name: "follows the post's example",
        map: `
        ..####....
        A.......*.
        ..####....`,
        scene: {
          ceiling: "10 ft",
          figures: [{ id: "A", ...stats({ nimbality: 12 }) }],
          throw: { by: "A" },
        },
        dice: [12, 7, 5],
        expect: {
          says: [
            "d20 +3 Nimbality against distance 8 +2 for the ceiling +4 for corners: needs 11",
            "Close",
            "7 o'clock",
          ],
          // One cell at 210° from the throw: (−cos 30°, −sin 30°).
          detonations: [[7.134, 0.5]],
          rolls: ["Throw", "Clock direction", "Scatter distance"],
          assumptions: ["matrix", "grenades"],
        },
      },
      needs("is 8 at 40 ft", {}, 8, []),
      needs("is 9 at 41 ft", { at: [41, 0] }, 9),
      needs("is 8 at 40 ft measured in metres", { cell: "1.524 m", at: [8, 0] }, 8),
      needs("is measured straight", { at: [30, 40] }, 10),
      needs("has no floor", { thrower: stats({ bonus: 11 }) }, "−3"),
      needs("rises by 2 under a 10 ft ceiling", { ceiling: "3.048 m" }, 10, []),
      needs("is assumed to under a lower one", { ceiling: "8 ft" }, 10, ["ceiling"]),
      needs("is assumed not to under a higher one", { ceiling: "11 ft" }, 8, ["ceiling"]),
      needs(
        "takes the lowest of the user's ceilings that fits",
        {
          ceiling: "8 ft",
          options: {
            ceilings: [
              { upTo: "20 ft", penalty: 1 },
              { upTo: "8 ft", penalty: 5 },
              { upTo: "6 ft", penalty: 9 },
            ],
          },
        },
        13,
        [],
      ),
      needs(
        "lets the user change the 10 ft row",
        { ceiling: "10 ft", options: { ceilings: [] } },
        8,
      ),
      needs("falls by the skill bonus", { thrower: stats({ bonus: 1, skillBonus: 2 }) }, 5),
      needs(
        "rises for a negative modifier",
        {
          declared: {
            modifiers: [
              { label: "in the dark", value: -4 },
              { label: "braced", value: 1 },
            ],
          },
        },
        11,
      ),
      needs("falls by 1 for the untrained", { thrower: { skill: "untrained" } }, 7, [
        "skill",
        "bonus",
      ]),
      needs("falls by 2 for the average", { thrower: {} }, 6, ["skill", "bonus"]),
      needs("falls by 3 for the trained", { thrower: { skill: "trained" } }, 5, ["skill"]),
      needs("falls by 4 for an expert", { thrower: { skill: "expert" } }, 4, ["skill", "bonus"]),
      needs("rounds the bonus down", { thrower: stats({ nimbality: 15 }) }, 5, ["bonus"]),
      needs(
        "takes the user's tables",
        { thrower: {}, options: { bySkill: { average: 9 }, bonuses: { 9: -1 } } },
        9,
        [],
      ),
      {
        name: "may be over 20, with a warning",
        scene: lob({ at: [105, 0] }),
        dice: [20, 12, 1],
        expect: {
          says: ["It cannot hit: it needs 21", "a Miss"],
          detonations: [[116, 0]],
          assumptions: ["grenades"],
        },
      },
      {
        name: "is never rolled without a line",
        scene: lob({ solid: [[9, 0]] }),
        expect: { refused: "no-line" },
      },
      {
        name: "is only for a throw by hand",
        scene: { ...lob(), throw: { by: "A", at: [9, 0], delivery: "launcher" } },
        expect: { refused: "no-such-delivery" },
      },
    ],
    it,
  );
});

describe("the Arc Triangle", () => {
  const side = (y: number, kind?: SceneWall["kind"]): SceneWall => ({
    from: [-5, y],
    to: [60, y],
    kind,
  });
  const perSide = { arc: "per-side" };
  testCases(
    grit,
    [
      needs("just fits a passage 20 ft wide", { walls: [side(-10), side(10)] }, 8),
      needs("adds 4 in a narrower one", { walls: [side(-9.9), side(9.9)] }, 12),
      needs("adds 4 for one side", { walls: [side(5)] }, 12),
      needs("adds 2 for one side, per side", { walls: [side(-5)], options: perSide }, 10),
      needs("adds 4 for both, per side", { walls: [side(-5), side(5)], options: perSide }, 12),
      needs("clears a low wall", { walls: [side(5, "low")] }, 8),
      needs("does not clear a window", { walls: [side(5, "window")] }, 12),
      needs("may graze a corner", { walls: [{ from: [20, 5], to: [20, 30] }] }, 8),
      needs("is the game master's to waive", { walls: [side(5)], declared: { arcSides: 0 } }, 8),
      needs("or to call", { declared: { arcSides: 1 }, options: perSide }, 10),
      {
        name: "names the side",
        scene: lob({ walls: [side(5)] }),
        dice: [20],
        expect: { says: ["The right side"] },
      },
    ],
    it,
  );
});

describe("the matrix", () => {
  const verdict = (need: number, roll: number, options?: object): string | undefined => {
    const scene = lob({ thrower: stats({ bonus: 8 - need }), options });
    const { events } = resolve(scene, grit, { dice: [roll, "auto"], seed: "1" });
    return /: (?:a )?(Miss|Close|Spot On)/.exec(
      events.find(({ type }) => type === "roll")?.text ?? "",
    )?.[1];
  };

  // biome-ignore format: a table
  it.each([
    [-5, 11], [0, 11], [1, 11], [2, 12], [3, 12], [4, 13], [5, 13], [6, 14], [7, 14], [8, 15], [9, 15],
    [10, 16], [11, 16], [12, 17], [13, 17], [14, 18], [15, 18], [16, 19], [17, 19], [18, 20], [19, 20], [20, 20],
  ])("for a need of %i is Spot On from %i", (need, spotOn) => {
    expect(verdict(need, spotOn)).toBe("Spot On");
    expect(verdict(need, spotOn - 1)).toBe(need === 20 ? "Miss" : "Close");
    if (need < 20) expect(verdict(need, Math.max(need, 1))).toBe("Close");
    if (need > 1) expect(verdict(need, need - 1)).toBe("Miss");
  });

  it("takes the user's rows, and keeps the others", () => {
    const options = { matrix: { 11: 18, "-2": 1, 19: 21 } };
    expect([verdict(11, 17, options), verdict(11, 18, options)]).toEqual(["Close", "Spot On"]);
    expect([verdict(-2, 1, options), verdict(19, 20, options)]).toEqual(["Spot On", "Close"]);
    expect(verdict(10, 16, options)).toBe("Spot On");
  });

  it("is not assumed for a row that is given", () => {
    const { assumptions } = resolve(lob({ options: { matrix: { 8: 9 } } }), grit, { dice: [9] });
    expect(assumptions.map(({ id }) => id)).not.toContain("matrix");
  });

  it("refuses a row that is no number", () => {
    expect(() => resolve(lob({ options: { matrix: { high: 9 } } }), grit)).toThrow(
      /matrix.high must be a whole number/,
    );
  });
});

describe("the clock", () => {
  const far = 1.732;
  const hours: [number, number][] = [
    [far, 1],
    [1, far],
    [0, 2],
    [-1, far],
    [-far, 1],
    [-2, 0],
    [-far, -1],
    [-1, -far],
    [0, -2],
    [1, -far],
    [far, -1],
    [2, 0],
  ];
  const wall = (kind?: SceneWall["kind"]): Setup => ({
    walls: [{ from: [43, -30], to: [43, 30], kind }],
  });
  testCases(
    grit,
    [
      {
        name: "is not rolled for Spot On",
        scene: lob(),
        dice: [15],
        expect: { detonations: [[40, 0]] },
      },
      ...hours.map(
        ([x, y], i): Case => ({
          name: `sends a Close throw toward ${i + 1} o'clock`,
          scene: lob(),
          dice: [8, i + 1, 2],
          expect: { detonations: [[40 + x, y]] },
        }),
      ),
      {
        name: "sends a Miss 10 + d10 ft, in the scene's cells",
        scene: lob({ cell: "5 ft", at: [0, 8] }),
        dice: [7, 3, 10],
        expect: { detonations: [[-4, 8]] },
      },
      {
        name: "may point up the page",
        scene: lob({ declared: { heading: 0 } }),
        dice: [8, 12, 8],
        expect: { detonations: [[40, -8]] },
      },
      {
        name: "may point any other way",
        scene: lob({ declared: { heading: 270 } }),
        dice: [8, 9, 8],
        expect: { detonations: [[40, 8]] },
      },
      {
        name: "stops at a wall, and hurts the near side only",
        scene: lob({
          ...wall(),
          figures: [
            { id: "near", at: [42, 0] },
            { id: "far", at: [44, 0] },
          ],
        }),
        dice: [8, 12, 8, 1, 5],
        expect: {
          detonations: [[42.99, 0]],
          figures: { near: { damage: 5 }, far: { damage: 0 } },
          says: ["A wall stops it after 2.99 ft"],
        },
      },
      {
        name: "flies over a low wall",
        scene: lob(wall("low")),
        dice: [8, 12, 8],
        expect: { detonations: [[48, 0]] },
      },
      {
        name: "moves the blast with the grenade",
        scene: lob({
          figures: [
            { id: "aimed", at: [40, 0] },
            { id: "hit", at: [60, 0] },
          ],
        }),
        dice: [1, 12, 10, 1, 5],
        expect: { figures: { aimed: { damage: 0 }, hit: { damage: 5 } } },
      },
    ],
    it,
  );
});
