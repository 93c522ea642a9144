import type { SceneFigure } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, it } from "vitest";
import frag from "../src/index.js";
import { placed } from "./scenes.js";

const x = (at: [number, number], more: Partial<SceneFigure> = {}): SceneFigure[] => [
  { id: "X", at, ...more },
];
const stats = (given: object) => ({ rules: { frag: given } });
const beside = (kind: "door" | "window" | "low", open = false) =>
  placed(x([1, 0]), {}, { walls: [{ from: [0.5, -2], to: [0.5, 2], kind, open }] });

describe("the blast", () => {
  testCases(
    frag,
    [
      {
        name: "is a cross",
        map: `
        ..F..
        .GB..
        .CAD.
        ..EH.`,
        scene: { throw: { at: [2, 2], placed: true } },
        expect: {
          figures: {
            A: { damage: 4, outcome: "dead" },
            B: { damage: 2, outcome: "wounded" },
            C: { damage: 2 },
            D: { damage: 2 },
            E: { damage: 2 },
            F: { outcome: "unharmed" },
            G: { outcome: "unharmed" },
            H: { outcome: "unharmed" },
          },
          assumptions: [],
        },
      },
      {
        name: "stops at a closed door",
        scene: beside("door"),
        expect: { figures: { X: { damage: 0 } } },
      },
      {
        name: "passes an open door",
        scene: beside("door", true),
        expect: { figures: { X: { damage: 2 } } },
      },
      {
        name: "passes a window",
        scene: beside("window"),
        expect: { figures: { X: { damage: 2 } } },
      },
      {
        name: "passes a low wall",
        scene: beside("low"),
        expect: { figures: { X: { damage: 2 } } },
      },
      {
        name: "kills at exactly health, after light armour",
        scene: placed(x([0, 0], { armor: "light" })),
        expect: {
          figures: { X: { damage: 3, outcome: "dead" } },
          assumptions: ["armor", "armor-stops"],
        },
      },
      {
        name: "loses 2 to heavy armour",
        scene: placed(x([0, 0], { armor: "heavy" })),
        expect: { figures: { X: { damage: 2, outcome: "wounded" } } },
      },
      {
        name: "does not heal through armour",
        scene: placed(x([1, 0], stats({ armor: 9 }))),
        expect: {
          figures: { X: { damage: 0, outcome: "unharmed" } },
          assumptions: ["armor-stops"],
        },
      },
      {
        name: "takes the user's armour rules",
        scene: placed(x([0, 0], { armor: "heavy" }), { byArmor: { heavy: 1 }, armorStops: 3 }),
        expect: { figures: { X: { damage: 1 } }, assumptions: [] },
      },
      {
        name: "wounds a figure with more health",
        scene: placed(x([0, 0], stats({ health: 5 }))),
        expect: { figures: { X: { outcome: "wounded" } } },
      },
      {
        name: "adds up, and leaves the dead alone",
        scene: {
          figures: x([1, 0]),
          actions: [1, 2, 3].map(() => ({ throw: { at: [0, 0], placed: true } })),
        },
        expect: { figures: { X: { damage: 4, outcome: "dead" } } },
      },
    ],
    it,
  );
});

describe("damage by dice", () => {
  const damage = "dice";
  testCases(
    frag,
    [
      {
        name: "divides attack by defence, figure by figure",
        scene: placed([{ id: "Y", at: [0, 1] }, ...x([0, 0], { armor: "heavy" })], { damage }),
        dice: [8, 9, 17, 6],
        expect: {
          rolls: ["Attack", "Defence", "Attack", "Defence"],
          says: ["Rolls 8 (2d6)", "Rolls 9 (3d6)", "Rolls 17 (4d6)", "Rolls 6 (5d6)"],
          figures: { Y: { outcome: "unharmed" }, X: { damage: 2, outcome: "wounded" } },
          assumptions: ["armor", "damage-roll"],
        },
      },
      {
        name: "defends with the health left",
        scene: placed(x([1, 0], { state: { damage: 2 } }), { damage }),
        dice: [5, 5],
        expect: { says: ["Rolls 5 (1d6)"], figures: { X: { damage: 3, outcome: "dead" } } },
      },
      {
        name: "never defends with no dice",
        scene: placed(x([1, 0], { state: { outcome: "wounded", damage: 7 } }), { damage }),
        dice: [2, 6],
        expect: { figures: { X: { damage: 7 } } },
      },
      {
        name: "takes the user's roll",
        scene: placed(x([1, 0]), { damage, damageRoll: { die: 10, round: "up" } }),
        dice: [20, 19],
        expect: { figures: { X: { damage: 2 } }, assumptions: [] },
      },
    ],
    it,
  );
});
