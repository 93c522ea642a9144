import { resolve, type Scene, type SceneAction, type SceneWall } from "@lobber/core";
import { type Case, testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import unit9 from "../src/index.js";
import { LOSE, model, options, thrown } from "./scenes.js";

describe("a throw", () => {
  const lob: SceneAction = { throw: { by: "A", at: [6, 0] } };
  const game = (actions: SceneAction[], ap?: number): Scene => ({
    figures: [model("A", [0, 0], { ap })],
    actions,
  });
  const skills = [
    ["untrained", 7],
    ["average", 5],
    ["trained", 4],
    ["expert", 2],
  ] as const;

  testCases(
    unit9,
    [
      {
        name: 'lands on a spot 8" away on a pass',
        scene: thrown([4.8, 6.4]),
        dice: [5],
        expect: {
          detonations: [[4.8, 6.4]],
          rolls: ["Standard Test"],
          assumptions: ["skill", "standard-test"],
        },
      },
      {
        name: "is refused any further",
        scene: thrown([8.001, 0]),
        expect: { refused: "out-of-range", says: ['8.01" from A', 'longest throw is 8"'] },
      },
      {
        name: "reaches the edge of a named model's base",
        scene: thrown("X", [model("X", [9, 0], { base: 2 })]),
        dice: [5, ...LOSE],
        expect: { detonations: [[9, 0]] },
      },
      {
        name: "does not reach the spot where that model stands",
        scene: thrown([9, 0], [model("X", [9, 0], { base: 2 })]),
        expect: { refused: "out-of-range" },
      },
      {
        name: "counts one inch to a cell of any length",
        scene: thrown([8, 0], [], { cell: "10 m" }),
        dice: [5],
        expect: { detonations: [[8, 0]] },
      },
      {
        name: "counts the scene's inch, in range and deviation",
        scene: thrown([16, 0], [], { cell: "1 m", ...options({ inch: "2 m" }) }),
        dice: [2, 9],
        expect: { detonations: [[22, 0]] },
      },
      {
        name: "is refused beyond 8 of those",
        scene: thrown([17, 0], [], { cell: "1 m", ...options({ inch: "2 m" }) }),
        expect: { refused: "out-of-range", says: ['8.5"'] },
      },
      {
        name: "needs a line",
        scene: thrown([6, 0], [], { solid: [[3, 0]] }),
        expect: { refused: "no-line" },
      },
      {
        name: "is by hand only",
        scene: { ...thrown([6, 0]), throw: { by: "A", at: [6, 0], delivery: "launcher" } },
        expect: { refused: "no-such-delivery" },
      },
      ...skills.map(
        ([skill, need]): Case => ({
          name: `by an ${skill} model needs ${need}`,
          scene: thrown([6, 0], [], { figures: [{ id: "A", at: [0, 0], skill }] }),
          dice: [need],
          expect: { says: [`Needs ${need} or more`], detonations: [[6, 0]] },
        }),
      ),
      {
        name: "takes the user's die, target and skills",
        dice: [9, 10],
        scene: thrown(
          [6, 0],
          [],
          options({ test: { die: 20, mode: "roll-over", target: 15 }, bySkill: { average: 2 } }),
        ),
        expect: { detonations: [[10, 0]], says: ["(1d20): fails by 4"], assumptions: [] },
      },
      {
        name: "may be rolled under the skill",
        scene: thrown([6, 0], [], options({ test: { mode: "roll-under" } })),
        dice: [5],
        expect: { detonations: [[6, 0]], says: ["Needs 5 or less"] },
      },
      {
        name: "then fails by the die less the skill",
        dice: [9, 10],
        scene: thrown([6, 0], [], {
          figures: [model("A", [0, 0], { physical: 7 })],
          ...options({ test: { mode: "roll-under", die: 10 } }),
        }),
        expect: { detonations: [[8, 0]], assumptions: [] },
      },
      {
        name: "takes 1 of 2 AP",
        scene: game([lob, lob, lob]),
        dice: [5, 5],
        expect: { refused: "no-ap", says: ["action 3"] },
      },
      {
        name: "gets its AP back each round",
        scene: game([lob, { wait: 1 }, lob], 1),
        dice: [5, 5],
        expect: {
          detonations: [
            [6, 0],
            [6, 0],
          ],
        },
      },
      {
        name: "does not get them back by reloading",
        scene: game([lob, { reload: "A" }, lob], 1),
        dice: [5],
        expect: { refused: "no-ap" },
      },
    ],
    it,
  );

  it("refuses an inch of no length", () => {
    expect(() => resolve(thrown([6, 0], [], options({ inch: "0 m" })), unit9)).toThrow(
      /inch must be from/,
    );
  });
});

describe("deviation", () => {
  const [short, left, right, long] = [
    [4, 0],
    [6, -2],
    [6, 2],
    [8, 0],
  ] as const;
  const beyond = (kind: SceneWall["kind"], open = false): Scene => ({
    walls: [{ from: [7, -5], to: [7, 5], kind, open }],
  });
  testCases(
    unit9,
    [
      ...[short, short, left, left, left, right, right, right, long, long].map(
        (at, i): Case => ({
          name: `on a ${i + 1} takes a throw that failed by 2 to ${at}`,
          scene: thrown([6, 0]),
          dice: [3, i + 1],
          expect: { detonations: [at], rolls: ["Standard Test", "Deviation direction"] },
        }),
      ),
      {
        name: "is as the thrower sees it",
        scene: thrown([0, 6]),
        dice: [1, 3],
        expect: { detonations: [[4, 6]] },
      },
      ...(["wall", "door", "window", "low"] as const).map(
        (kind): Case => ({
          name: `stops at a ${kind}`,
          scene: thrown([6, 0], [], beyond(kind)),
          dice: [1, 9],
          expect: { detonations: [[6.99, 0]], says: ['stops it after 0.99"'] },
        }),
      ),
      {
        name: "passes an open door",
        scene: thrown([6, 0], [], beyond("door", true)),
        dice: [1, 9],
        expect: { detonations: [[10, 0]] },
      },
      {
        name: "hurts only the near side of the wall that stops it",
        scene: thrown([6, 0], [model("near", [6, 0]), model("far", [7.5, 0])], beyond("wall")),
        dice: [1, 9, ...LOSE],
        expect: { figures: { near: { damage: 5 }, far: { damage: 0 } } },
      },
    ],
    it,
  );
});
