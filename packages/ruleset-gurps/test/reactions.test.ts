import { does, figure, giant, placed, run, throwing, wallAt } from "./scenes.js";

const alert = (yards, stats = {}, more = {}) =>
  placed(
    "4d",
    yards,
    { ...giant, ...stats },
    { ...more, figure: { reacts: true, ...more.figure } },
  );
const sine = Math.sqrt(3) / 2;

run("diving", [
  does("Dodge + 3 puts it prone, a yard away", alert(1), [11, 18], {
    at: [2, 0],
    posture: "prone",
    damage: 3,
  }),
  does("a failure changes nothing", alert(1), [12, 18], {
    at: [1, 0],
    posture: "standing",
    damage: 6,
  }),
  does("at 0 yd, away is along the throw", alert(0), [11, 18], { at: [1, 0], damage: 6 }),
  does(
    "Dodge comes from DX and HT",
    alert(1, { dx: 13, ht: 14 }),
    [13, 4],
    {},
    { says: ["Needs 12 or less"] },
  ),
  does("kneeling is −2", alert(1, {}, { figure: { posture: "kneeling" } }), [10, 18], {
    damage: 6,
  }),
  does("a dive out of range rolls nothing more, and is no harm", alert(8), [11], {
    at: [9, 0],
    outcome: "unharmed",
  }),
  does(
    "the larger radius decides who reacts",
    placed("1d [2d]", 10, {}, { figure: { reacts: true } }),
    [11],
    { at: [11, 0] },
  ),
  ...[
    { posture: "prone" },
    { reacts: false },
    { state: { conditions: ["stunned"] } },
    { state: { outcome: "down" } },
  ].map((more) =>
    does(`no dive with ${JSON.stringify(more)}`, alert(1, {}, { figure: more }), [18], {
      damage: 6,
    }),
  ),
  does("no dive with reaction: none", alert(1, { reaction: "none" }), [18], { damage: 6 }),
  does(
    "it cannot go through a wall, and of equals takes the first",
    alert(3, {}, { walls: [wallAt(3.8)] }),
    [11, 12],
    { at: [3.5, sine], damage: 1 },
  ),
  does(
    "it prefers a spot with no blast line",
    alert(
      3,
      {},
      {
        walls: [
          { from: [2, -0.2], to: [2, -3] },
          { from: [2, 0.2], to: [2, 3], kind: "low" },
        ],
      },
    ),
    [11],
    { at: [3.5, -sine], damage: 0 },
  ),
  does(
    "then one behind a low wall",
    alert(3, {}, { walls: [{ from: [2, -0.2], to: [2, -3], kind: "low" }] }),
    [11, 24],
    { at: [3.5, -sine], damage: 0 },
  ),
  does(
    "it stays behind a low wall that a step would leave",
    alert(3, {}, { walls: [{ from: [1.5, -0.1], to: [1.5, 0.1], kind: "low" }] }),
    [11, 24],
    { at: [3, 0], posture: "prone", damage: 0 },
  ),
  does(
    "knockback starts from where it dived to",
    placed("8d", 0, { hp: 1000 }, { figure: { reacts: true } }),
    [11, 48],
    { at: [3, 0] },
  ),
  does("out of range, it does not react", alert(20), [], { posture: "standing" }),
  does("with headsDown, it does", alert(20, {}, { options: { headsDown: true } }), [11], {
    posture: "prone",
  }),
  does(
    "but not if it cannot see",
    alert(20, {}, { options: { headsDown: true }, walls: [wallAt(5)] }),
    [],
    { posture: "standing" },
  ),
  ...[
    [1, undefined, []],
    [1, true, ["Dive"]],
    [2, undefined, ["Dive"]],
  ].map(([fuse, determinedReacts, dive]) => ({
    name: `a determined thrower, fuse ${fuse}, determinedReacts ${determinedReacts}`,
    scene: throwing(
      { throwing: 12 },
      [2, 0],
      { determined: true, grenade: { damage: "1d", fuse } },
      { options: { determinedReacts } },
    ),
    dice: [10, ...dive.map(() => 18), 1],
    expect: {
      rolls: ["Throw", ...dive, "Concussion"],
      assumptions: determinedReacts ? [] : ["determined"],
    },
  })),
]);

/** Level 13 at 20 yd, with a grenade that reaches 8. */
const lobbed = (figures, declared = {}, more = {}) =>
  throwing(
    { throwing: 15 },
    [20, 0],
    { grenade: { damage: "4d", fuse: 4 }, ...declared },
    { figures, ...more },
  );
const runner = (at, stats = {}, more = {}) =>
  figure("t", at, { ...giant, reaction: "flee", ...stats }, more);

run("fleeing", [
  does(
    "it stands and runs Move for each second after the first",
    lobbed([runner([20, 1], {}, { posture: "prone" })]),
    [10],
    { at: [20, 16], posture: "standing" },
  ),
  does("along the throw at 0 yd", lobbed([runner([20, 0], { move: 4 })]), [10], { at: [32, 0] }),
  does("still in range, it dives", lobbed([runner([21, 0])], { cook: 2 }), [10, 11, 21], {
    at: [27, 0],
    damage: 1,
  }),
  does("with 1 second left it only dives", lobbed([runner([21, 0])], { cook: 3 }), [10, 11, 18], {
    at: [22, 0],
  }),
  does(
    "a wall stops it",
    lobbed([runner([21, 0])], {}, { walls: [wallAt(24, "low")] }),
    [10, 18, 4],
    { at: [23.99, 0] },
  ),
  does("out of range, it stays", lobbed([runner([29, 0])]), [10], { at: [29, 0] }),
  does(
    "the result says when nobody ran",
    lobbed([figure("t", [28, 0])]),
    [10, 11],
    {},
    { says: ["reaction: flee"] },
  ),
]);

