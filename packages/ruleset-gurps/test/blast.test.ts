import { parseScene } from "@lobber/core";
import { describe, expect, it } from "vitest";
import gurps from "../src/index.js";
import { does, figure, giant, placed, run, throwing, wallAt } from "./scenes.js";

run("concussion", [
  does(
    "0 yd takes the whole roll",
    placed("4d", 0, giant),
    [14],
    { damage: 14 },
    { says: ["incendiary"] },
  ),
  does("3 yd divides by 9", placed("4d", 3, giant), [18], { damage: 2 }),
  does("14 at 5 yd does 0", placed("4d", 5), [14], { outcome: "unharmed" }),
  does(
    "24 at 8 yd does 1",
    placed("4d", 8),
    [24],
    { damage: 1, outcome: "wounded" },
    { says: ["Shock is −1"] },
  ),
  does("4d does not reach 9 yd", placed("4d", 9), [], { damage: 0 }),
  does("4 cells of 2 yd are in the radius", placed("4d", 4, {}, { cell: "2 yd" }), [24], {
    damage: 1,
  }),
  does("5 cells of 2 yd are not", placed("4d", 5, {}, { cell: "2 yd" }), [], { damage: 0 }),
  does("5d×2 reaches 20 yd", placed("5d×2 cr ex", 20), [30], { damage: 1 }),
  does("an add comes before the divisor", placed("8d+2 cr ex", 1, giant), [10], { damage: 4 }),
  does("DR comes after the divisor", placed("4d", 2, { dr: 3 }), [24], { damage: 1 }),
  does("DR above the damage gives 0", placed("4d", 2, { dr: 30 }), [24], {
    damage: 0,
    outcome: "unharmed",
  }),
  does("a vented room", placed("4d", 2, giant, { options: { enclosed: "vented" } }), [23], {
    damage: 4,
  }),
  does("a sealed room", placed("4d", 2, giant, { options: { enclosed: "sealed" } }), [23], {
    damage: 6,
  }),
  does("large-area DR rounds up", placed("4d", 0, { ...giant, dr: { torso: 5 } }), [10], {
    damage: 7,
  }),
  does(
    "blastDr: torso",
    placed("4d", 0, { ...giant, dr: { torso: 5 } }, { options: { blastDr: "torso" } }),
    [10],
    { damage: 5 },
  ),
  does(
    "the torso's with locations off",
    placed("4d", 0, { ...giant, dr: { torso: 5 } }, { options: { hitLocations: false } }),
    [10],
    { damage: 5 },
  ),
  does("split DR meets crushing", placed("4d", 0, { ...giant, dr: { all: 4, cr: 2 } }), [10], {
    damage: 8,
  }),
  does(
    "split DR meets burning with all",
    placed("4d burn ex", 0, { ...giant, dr: { all: 4, cr: 2 } }),
    [10],
    { damage: 6 },
  ),
  does(
    "light armour",
    placed("4d", 0, giant, { figure: { armor: "light" } }),
    [10],
    { damage: 8 },
    { assumptions: ["armor"] },
  ),
  does("heavy armour", placed("4d", 0, giant, { figure: { armor: "heavy" } }), [10], { damage: 2 }),
  does(
    "byArmor replaces it",
    placed("4d", 0, giant, { figure: { armor: "heavy" }, options: { byArmor: { heavy: 9 } } }),
    [10],
    { damage: 1 },
    { assumptions: [] },
  ),
  does(
    "a divisor does nothing to the unstruck",
    placed("6d(10) cr ex", 0, { ...giant, dr: 20 }),
    [21],
    { damage: 1 },
  ),
  does(
    "a divisor counts for one that was struck",
    throwing(
      { throwing: 20 },
      "t",
      { direct: true, grenade: { damage: "6d(10) cr ex" } },
      { figures: [figure("t", [15, 0], { ...giant, dr: 20 }, { reacts: false })] },
    ),
    [10, 6, 21],
    { damage: 19 },
  ),
  {
    name: "a shared roll serves everyone",
    scene: placed("4d", 1, giant, {
      figures: [figure("u", [0, 2], giant, { reacts: false })],
      options: { blastRoll: "shared" },
    }),
    dice: [18],
    expect: { figures: { t: { damage: 6 }, u: { damage: 3 } } },
  },
  {
    name: "a shared roll is made with nobody in range",
    scene: placed("4d", 30, {}, { options: { blastRoll: "shared" } }),
    dice: [18],
    expect: { rolls: ["Concussion"] },
  },
]);

