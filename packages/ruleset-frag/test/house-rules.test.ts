import { resolve } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import frag from "../src/index.js";
import { placed, shot } from "./scenes.js";

const pair = [
  { id: "X", at: [0, 0] },
  { id: "Y", at: [1, 0] },
];

describe("every printed number is an option", () =>
  testCases(
    frag,
    [
      {
        name: "the blast's 4 and 2",
        scene: placed(pair, { catalogue: { frag: { centre: 1, beside: 0 } } }),
        expect: { figures: { X: { damage: 1 }, Y: { damage: 0 } } },
      },
      {
        name: "a bounce's halved d6",
        scene: shot({ options: { bounceDistance: { die: 10, divisor: 1 } } }),
        dice: [2, 2, 9],
        expect: { detonations: [[0, -9]] },
      },
      {
        name: "the travel limit",
        scene: shot({ options: { travelLimit: true, travel: { launcher: 4 } } }),
        expect: { detonations: [[0, 6]], says: ["It cannot hit"] },
      },
      {
        name: "half accuracy by hand",
        scene: shot({ byHand: true, options: { handShare: 1 } }),
        dice: [12],
        expect: { detonations: [[0, 0]], says: ["(2d6)"] },
      },
      {
        name: "an unprimed grenade's wait",
        scene: shot({
          from: [0, 3],
          byHand: true,
          declared: { primed: false },
          options: { unprimedFuse: 5 },
        }),
        dice: [6],
        expect: { says: ["as round 5 ends"] },
      },
    ],
    it,
  ));

describe("a shot that cannot hit", () =>
  testCases(
    frag,
    [
      {
        name: "is allowed, with a warning that names the option",
        scene: shot({ from: [0, 200] }),
        dice: [12, 2, 1],
        expect: { says: [/2d6 makes 12 at most, and the range is 200.*beyondReach/] },
      },
      {
        name: "can be refused",
        scene: shot({ from: [0, 13], options: { beyondReach: "refuse" } }),
        expect: { refused: "out-of-range", says: ["2d6 makes 12 at most"] },
      },
      {
        name: "is not one that needs the best roll",
        scene: shot({ from: [0, 12], options: { beyondReach: "refuse" } }),
        dice: [12],
        expect: { detonations: [[0, 0]] },
      },
    ],
    it,
  ));

describe.each([
  [{ kind: "window" }, true],
  [{ kind: "window", open: true }, false],
  [{ kind: "wall", broken: true }, false],
])("a wall that is %j", (state, isInTheWay) => {
  it("turns a bounce back, or lets it through", () => {
    const walls = [{ from: [-5, -0.5], to: [5, -0.5], ...state }];
    // Two steps straight on: the first is spent on turning back.
    const { detonations } = resolve(shot({ walls }), frag, { dice: [2, 2, 3] });
    expect(detonations[0].at).toEqual(isInTheWay ? [0, 1] : [0, -2]);
  });

  it("takes a bank shot, or gives none", () => {
    const walls = [{ from: [2.5, -5], to: [2.5, 15], ...state }];
    const bank = () => resolve(shot({ walls, declared: { bank: "auto" } }), frag, { seed: "a" });
    if (isInTheWay) expect(bank().events[2].text).toContain("Banks off the wall at [2.5,");
    else expect(bank).toThrow(expect.objectContaining({ code: "no-bank" }));
  });
});

it("has the thrower roll the attack, and the victim the defence", () => {
  const scene = shot({ figures: [pair[0]], options: { damage: "dice" } });
  const { rolls } = resolve(scene, frag, { dice: [12, "auto"] });
  expect(rolls.map(({ by, label }) => `${by} ${label}`)).toEqual([
    "A Accuracy",
    "A Attack",
    "X Defence",
  ]);
});
