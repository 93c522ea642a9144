import type { Scene, SceneFigure } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, it } from "vitest";
import unit9 from "../src/index.js";
import { LOSE, model, options, placed, thrown, WIN } from "./scenes.js";

const quick = (
  id: string,
  at: [number, number],
  more: Partial<SceneFigure> = {},
  stats: object = {},
): SceneFigure => model(id, at, { reaction: "fast-attack", ...stats }, more);

const PASS = 5;
const [TEST, FAST, DODGE] = [
  ["Standard Test"],
  ["Fast Attack", "Grenade's attack"],
  ["Dodge", "Grenade's attack"],
];
const dodges = (scene: Scene, why: string) => ({
  scene,
  dice: [PASS, ...WIN],
  expect: { rolls: [...TEST, ...DODGE], says: [why] },
});

describe("a Fast Attack", () => {
  testCases(
    unit9,
    [
      {
        name: "sends the grenade back for a fresh attack, with no AP",
        scene: thrown("X", [model("Y", [6, 1]), quick("X", [6, 0], {}, { ap: 0 })]),
        dice: [PASS, 4, 5, PASS, ...LOSE],
        expect: {
          detonations: [[0, 0]],
          rolls: [...TEST, ...FAST, ...TEST, ...DODGE],
          figures: { A: { outcome: "down" }, X: { damage: 0 }, Y: { damage: 0 } },
        },
      },
      {
        name: "takes the catcher's own test, and deviates as the catcher sees it",
        scene: thrown("X", [quick("X", [6, 0], {}, { physical: 3 })]),
        dice: [PASS, ...WIN, 4, 3],
        expect: { detonations: [[0, 3]] },
      },
      {
        name: "leaves no defence when it fails, and comes before the dodges",
        scene: thrown("X", [model("Y", [6, 1]), quick("X", [6, 0])]),
        dice: [PASS, 4, 6, ...WIN],
        expect: {
          rolls: [...TEST, ...FAST, ...DODGE],
          figures: { X: { damage: 5 }, Y: { damage: 0 } },
        },
      },
      {
        name: "spares those who failed before it, and those after do not try",
        scene: thrown("X", [quick("X", [6, 0]), quick("Y", [6, 1]), quick("Z", [6, -1])]),
        dice: [PASS, ...LOSE, ...WIN, PASS, ...WIN],
        expect: {
          detonations: [[0, 0]],
          figures: { X: { damage: 0 } },
          says: ["Y throws it back"],
        },
      },
      {
        name: "goes back and forth, but nobody catches it twice",
        scene: thrown("X", [], { figures: [quick("A", [0, 0]), quick("X", [6, 0])] }),
        dice: [PASS, ...WIN, PASS, ...WIN, PASS, ...LOSE],
        expect: {
          detonations: [[6, 0]],
          rolls: [...TEST, ...FAST, ...TEST, ...FAST, ...TEST, ...DODGE],
          figures: { X: { damage: 5 } },
        },
      },
      {
        name: "may be tried again by a model that failed",
        scene: thrown("X", [], {
          figures: [quick("A", [0, 0]), quick("X", [6, 0]), quick("Y", [6, 1])],
        }),
        dice: [PASS, ...LOSE, ...WIN, PASS, ...WIN, PASS, ...WIN, PASS, ...WIN],
        expect: { detonations: [[0, 0]], says: ["A throws it back at [6, 1]", "X throws it back"] },
      },
      {
        name: 'goes only 8" toward a distant thrower',
        scene: thrown([8, 0], [quick("X", [10, 0])]),
        dice: [PASS, ...WIN, PASS, ...WIN],
        expect: { detonations: [[2, 0]] },
      },
      {
        name: "reaches that thrower by its base",
        scene: thrown([8, 0], [], {
          figures: [model("A", [0, 0], { base: 2 }), quick("X", [9, 0])],
        }),
        dice: [PASS, ...WIN, PASS, ...WIN],
        expect: { detonations: [[0, 0]] },
      },
      // From [4, 3] to [0, 0] the wall at x = 2 is met half way, and 0.01 short of that is 0.008 and 0.006.
      {
        name: "stops short of a wall in the way",
        scene: thrown([4, 1.5], [quick("X", [4, 3])], { walls: [{ from: [2, 1], to: [2, 5] }] }),
        dice: [PASS, ...WIN, PASS],
        expect: { detonations: [[2.008, 1.506]] },
      },
      {
        name: "is not tried on a friend's grenade",
        ...dodges(thrown("X", [quick("X", [6, 0], { team: "A" })]), "its own side"),
      },
      {
        name: "is not tried through a window",
        ...dodges(
          thrown([6, 0], [quick("X", [7, 0])], {
            walls: [{ from: [6.5, -3], to: [6.5, 3], kind: "window" }],
          }),
          "cannot get at",
        ),
      },
      {
        name: "is not tried on a placed grenade",
        scene: placed("frag", [quick("X", [1, 0])]),
        dice: WIN,
        expect: { rolls: DODGE },
      },
      {
        name: "is not tried from outside the blast",
        scene: thrown([6, 0], [quick("X", [8.1, 0])]),
        dice: [PASS],
        expect: { rolls: TEST },
      },
      {
        name: "is not tried by the surprised",
        scene: thrown("X", [quick("X", [6, 0], { reacts: false })]),
        dice: [PASS],
        expect: { figures: { X: { damage: 5 } } },
      },
      {
        name: "is not tried by a model that is down",
        scene: thrown("X", [quick("X", [6, 0], { state: { outcome: "down" } })]),
        dice: [PASS],
        expect: { rolls: TEST },
      },
      {
        name: "is not tried on a card with no Attack Value",
        scene: {
          ...thrown("X", [quick("X", [6, 0])]),
          throw: { by: "A", at: "X", grenade: "emp" },
        },
        dice: [PASS],
        expect: { rolls: TEST },
      },
      {
        name: "takes a gas cloud with it",
        dice: [PASS, ...WIN, PASS, ...LOSE],
        scene: {
          ...thrown("X", [quick("X", [6, 0])], options({ catalogue: { gas: { attackValue: 4 } } })),
          throw: { by: "A", at: "X", grenade: "gas" },
        },
        expect: { figures: { A: { damage: 3 }, X: { damage: 0 } } },
      },
    ],
    it,
  );
});
