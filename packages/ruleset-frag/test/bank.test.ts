import { type Point, resolve, type SceneWall } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import frag from "../src/index.js";
import { type Setup, shot } from "./scenes.js";

// The circle on A and X has radius 3, and meets the wall 2.5 above it at x = 3 ± √2.75.
const map = `
  #######
  .......
  .......
  A..#..X`;

const declared = { bank: "auto" };
const across = (y: number, kind?: SceneWall["kind"]): SceneWall => ({
  from: [-9, y],
  to: [9, y],
  kind,
});

/** The circle on [0, 0] and [5, 0] touches y = −2.5 at x = 2.5. */
const tangent = (walls: SceneWall[], setup: Setup = {}) =>
  shot({ declared, from: [0, 0], at: [5, 0], walls, ...setup });
const banksAt = (point: string, square: string): string[] => [
  `wall at ${point}, so the range is counted through ${square}`,
];
const NO_BANK = { refused: "no-bank" };

describe("a bank shot", () => {
  testCases(
    frag,
    [
      {
        name: "goes round an obstacle, by the point nearer the thrower",
        scene: shot({ map, declared }),
        dice: [10],
        expect: {
          detonations: [[6, 3]],
          says: [...banksAt("[1.34, 0.5]", "[1, 1]"), "Needs 10 or more"],
        },
      },
      {
        name: "misses from the bank square, facing along its second leg",
        scene: shot({ map, declared }),
        dice: [9, 2, 1],
        expect: { detonations: [[2, 1]] },
      },
      {
        name: "takes the legal point near a named one",
        scene: shot({ map, declared: { bank: [5, 0.5] } }),
        dice: [9, 2, 1],
        expect: { detonations: [[5, 2]], says: banksAt("[4.66, 0.5]", "[5, 1]") },
      },
      {
        name: "refuses a named point over half a square off",
        scene: shot({ map, declared: { bank: [4, 0.5] } }),
        expect: { ...NO_BANK, says: ["the nearest is [4.66, 0.5]"] },
      },
      {
        name: "needs both legs clear",
        scene: shot({ map, declared, solid: [[3, 2]] }),
        expect: NO_BANK,
      },
      { name: "needs a wall", scene: tangent([]), expect: NO_BANK },
      {
        name: "needs a wall near enough for a right angle",
        scene: tangent([across(-3.5)]),
        expect: NO_BANK,
      },
      {
        name: "on a boundary, takes the square nearer the thrower",
        scene: tangent([across(-2.5)]),
        dice: [9],
        expect: { says: banksAt("[2.5, -2.5]", "[2, -2]") },
      },
      {
        name: "does so from the other end too",
        scene: tangent([across(-2.5)], { from: [5, 0], at: [0, 0] }),
        dice: [9],
        expect: { says: banksAt("[2.5, -2.5]", "[3, -2]") },
      },
      {
        name: "may use the very end of a wall",
        scene: tangent([{ from: [2.5, -2.5], to: [9, -2.5] }]),
        dice: [9],
        expect: { detonations: [[5, 0]] },
      },
      {
        name: "may not use the air just past it",
        scene: tangent([{ from: [2.6, -2.5], to: [9, -2.5] }]),
        expect: NO_BANK,
      },
      {
        name: "banks off a window",
        scene: tangent([across(-2.5, "window")]),
        dice: [9],
        expect: { detonations: [[5, 0]] },
      },
      {
        name: "banks off a closed door",
        scene: tangent([across(-2.5, "door")]),
        dice: [9],
        expect: { detonations: [[5, 0]] },
      },
      {
        name: "does not bank off an open door",
        scene: tangent([{ ...across(-2.5, "door"), open: true }]),
        expect: NO_BANK,
      },
      {
        name: "does not bank off a low wall",
        scene: tangent([across(-2.5, "low")]),
        expect: NO_BANK,
      },
      {
        name: "does not bank off a wall of no length",
        scene: tangent([{ from: [2.5, -2.5], to: [2.5, -2.5] }]),
        expect: NO_BANK,
      },
      {
        name: "does not pass through the wall that it banks off",
        scene: tangent([{ from: [2.5, -9], to: [2.5, 9] }]),
        expect: NO_BANK,
      },
      {
        name: "does not leak through a T-joint at the bank point",
        scene: tangent([across(-2.5), { from: [2.5, -2.5], to: [2.5, 9] }]),
        expect: NO_BANK,
      },
      {
        name: "may not bank in the thrower's or the target's square",
        scene: tangent([across(0.5)]),
        expect: NO_BANK,
      },
      {
        name: "takes the square in front of a wall that runs through centres",
        scene: tangent([across(-2)]),
        dice: [9],
        expect: { says: banksAt("[1, -2]", "[1, -1]") },
      },
      {
        name: "prefers the shortest range",
        scene: tangent([across(-2.5), across(1.5)]),
        dice: [7],
        expect: { says: [...banksAt("[0.5, 1.5]", "[0, 1]"), "Needs 7 or more"] },
      },
      {
        name: "then the lowest y",
        scene: tangent([across(2.5), across(-2.5)]),
        dice: [9],
        expect: { says: banksAt("[2.5, -2.5]", "[2, -2]") },
      },
      {
        name: "then the lowest x",
        scene: tangent(
          [
            { from: [2.5, -9], to: [2.5, 9] },
            { from: [-2.5, -9], to: [-2.5, 9] },
          ],
          { at: [0, 5] },
        ),
        dice: [9],
        expect: { says: banksAt("[-2.5, 2.5]", "[-2, 2]") },
      },
      {
        name: "is refused with impact",
        scene: shot({ map, declared, options: { impact: true } }),
        expect: { refused: "not-allowed" },
      },
      {
        name: "may be exactly as long as the travel limit",
        scene: shot({ map, declared, byHand: true, options: { travelLimit: true } }),
        dice: [6],
        expect: { detonations: [[1, 1]] },
      },
      {
        name: "is refused beyond it",
        scene: tangent([across(-3.5)], {
          at: [7, 0],
          byHand: true,
          options: { travelLimit: true },
        }),
        expect: { refused: "out-of-range", says: ["13 squares long, and the travel limit is 10"] },
      },
    ],
    it,
  );

  it("is drawn by way of the wall", () => {
    const { events } = resolve(tangent([across(-2.5)]), frag, { dice: [9] });
    const path: Point[] = [
      [0, 0],
      [2.5, -2.5],
      [5, 0],
    ];
    expect(events.find(({ type }) => type === "flight")?.data.path).toEqual(path);
  });
});