const catcher = (at = [20, 0], stats = {}, more = {}) =>
  figure("t", at, { throwing: 15, reaction: "throw-back", dr: 99, ...stats }, more);
const goesOff = (name, scene, dice, at, more = {}) => ({
  name,
  scene,
  dice,
  expect: { detonations: [at], ...more },
});

run("throwing back", [
  goesOff(
    "at the thrower's spot, in the same round",
    lobbed([catcher()]),
    [10, 10, 11, 4],
    [0, 0],
    { rolls: ["Throw", "Throw", "Dive", "Concussion"], says: ["goes off as round 4 ends"] },
  ),
  goesOff(
    "the return is a plain throw, and can scatter",
    lobbed([catcher([21, 0])], { determined: true }),
    [10, 16, 1, 18, 4],
    [-4, 0],
    { says: ["misses by 4"] },
  ),
  goesOff("3 seconds are enough", lobbed([catcher()], { cook: 1 }), [10, 10, 11, 4], [0, 0]),
  goesOff("2 are not", lobbed([catcher()], { cook: 2 }), [10, 11, 4], [20, 0]),
  goesOff("not from 2 yd", lobbed([catcher([22, 0])]), [10, 11, 4], [20, 0]),
  goesOff(
    "not by a friend",
    lobbed([catcher([20, 0], {}, { team: "blue" })]),
    [10, 11, 4],
    [20, 0],
  ),
  // ST 5 has Basic Lift 5, so 1 lb goes 1.5 × (5 + 2) = 10.5 yd.
  goesOff(
    "cut short by the longest throw",
    lobbed([catcher([20, 0], { st: 5 })]),
    [10, 10],
    [10, 0],
  ),
  goesOff(
    "cut short by a wall",
    lobbed([catcher()], { blind: true }, { walls: [wallAt(10)] }),
    [3, 10],
    [10.01, 0],
  ),
  goesOff(
    "not by one whose level would be under 3",
    lobbed([catcher([20, 0], { throwing: 4 })]),
    [10, 11, 4],
    [20, 0],
  ),
  goesOff(
    "a long fuse can go to and fro",
    throwing(
      { throwing: 15, reaction: "throw-back" },
      [20, 0],
      { grenade: { damage: "1d", fuse: 6 } },
      { figures: [catcher()] },
    ),
    [10, 10, 10, 11, 1],
    [20, 0],
    { says: ["goes off as round 6 ends"] },
  ),
  {
    name: "others flee from where it lands last, with the time that is left",
    scene: lobbed([
      catcher(),
      figure("u", [0, 5], { reaction: "flee" }),
      figure("v", [22, 0], { reaction: "flee" }),
    ]),
    dice: [10, 10, 11, 4],
    expect: { figures: { u: { at: [0, 10] }, v: { at: [22, 0] } } },
  },
]);

const hero = (stats = {}, more = {}) =>
  placed(
    "4d [2d]",
    1,
    { ...giant, reaction: "smother", ...stats },
    { ...more, figure: { reacts: true } },
  );
const fiveHits = [9, 2, 9, 2, 9, 2, 9, 2, 9, 2];

run("smothering", [
  does(
    "it takes the most concussion and five fragments, and stays put",
    hero({ st: 10 }),
    [11, ...fiveHits],
    { at: [0, 0], posture: "prone", damage: 39, conditions: [] },
  ),
  does(
    "one who fails does not dive",
    hero(),
    [12, 18, 16],
    { at: [1, 0], damage: 6 },
    { rolls: ["Smother", "Concussion", "Fragments"] },
  ),
  does(
    "from 2 yd it only dives",
    hero({}, { order: { at: [-1, 0] } }),
    [12, 6, 16],
    {},
    { rolls: ["Dive", "Concussion", "Fragments"] },
  ),
  {
    name: "its torso DR and HP are cover for the rest, and the next volunteer dives",
    scene: placed(
      "1d [2d]",
      1,
      { hp: 7, dr: { torso: 3 }, ht: 18, dodge: 8, reaction: "smother" },
      {
        figure: { reacts: true },
        figures: [figure("u", [0, 1], { ...giant, reaction: "smother" })],
      },
    ),
    dice: [11, ...fiveHits, 10, 12, 6, 15, 9, 12],
    expect: { figures: { t: { damage: 4 }, u: { damage: 3 } } },
  },
]);

const hexes = { grid: "hex-pointy" };
const pane = (x) => ({ walls: [{ from: [x, -0.4], to: [x, 0.4], kind: "window" }] });

run("within reach", [
  does(
    "nobody smothers through a window",
    hero({}, pane(0.5)),
    [12, 18, 16],
    {},
    { rolls: ["Dive", "Concussion", "Fragments"] },
  ),
  goesOff(
    "or throws back through one",
    lobbed([catcher([21, 0])], {}, pane(20.5)),
    [10, 11, 4],
    [20, 0],
  ),
]);

run("on hexes", [
  // Straight down a pointy grid is toward a corner, and each row is one hex.
  does(
    "a runner covers its Move in hexes",
    lobbed([runner([20, 2 * sine], { move: 4 })], { cook: 1 }, hexes),
    [10],
    { at: [20, 10 * sine] },
  ),
  goesOff(
    "a d12 scatters its yards in hexes",
    lobbed([], { grenade: {} }, { ...hexes, options: { scatterDie: "d12" } }),
    [16, 4],
    [19.5, 3 * sine],
  ),
  ...[1, -1].map((way) =>
    does(
      `a dive of half a cell goes a whole hex (${way})`,
      alert(way, {}, { ...hexes, cell: "2 yd" }),
      [11, 24],
      { at: [2 * way, 0], damage: 2 },
    ),
  ),
]);
