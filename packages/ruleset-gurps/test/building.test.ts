import { play, resolve } from "@lobber/core";
import { describe, expect, it } from "vitest";
import gurps from "../src/index.js";
import { does, dud, figure, giant, placed, run, throwing, wallAt } from "./scenes.js";

const hut = (...rows) => ({
  cell: "1 yd",
  ceiling: "8 ft",
  map: rows.join("\n"),
  figures: [{ id: "A", rules: { gurps: { throwing: 15 } } }],
  throw: { by: "A", at: "X", rules: { gurps: { blind: true, ...dud } } },
});
const closed = ["..#####", "..#...#", "A.#.X.#", "..#...#", "..#####"];
const lands = (name, scene, at) => ({ name, scene, dice: [4], expect: { detonations: [at] } });
const noWay = (name, scene) => ({
  name,
  scene,
  expect: { refused: "no-line", says: ["one turn"] },
});

run("a blind throw", [
  noWay("not into a closed, roofed room", hut(...closed)),
  lands("over the wall of one with no roof", { ...hut(...closed), ceiling: undefined }, [4, 2]),
  lands("round a corner", hut("A....", "####.", "...#X"), [4, 2]),
  lands(
    "through a doorway off its line",
    hut("..#####", "......#", "..#...#", "A.#...#", "..#.X.#", "..#####"),
    [4, 4],
  ),
  noWay(
    "not round two corners",
    hut("#######", "#A....#", "#####.#", "#####.#", "#X....#", "#######"),
  ),
  lands(
    "round the end of a free wall",
    throwing(
      { throwing: 15 },
      [4, 0],
      { blind: true, ...dud },
      { ceiling: "8 ft", walls: [wallAt(2)] },
    ),
    [4, 0],
  ),
]);

const atWindow = (order) =>
  throwing({ throwing: 12 }, [8, 0], dud, { walls: [wallAt(5.5, "window")], order });

run("a closed window", [
  { name: "stops a throw", scene: atWindow({}), expect: { refused: "no-line", says: ["smash"] } },
  lands("unless it is smashed", atWindow({ smash: true }), [8, 0]),
]);

const door = (x, stats, more = {}) => ({
  id: "door",
  kind: "door",
  from: [x, -1],
  to: [x, 1],
  rules: { gurps: stats },
  ...more,
});
const charge = (damage, walls, more = {}) => ({
  cell: "1 yd",
  walls,
  throw: { placed: true, at: [0, 0], rules: { gurps: { grenade: { damage } } } },
  ...more,
});
/** The damage and state of each wall that was hurt. */
const wallsAfter = (scene, dice) =>
  resolve(scene, gurps, { dice }).state.walls.map(({ wall, damage, broken }) => [
    wall,
    damage,
    broken,
  ]);

describe("breaking", () => {
  it("takes the concussion at the nearest point, less DR", () => {
    const scene = charge("4d", [door(0.4, { dr: 2, hp: 20 })]);
    expect(wallsAfter(scene, [21])).toEqual([[0, 19, false]]);
    expect(wallsAfter(scene, [22])).toEqual([[0, 20, true]]);
  });

  it("rounds the range, and takes DR 0 unless the wall is low", () => {
    expect(wallsAfter(charge("4d", [door(1.5, { hp: 20 })]), [24])).toEqual([[0, 4, false]]);
    const low = door(0.4, { hp: 20 }, { kind: "low" });
    expect(wallsAfter(charge("8d", [low]), [40])).toEqual([[0, 4, false]]);
  });

  it("rolls nothing for a wall without HP, out of range, or behind another", () => {
    const walls = [
      door(0.4, { dr: 2 }),
      door(2, { hp: 1 }, { id: "b" }),
      door(-9, { hp: 1 }, { id: "c" }),
    ];
    expect(wallsAfter(charge("4d", walls), [])).toEqual([]);
  });

  it("rolls for walls in list order, unless the roll is shared", () => {
    const walls = [door(2, { hp: 9 }), door(-1, { hp: 9 }, { id: "b" })];
    expect(wallsAfter(charge("4d", walls), [12, 24])).toEqual([
      [0, 2, false],
      [1, 8, false],
    ]);
    const rules = { gurps: { blastRoll: "shared", enclosed: "sealed" } };
    expect(wallsAfter(charge("4d", walls, { rules }), [17])).toEqual([
      [0, 4, false],
      [1, 10, true],
    ]);
  });

  it("adds damage up, across a save", () => {
    const { throw: order, ...scene } = charge("4d", [door(0.4, { hp: 20 })]);
    const { after } = play({ ...scene, throw: order }, gurps, { dice: [12] });
    expect(wallsAfter({ ...after, throw: order }, [8])).toEqual([[0, 20, true]]);
  });

  it("shields against the blast that breaks it, and lets the next throw through", () => {
    const { throw: order, ...scene } = charge("4d", [door(0.4, { hp: 10 })]);
    const figures = [
      figure("a", [-20, 0], { throwing: 15 }),
      figure("t", [2, 0], giant, { reacts: false }),
    ];
    const second = { by: "a", at: "t", rules: { gurps: { grenade: { damage: "1d" } } } };
    const actions = [{ throw: order }, { throw: second }];
    const result = resolve({ ...scene, figures, actions }, gurps, { dice: [10, 10, 5] });
    expect(result.figures.t.damage).toBe(5);
  });
});

const at = (yards, options, more = {}) => placed("4d", yards, giant, { options, ...more });
const declaring = (enclosed) => ({
  order: { rules: { gurps: { grenade: { damage: "4d" }, enclosed } } },
});

run("the room and the medium", [
  does("enclosed for one throw", at(1, {}, declaring("sealed")), [18], { damage: 12 }),
  does("which wins over the scene's", at(1, { enclosed: "sealed" }, declaring(false)), [18], {
    damage: 6,
  }),
  does("water divides by the yards", at(2, { medium: "water" }), [21], { damage: 10 }),
  does("vacuum by ten times the yards", at(2, { medium: "vacuum" }), [21], { damage: 1 }),
  does("0 yd is whole in a vacuum too", at(0, { medium: "vacuum" }), [21], { damage: 21 }),
]);

const prone = (yards, options = {}, more = {}) =>
  placed(
    "1d [2d]",
    yards,
    { ...giant, dr: { torso: 4 } },
    {
      figure: { posture: "prone" },
      options: { proneCover: true, ...options },
      ...more,
    },
  );

run("prone cover", [
  does("prone at 3 yd is level 10", prone(3), [11], { damage: 0 }, { says: ["Needs 10 or less"] }),
  does(
    "without the option it is 12",
    prone(3, { proneCover: false }),
    [13],
    {},
    { says: ["Needs 12"] },
  ),
  ...[6, 11, 16].map((roll) =>
    does(`a hit on location ${roll} counts as the torso`, prone(3), [10, roll, 6], { damage: 3 }),
  ),
  does("a hit on an arm does not", prone(3), [10, 8, 6], { damage: 9 }),
  does(
    "not at 0 yd",
    prone(0, { contactFragments: "roll" }),
    [1, 13, 6, 6],
    { damage: 9 },
    { says: ["Needs 13"] },
  ),
  does(
    "not against an airburst",
    prone(
      3,
      {},
      { order: { rules: { gurps: { grenade: { damage: "1d [2d]" }, airburst: true } } } },
    ),
    [14, 6, 6],
    { damage: 9 },
  ),
]);