// At 3 yd, 1d of concussion is out of range and the fragment level is 14.
const shrapnel = (stats = giant, more = {}) => placed("1d [2d]", 3, stats, more);
const torsoHits = (count) => Array.from({ length: count }, () => [9, 2]).flat();

run("fragments", [
  ...[
    [16, 0],
    [15, 1],
    [13, 1],
    [12, 2],
    [9, 3],
    [3, 5],
  ].map(([roll, hits]) =>
    does(
      `${roll} at level 15 is ${hits} hits`,
      placed("1d [2d]", 2, giant),
      [1, roll, ...torsoHits(hits)],
      { damage: 3 * hits },
    ),
  ),
  does(
    "they reach 5 yd a die, undiminished",
    placed("1d [2d]", 10, giant),
    [11, 9, 8],
    { damage: 12 },
    { says: ["Needs 11 or less"] },
  ),
  does("and no farther", placed("1d [2d]", 11), [], { damage: 0 }),
  ...["kneeling", "prone"].map((posture) =>
    does(
      `${posture} is −2`,
      shrapnel(giant, { figure: { posture } }),
      [13],
      { damage: 0 },
      { says: ["Needs 12 or less"] },
    ),
  ),
  does("size counts", shrapnel({ ...giant, sm: -3 }), [12], { damage: 0 }),
  does("five hit at 0 yd", placed("1d [2d]", 0, giant), [1, ...torsoHits(5)], { damage: 16 }),
  does(
    "or rolled, at least one",
    placed("1d [2d]", 0, giant, { options: { contactFragments: "roll" } }),
    [1, 18, 9, 2],
    { damage: 4 },
  ),
  does("each does at least 1", placed("1d [1d-3 cr]", 3, giant), [14, 9, 1], { damage: 1 }),
  does(
    "with locations off, none is rolled",
    shrapnel(giant, { options: { hitLocations: false } }),
    [14, 6],
    { damage: 9 },
  ),
  ...Object.entries({
    3: "skull",
    4: "skull",
    5: "face",
    6: "right leg",
    7: "right leg",
    8: "right arm",
    9: "torso",
    10: "torso",
    11: "groin",
    12: "left arm",
    13: "left leg",
    14: "left leg",
    15: "hand",
    16: "foot",
    17: "neck",
    18: "neck",
  }).map(([roll, name]) =>
    does(
      `location ${roll} is the ${name}`,
      shrapnel(),
      [14, Number(roll), 7, ...(roll <= 5 ? [3] : [])],
      { damage: { skull: 20, neck: 14 }[name] ?? 10 },
      { says: [`: ${name}.`] },
    ),
  ),
  does("crushing to the neck is ×1.5", placed("1d [2d cr]", 3, giant), [14, 17, 7], { damage: 10 }),
  does(
    "armour by location",
    shrapnel({ ...giant, dr: { arm: { all: 1, cut: 3 } } }),
    [11, 8, 7, 9, 2],
    { damage: 9 },
  ),
  does("the skull adds its own 2", shrapnel({ ...giant, dr: 3 }), [14, 3, 5], { damage: 0 }),
]);

const behind = (posture, x = 2) =>
  shrapnel(giant, { figure: { posture }, walls: [wallAt(x, "low")] });
const ROLL_FOR = {
  face: 5,
  leg: 6,
  arm: 8,
  torso: 9,
  groin: 11,
  hand: 15,
  foot: 16,
  neck: 17,
  skull: 3,
};

