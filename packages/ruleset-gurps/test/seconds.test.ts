import { play, resolve } from "@lobber/core";
import { describe, expect, it } from "vitest";
import gurps from "../src/index.js";
import { does, figure, giant, run, throwing, wallAt } from "./scenes.js";

const grenade = { damage: "4d", fuse: 4 };
const lobbed = (figures, more = {}) =>
  throwing({ throwing: 15 }, [20, 0], { grenade }, { figures, ...more });
const thenActs = ({ throw: order, ...scene }, ...actions) => ({
  ...scene,
  actions: [{ throw: order }, ...actions],
});
const withReaction = (saved, id, reaction) => ({
  ...saved,
  figures: saved.figures.map((one) =>
    one.id === id ? { ...one, rules: { gurps: { reaction } } } : one,
  ),
});
const savedAfter = (rounds, scene) =>
  play(thenActs(scene, ...(rounds > 0 ? [{ wait: rounds }] : [])), gurps, {
    dice: [10],
    wait: false,
  }).after;

describe("a reaction chosen while the fuse burns", () => {
  it.each([
    [0, 15],
    [1, 15],
    [2, 10],
  ])("after %i rounds, Move 5 runs %i yd", (rounds, yards) => {
    const saved = withReaction(savedAfter(rounds, lobbed([figure("t", [20, 0])])), "t", "flee");
    expect(resolve(saved, gurps, { dice: [] }).figures.t.at).toEqual([20 + yards, 0]);
  });

  it("can throw it back while 3 seconds are left, and not after", () => {
    const goesOff = (rounds) => {
      const saved = withReaction(
        savedAfter(rounds, lobbed([figure("t", [20, 0])])),
        "t",
        "throw-back",
      );
      return resolve(saved, gurps, { dice: [4, "auto"], seed: "1" }).detonations;
    };
    expect(goesOff(1)).toMatchObject([{ at: [0, 0], round: 4 }]);
    expect(goesOff(2)).toMatchObject([{ at: [20, 0], round: 4 }]);
  });

  it("can stop a run", () => {
    const scene = lobbed([figure("t", [25, 0], { reaction: "flee" })]);
    const saved = withReaction(savedAfter(2, scene), "t", "dive");
    expect(resolve(saved, gurps, { dice: [] }).figures.t.at).toEqual([30, 0]);
  });
});

describe("a game saved by 0.1.0", () => {
  it("does not run its runners a second time", () => {
    // With Move 1, the runner has gone 3 yd and is still in range.
    const saved = {
      cell: "1 yd",
      figures: [figure("t", [23, 0], { move: 1, reaction: "flee" })],
      state: {
        ruleset: "gurps",
        round: 1,
        thrown: 1,
        live: [
          {
            grenade: "concussion-tl6",
            at: [20, 0],
            order: 1,
            by: { id: "a", team: "blue" },
            from: [0, 0],
            aim: [20, 0],
            carry: {},
            due: 4,
          },
        ],
      },
    };
    const { figures } = resolve(saved, gurps, { dice: [18, 18] });
    expect(figures.t).toMatchObject({ at: [23, 0], damage: 2 });
  });
});

const runner = (at, stats = {}, more = {}) =>
  figure("t", at, { ...giant, reaction: "flee", ...stats }, more);
const gate = (x, open) => ({ ...wallAt(x, "door"), id: "gate", open });
const crippled = (...details) => ({ state: { conditions: [{ name: "crippled", details }] } });

run("running, second by second", [
  does(
    "a door that shuts in mid-run stops it",
    thenActs(
      lobbed([runner([20, 0])], { walls: [gate(32, true)] }),
      { wait: 2 },
      { door: { id: "gate", open: false } },
    ),
    [10],
    { at: [31.99, 0] },
  ),
  does(
    "one that opens lets it go on from where it stood",
    thenActs(
      lobbed([runner([20, 0])], { walls: [gate(24, false)] }),
      { wait: 3 },
      { door: { id: "gate", open: true } },
    ),
    [10],
    { at: [28.99, 0] },
  ),
  does(
    "from a placed charge with a fuse",
    {
      ...lobbed([runner([21, 0])]),
      throw: { placed: true, at: [20, 0], fuse: 3, rules: { gurps: { grenade } } },
    },
    [],
    { at: [31, 0] },
  ),
  does(
    "under a third of its HP, Move 5 is 3",
    lobbed([runner([20, 0], { hp: 10 }, { state: { damage: 7 } })]),
    [10],
    { at: [29, 0] },
  ),
  does(
    "a crippled leg cannot run",
    lobbed([runner([28, 0], {}, crippled("left leg"))]),
    [10, 18, 4],
    { at: [28, 0] },
  ),
  does("nor a foot", lobbed([runner([28, 0], {}, crippled("hand", "foot"))]), [10, 18, 4], {
    at: [28, 0],
  }),
  does("a crippled arm can", lobbed([runner([28, 0], {}, crippled("left arm"))]), [10], {
    at: [43, 0],
  }),
  does(
    "and so can one with no limb named",
    lobbed([runner([28, 0], {}, { state: { conditions: ["crippled"] } })]),
    [10],
    { at: [43, 0] },
  ),
]);

