import { resolve, type Scene, type SceneFigure } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import grit from "../src/index.js";
import { stats } from "./scenes.js";

/** X, whose bonus is 2 and so passes Blind Panic on 9, stands 5 ft from a placed grenade. */
function placed(
  grenade: string,
  x: Partial<SceneFigure> = {},
  options: object = {},
  rest: Scene = {},
): Scene {
  return {
    figures: [{ id: "X", at: [1, 0], ...x }],
    throw: { at: [0, 0], placed: true, grenade },
    rules: { grit: options },
    ...rest,
  };
}
const door = (open: boolean): Scene => ({
  walls: [{ from: [0.5, -2], to: [0.5, 2], kind: "door", open }],
});
const safe = { figures: { X: { outcome: "unharmed" } }, rolls: [] } as const;

describe("the blast", () => {
  testCases(
    grit,
    [
      {
        name: "of a frag does 3d6 at 15 ft",
        scene: placed("frag", { at: [3, 0] }),
        dice: [8, 9],
        expect: {
          rolls: ["Blind Panic", "Damage"],
          says: ["(3d6)"],
          figures: { X: { damage: 9, outcome: "wounded", conditions: [] } },
          assumptions: ["skill", "bonus", "grenades", "panic"],
        },
      },
      { name: "of a frag goes no further", scene: placed("frag", { at: [3, 0.1] }), expect: safe },
      {
        name: "of napalm does 2d6 at 10 ft, and burns",
        scene: placed("incendiary", { at: [0, 2] }),
        dice: [8, 10],
        expect: {
          says: ["(2d6)"],
          figures: { X: { damage: 10, outcome: "down", conditions: ["burning"] } },
        },
      },
      {
        name: "of napalm goes no further",
        scene: placed("napalm", { at: [0, 2.01] }),
        expect: safe,
      },
      {
        name: "is halved, rounding down, and does not burn on a pass",
        scene: placed("napalm"),
        dice: [9, 7],
        expect: { figures: { X: { damage: 3, conditions: [] } } },
      },
      {
        name: "is halved before heavy armour",
        scene: placed("frag", { armor: "heavy" }),
        dice: [9, 11],
        expect: { figures: { X: { damage: 2 } } },
      },
      {
        name: "loses 1 to light armour",
        scene: placed("frag", { armor: "light", ...stats({ bonus: 0 }) }),
        dice: [10, 5],
        expect: {
          figures: { X: { damage: 4 } },
          assumptions: ["armor", "armor-stops", "grenades", "panic"],
        },
      },
      {
        name: "does not heal through armour, but still burns",
        scene: placed("napalm", stats({ armor: 20 })),
        dice: [1, 12],
        expect: { figures: { X: { damage: 0, outcome: "hindered", conditions: ["burning"] } } },
      },
      {
        name: "takes more to down a tougher figure",
        scene: placed("frag", stats({ hp: 19 })),
        dice: [1, 18],
        expect: { figures: { X: { outcome: "wounded" } } },
      },
      {
        name: "gives the surprised no Blind Panic",
        scene: placed("napalm", { reacts: false }),
        dice: [7],
        expect: { rolls: ["Damage"], figures: { X: { damage: 7, conditions: ["burning"] } } },
      },
      { name: "stops at a closed door", scene: placed("frag", {}, {}, door(false)), expect: safe },
      {
        name: "passes an open door",
        scene: placed("frag", {}, {}, door(true)),
        dice: [1, 3],
        expect: { figures: { X: { damage: 3 } } },
      },
      {
        name: "is rolled for each figure in the scene's order",
        scene: placed(
          "frag",
          {},
          {},
          {
            figures: [
              { id: "far", at: [2, 0] },
              { id: "near", at: [1, 0] },
            ],
          },
        ),
        dice: [1, 4, 20, 12],
        expect: { figures: { far: { damage: 4 }, near: { damage: 6 } } },
      },
      {
        name: "adds up, and still hurts a figure that is down",
        scene: {
          figures: [{ id: "X", at: [1, 0] }],
          actions: [1, 2, 3].map(() => ({ throw: { at: [0, 0], placed: true } })),
        },
        dice: [1, 6, 1, 4, 3],
        expect: { figures: { X: { damage: 13, outcome: "down" } } },
      },
      {
        name: "assumes nothing once every table is given",
        dice: [13, 100],
        scene: placed(
          "frag",
          { armor: "light" },
          {
            bySkill: { average: 12 },
            byArmor: { light: 2 },
            armorStops: 3,
            panic: { target: 16, share: 0.29 },
            catalogue: { frag: { radius: "2 m", damage: "1d100" } },
          },
        ),
        expect: { figures: { X: { damage: 23 } }, assumptions: [] },
      },
    ],
    it,
  );
});

describe("the catalogue", () => {
  const flash = { radius: "30 ft", damage: "0", condition: "blinded" };
  testCases(
    grit,
    [
      {
        name: "changes part of a card, by its kind",
        scene: placed(
          "napalm",
          { at: [4, 0], reacts: false },
          { catalogue: { Incendiary: { radius: "20 ft" } } },
        ),
        dice: [2],
        expect: {
          figures: { X: { damage: 2, conditions: ["burning"] } },
          assumptions: ["grenades"],
        },
      },
      {
        name: "takes a condition away",
        scene: placed("napalm", {}, { catalogue: { napalm: { condition: "none" } } }),
        dice: [1, 2],
        expect: { figures: { X: { conditions: [] } } },
      },
      {
        name: "never heals",
        scene: placed("frag", {}, { catalogue: { frag: { damage: "1d4-9" } } }),
        dice: [1, 2],
        expect: { figures: { X: { damage: 0 } } },
      },
      ...["flashbang", "__proto__", "constructor"].map((id) => ({
        name: `adds a grenade named ${id}`,
        scene: placed(id, { reacts: false }, { catalogue: { [id]: flash } }),
        expect: {
          figures: { X: { outcome: "hindered" as const, conditions: ["blinded"] } },
          assumptions: [],
        },
      })),
      {
        name: "has no gas of its own",
        scene: placed("gas"),
        expect: { refused: "no-such-grenade", says: ["frag, napalm, incendiary"] },
      },
    ],
    it,
  );

  it("asks for the whole of a new grenade", () => {
    const scene = placed("frag", {}, { catalogue: { acid: { radius: "5 ft" } } });
    expect(() => resolve(scene, grit)).toThrow(/catalogue.acid is a new grenade, so it needs/);
  });
});