run("cover", [
  ...Object.entries({
    standing: ["leg", "foot", "groin"],
    kneeling: ["leg", "foot", "groin", "torso"],
    prone: Object.keys(ROLL_FOR),
  }).flatMap(([posture, hidden]) =>
    Object.entries(ROLL_FOR).map(([location, roll]) => {
      const isHit = !hidden.includes(location);
      const knockdown = isHit && roll <= 5 ? [3] : [];
      return does(
        `a low wall, ${posture}: ${location}`,
        behind(posture),
        [12, roll, 4, ...knockdown],
        { outcome: isHit ? "wounded" : "unharmed" },
      );
    }),
  ),
  does("exactly 2 yd off, it counts", behind("prone", 1), [12, 9, 4], { damage: 0 }),
  does("2.1 yd off, it does not", behind("prone", 0.9), [12, 9, 4], { damage: 6 }),
  does(
    "several add up",
    shrapnel(giant, {
      walls: [wallAt(1.5, "low", 2), wallAt(2, "low", 3), wallAt(0.5, "wall", 1)],
    }),
    [14, 6, 10],
    { damage: 6 },
  ),
  does(
    "two that meet on the line count once",
    shrapnel(giant, {
      walls: [
        { ...wallAt(2, "low", 2), to: [2, 0] },
        { ...wallAt(2, "low", 2), from: [2, 0] },
      ],
    }),
    [14, 6, 10],
    { damage: 12 },
  ),
  does("a full wall shields", shrapnel({}, { walls: [wallAt(2)] }), [], { damage: 0 }),
  does("a window does not", shrapnel(giant, { walls: [wallAt(2, "window")] }), [14, 9, 2], {
    damage: 3,
  }),
  does(
    "behind a wall with DR, nobody dives",
    shrapnel(giant, { figure: { reacts: true }, walls: [wallAt(2, "wall", 6)] }),
    [14, 8, 10],
    { damage: 6 },
  ),
  does(
    "cover counts in large-area DR",
    placed("6d", 1, giant, { figure: { posture: "kneeling" }, walls: [wallAt(0.5, "low", 9)] }),
    [36],
    { damage: 7 },
  ),
  does(
    "an airburst ignores posture and low walls",
    throwing(
      { throwing: 14 },
      [15, 0],
      { grenade: { damage: "1d [2d]", fuse: 4 }, cook: 3, airburst: true },
      { figures: [figure("t", [18, 0], giant, { posture: "prone" })], walls: [wallAt(17, "low")] },
    ),
    // It is 4 yd from 2 yd up, so 15 − 2, and nothing for lying prone.
    [10, 13, 9, 4],
    { damage: 6 },
  ),
]);

const tough = { hp: 1000 };

run("knockback", [
  does(
    "a yard for each full ST−2, along the throw at 0 yd",
    placed("4d", 0, tough),
    [17],
    { at: [2, 0], conditions: ["knocked-back"] },
    { says: ["DX−1"] },
  ),
  does("from the divided roll: 50 at 10 yd is none", placed("10d", 10, tough), [50], {
    at: [10, 0],
    conditions: [],
  }),
  does("before armour", placed("4d", 1, { dr: 99 }), [24], { at: [2, 0], outcome: "hindered" }),
  does(
    "after the torso's cover",
    placed("4d", 1, tough, { figure: { posture: "kneeling" }, walls: [wallAt(0.5, "low", 1)] }),
    [24],
    { at: [1, 0] },
  ),
  does("ST−2 is at least 1", placed("4d", 1, { st: 1, hp: 1000 }), [9], { at: [4, 0] }),
  does("a wall stops it", placed("4d", 0, tough, { walls: [wallAt(1, "low")] }), [24], {
    at: [0.99, 0],
  }),
  does("burning does none", placed("4d burn", 0, tough), [24], { at: [0, 0] }),
  does("it can be switched off", placed("4d", 0, tough, { options: { knockback: false } }), [24], {
    at: [0, 0],
  }),
]);

/** On a roll of 1, exactly this injury to the torso of a figure with 10 HP. */
const by = (injury, more = {}, stats = {}) =>
  placed(`1d+${injury - 1}`, 0, stats, { options: { knockback: false }, ...more });
const crushed = (hp) => placed("1d [2d cr]", 3, { hp });