const catcher = figure("t", [20, 0], { throwing: 15, reaction: "throw-back", dr: 99 });
const shut = { door: { id: "gate", open: false } };
const goesOff = (name, scene, at) => ({
  name,
  scene,
  dice: [10, 10, 18, 4],
  expect: { detonations: [at] },
});

run("throwing back takes two seconds", [
  goesOff(
    "a door shut at once keeps it in",
    thenActs(lobbed([catcher], { walls: [gate(17, true)] }), shut),
    [17.01, 0],
  ),
  goesOff(
    "so does one shut in the second second",
    thenActs(lobbed([catcher], { walls: [gate(17, true)] }), { wait: 1 }, shut),
    [17.01, 0],
  ),
  goesOff(
    "after that, it is too late",
    thenActs(lobbed([catcher], { walls: [gate(17, true)] }), { wait: 2 }, shut),
    [0, 0],
  ),
  goesOff(
    "it is thrown at where the thrower now is",
    thenActs(lobbed([catcher]), { move: { who: "a", to: [2, 5] } }),
    [2, 5],
  ),
  {
    name: "one who is stunned in between leaves it lying",
    scene: thenActs(
      lobbed([catcher]),
      { wait: 1 },
      { set: { who: "t", state: { conditions: ["stunned"] } } },
    ),
    dice: [10, 4],
    expect: { detonations: [[20, 0]], says: ["does not throw it back"] },
  },
]);

const molotov = (stats, more = {}) => ({
  cell: "1 yd",
  figures: [figure("t", more.at ?? [0, 0], { ...giant, ...stats }, more.figure)],
  walls: more.walls,
  throw: { placed: true, at: [0, 0], grenade: "molotov" },
  rules: more.rules,
});
const tenBurns = Array(10).fill(2);

run("a fire", [
  does("after one second in it, a figure steps a yard outside", molotov({}), [4], {
    at: [2, 0],
    damage: 3,
  }),
  does("straight away from its middle", molotov({}, { at: [0, -1] }), [4], { at: [0, -2] }),
  does("a slow one burns again on the way", molotov({ move: 1 }), [4, 3], {
    at: [2, 0],
    damage: 5,
  }),
  does("so does one that crawls", molotov({}, { figure: crippled("right leg") }), [4, 3], {
    damage: 5,
  }),
  // On a circle of 2 yd, x is under 0.1 from 90° on.
  does("it turns clockwise from a wall", molotov({}, { walls: [wallAt(0.1)] }), [4], {
    at: [0, 2],
  }),
  does("one that declared none stays", molotov({ reaction: "none" }), tenBurns, {
    at: [0, 0],
    damage: 10,
  }),
  does("so does one that cannot react", molotov({}, { figure: { reacts: false } }), tenBurns, {
    damage: 10,
  }),
  does(
    "nobody leaves a fire that has gone out",
    molotov(
      {},
      {
        rules: {
          gurps: { catalogue: { molotov: { fire: { radius: 1, seconds: 1, damage: "1d" } } } },
        },
      },
    ),
    [4],
    { at: [0, 0], damage: 4 },
  ),
]);

describe("a saved fire", () => {
  it("lists its assumption when it is resumed", () => {
    const { after } = play(molotov({ reaction: "none" }), gurps, { dice: [], wait: false });
    const { assumptions } = resolve(after, gurps, { dice: tenBurns });
    expect(assumptions.map(({ id }) => id)).toEqual(["fire"]);
  });
});

it("a figure throws back one grenade at a time", () => {
  const twoThrows = (fuse) => ({
    cell: "1 yd",
    figures: [
      { id: "ann", at: [0, 0], team: "blue" },
      { id: "cid", at: [0, 1], team: "blue" },
      { id: "vet", at: [6, 0], team: "red", rules: { gurps: { reaction: "throw-back" } } },
    ],
    actions: ["ann", "cid"].map((by) => ({
      throw: { by, at: "vet", rules: { gurps: { grenade: { damage: "4d", fuse } } } },
    })),
  });
  const roundsOfReturns = (fuse) =>
    resolve(twoThrows(fuse), gurps, { dice: [5, 5, 5, "auto"], seed: "1" })
      .events.filter(({ data }) => data.back)
      .map(({ data }) => data.round);
  expect(roundsOfReturns(4)).toEqual([2]);
  expect(roundsOfReturns(6)).toEqual([2, 4]);
});