run("injury", [
  does("HP 10: 5 to an arm does not cripple", crushed(10), [14, 8, 5], {
    damage: 5,
    conditions: [],
  }),
  does("HP 10: 6 does", crushed(10), [14, 8, 6, 10], {
    damage: 6,
    conditions: ["crippled"],
    outcome: "wounded",
  }),
  does("HP 11: 9 is capped at 6", crushed(11), [14, 8, 9, 10], { damage: 6 }),
  does("HP 10: 3 to a hand does not cripple", crushed(10), [14, 15, 3], { conditions: [] }),
  does("HP 10: a foot is capped at 4", crushed(10), [14, 16, 9, 10], {
    damage: 4,
    conditions: ["crippled"],
  }),
  does("half of HP is no major wound", by(5), [1], { outcome: "wounded" }),
  does(
    "a failed knockdown stuns",
    by(6),
    [1, 14],
    { outcome: "wounded", conditions: ["stunned"], posture: "prone" },
    { says: ["stunned through round 2"] },
  ),
  does("by 5, it knocks out", by(6), [1, 15], {
    outcome: "down",
    conditions: ["unconscious"],
    posture: "prone",
  }),
  does("so does a critical failure", by(6, {}, { ht: 15 }), [1, 17], { outcome: "down" }),
  does("17 at HT 16 is not critical", by(6, {}, { ht: 16 }), [1, 17], { conditions: ["stunned"] }),
  ...[
    ["skull", 3, 4, 0],
    ["face", 5, 6, 5],
    ["groin", 11, 6, 5],
    ["skull, lightly", 3, 3, 10],
    ["face, lightly", 5, 2, 10],
  ].map(([name, location, damage, level]) =>
    does(
      `knockdown for the ${name}`,
      crushed(10),
      [14, location, damage, 3],
      { outcome: "wounded" },
      { says: [`Knockdown. Needs ${level} or less`] },
    ),
  ),
  does(
    "one knockdown roll, at the worst",
    crushed(14),
    [11, 9, 8, 5, 8, 3, 3],
    { damage: 16 },
    { says: ["Knockdown. Needs 5 or less"] },
  ),
  does(
    "under a third of HP is noted",
    by(7),
    [1, 10],
    { damage: 7 },
    { says: ["under a third", "Shock is −4"] },
  ),
  does("at 0 HP it rolls to stay conscious", by(10), [1, 10, 11], {
    outcome: "down",
    conditions: ["unconscious"],
  }),
  does(
    "stunned, it still rolls",
    by(19),
    [1, 11, 10],
    { outcome: "wounded" },
    { rolls: ["Concussion", "Knockdown", "Consciousness"] },
  ),
  does(
    "−1 for each full multiple below zero",
    by(30),
    [1, 10, 10, 10, 9],
    { outcome: "down" },
    { says: ["Consciousness. Needs 8 or less"] },
  ),
  does("a death roll failed by 2 is mortal", by(20), [1, 12], {
    outcome: "down",
    conditions: ["mortally-wounded"],
    posture: "prone",
  }),
  does("failed by 3, it is death", by(40), [1, 13], { outcome: "dead" }),
  does("any further failure is death", by(30), [1, 11, 11], { outcome: "dead" }),
  does("four rolls short of −5 × HP", by(59), [1, 10, 10, 10, 10, 10, 3], { outcome: "wounded" }),
  does("none at −5 × HP", by(60), [1], { outcome: "dead" }),
  does(
    "only thresholds newly reached are rolled",
    by(5, { figure: { state: { damage: 25, outcome: "down" } } }),
    [1, 10],
    { damage: 30 },
    { rolls: ["Concussion", "Death"] },
  ),
  does(
    "a mortal wound from before counts",
    by(5, { figure: { state: { damage: 25, outcome: "down", conditions: ["mortally-wounded"] } } }),
    [1, 11],
    { outcome: "dead" },
  ),
  does("the dead are ignored", by(5, { figure: { state: { outcome: "dead" } } }), [], {
    damage: 0,
  }),
]);

const kind = (grenade, yards, stats = {}, more = {}) =>
  placed(undefined, yards, stats, { order: { grenade }, ...more });

run("grenades", [
  // At the edge of its concussion, the greatest roll does just 1.
  ...[
    ["black-powder", 6, 18, []],
    ["concussion-tl6", 12, 36, []],
    ["concussion", 12, 36, []],
    ["frag-tl6", 8, 24, [18]],
    ["frag", 8, 24, [18]],
    ["concussion-tl7", 20, 30, []],
    ["frag-tl7", 16, 48, []],
    ["plasma", 48, 36, []],
  ].map(([id, yards, roll, more]) => does(id, kind(id, yards), [roll, ...more], { damage: 1 })),
  does("black powder's fragments", kind("black-powder", 5, giant), [3, 13, 9, 6], { damage: 9 }),
  does("frag-tl7's fragments", kind("frag-tl7", 15, giant), [8, 10, 9, 18], { damage: 27 }),
  ...Object.entries({
    "concussion-tl6": 4,
    "frag-tl6": 4,
    "concussion-tl7": 4,
    "frag-tl7": 4,
    plasma: 2,
    stun: 2,
    chemical: 2,
    "black-powder": 3,
  }).map(([grenade, fuse]) => ({
    name: `${grenade} burns ${fuse} seconds`,
    scene: throwing({ st: 20, throwing: 20 }, [60, 0], { grenade }),
    dice: grenade === "black-powder" ? [3, 10] : [10],
    expect: { says: [`goes off as round ${fuse} ends`] },
  })),
  does("a flashbang stuns on a failed HT−5, without a fall", kind("flashbang", 10), [18], {
    outcome: "hindered",
    conditions: ["stunned"],
    posture: "standing",
  }),
  does(
    "it is resisted on 5, with no dive",
    kind("stun", 3, {}, { figure: { reacts: true } }),
    [5],
    { outcome: "unharmed" },
  ),
  does("it does not reach 11 yd", kind("stun", 11), [], { outcome: "unharmed" }),
  does("it needs a blast line", kind("stun", 3, {}, { walls: [wallAt(1)] }), [], {
    outcome: "unharmed",
  }),
  ...["smoke", "gas"].map((id) =>
    does(
      `${id} obscures within 2 yd`,
      kind(id, 2),
      [],
      { conditions: ["obscured"] },
      { assumptions: ["cloud"], says: ["80 rounds"] },
    ),
  ),
  does("and not at 3", kind("chemical", 3), [], { outcome: "unharmed" }),
  does(
    "a Molotov burns ten seconds",
    kind("incendiary", 1, giant),
    [1, 2, 3, 4, 5, 6, 1, 1, 1, 2],
    { damage: 16 },
    { assumptions: ["fire"] },
  ),
  does(
    "against a fifth of DR",
    kind("molotov", 1, { ...giant, dr: 14 }),
    [6, 3, 3, 3, 3, 3, 3, 3, 3, 4],
    { damage: 4 },
  ),
  does(
    "a figure struck takes 3d more",
    throwing(
      { throwing: 20 },
      "t",
      { direct: true, grenade: "molotov" },
      { figures: [figure("t", [5, 0], giant, { reacts: false })] },
    ),
    [10, 6, 11, ...new Array(10).fill(1)],
    { damage: 13 },
  ),
  does(
    "the catalogue replaces the assumed fire",
    kind("molotov", 1, giant, {
      options: { catalogue: { molotov: { fire: { radius: 1, seconds: 2, damage: "2d" } } } },
    }),
    [7, 8],
    { damage: 15 },
    { assumptions: [] },
  ),
  ...["m67", "__proto__", "constructor"].map((id) =>
    does(
      `the catalogue adds ${id}`,
      kind(id, 0, giant, { options: { catalogue: Object.fromEntries([[id, { damage: "9d" }]]) } }),
      [40],
      { damage: 40 },
    ),
  ),
  ...[
    "4d[2d]",
    "4d cr ex [2d cut]",
    "4D6 CR EX [2D6]",
    " 4d  [ 2d ] cr ex",
    "4d+0 cr ex [2d−0]",
    "4dx1 ex [2d]",
  ].map((line) =>
    does(`the stat line "${line}"`, placed(line, 1, giant), [24, 15, 9, 12], { damage: 26 }),
  ),
]);

describe("bad stats", () => {
  const read = (scene) => () => parseScene(scene, { rulesets: [gurps] });
  it.each(["4", "4d8", "4d imp", "4d [2d", "4d(0)", "4d cr [2d] burn"])(
    "refuses the stat line %s",
    (line) => {
      expect(read(placed(line, 1))).toThrow(/grenade\.damage: .* is not a stat line/);
    },
  );
  it("refuses a backward fuse", () =>
    expect(read(throwing({}, [1, 0], { grenade: { fuse: "5-4" } }))).toThrow(/is not a fuse/));
  it("refuses DR by both location and type", () =>
    expect(read(placed("4d", 1, { dr: { all: 2, torso: 3 } }))).toThrow(/not both/));
});
