import { dud, figure, run, throwing, wallAt } from "./scenes.js";

const needs = (name, scene, level, dice = [4]) => ({
  name,
  scene,
  dice,
  expect: { says: [`Throw. Needs ${level} or less`] },
});
const refused = (name, scene, code, ...says) => ({ name, scene, expect: { refused: code, says } });
const longest = (name, stats, weight, yards, skill = "untrained") =>
  refused(
    name,
    throwing(stats, [900, 0], { grenade: { weight } }, { skill }),
    "out-of-range",
    `longest throw is ${yards} yd`,
  );

run("throwing range", [
  longest("ST 12, DX 11, Throwing 12", { st: 12, dx: 11, throwing: 12 }, 1, 45.5),
  longest("ST 10, untrained", {}, 1, 35),
  longest("ST 11 at DX+1", { st: 11, throwing: 11 }, 1, 42),
  longest("DX+2 or better adds 2", { throwing: 17 }, 1, 42),
  longest("a skill under DX takes nothing off", { throwing: 8 }, 1, 35),
  longest("Basic Lift is rounded from 10 up: 29, not 28.8", { st: 12 }, 1.45, 42),
  longest("Basic Lift is not rounded under 10: 9.8", { st: 7 }, 0.5, 17.5),
  longest("a ratio between columns takes the next", {}, 1.01, 25),
  // ST 10 has Basic Lift 20, so each weight is 20 times a column's ratio.
  ...[
    [2, 25],
    [3, 20],
    [4, 15],
    [5, 12],
    [6, 11],
    [8, 10],
    [10, 8],
    [15, 7],
    [20, 6],
    [30, 4],
    [40, 3],
    [50, 2.5],
    [60, 2],
    [80, 1.5],
    [100, 1.2],
    [120, 1],
    [140, 0.9],
    [160, 0.8],
  ].map(([weight, yards]) => longest(`${weight} lb`, {}, weight, yards)),
  refused(
    "over 8 × Basic Lift",
    throwing({}, [1, 0], { grenade: { weight: 161 } }),
    "too-heavy",
    "161 lb",
    "160 lb",
  ),
  refused(
    "46 yd",
    throwing({ st: 12, dx: 11, throwing: 12 }, [46, 0]),
    "out-of-range",
    "46 yd",
    "45.5 yd",
  ),
  needs("45 yd is in range", throwing({ st: 12, dx: 11, throwing: 12 }, [45, 0], dud), 8),
]);

const target = (more = {}, stats = {}) => ({ figures: [figure("t", [10, 0], stats, more)] });
const direct = { ...dud, direct: true };

run("the level", [
  {
    name: "is read out with its parts",
    scene: throwing({ throwing: 12 }, [20, 0], dud),
    dice: [13, 1],
    expect: {
      says: [
        "Needs 10 or less (Throwing 12, +4 at a spot, −6 for 20 yd). Rolls 13 (3d6): misses by 3.",
      ],
      detonations: [[23, 0]],
      assumptions: [],
    },
  },
  ...[
    [2, 0],
    [3, -1],
    [4, -2],
    [5, -2],
    [7, -3],
    [10, -4],
    [15, -5],
    [20, -6],
    [21, -7],
    [30, -7],
    [50, -8],
    [70, -9],
    [100, -10],
    [101, -11],
    [150, -11],
    [200, -12],
    [1001, -17],
  ].map(([yards, modifier]) =>
    needs(
      `${yards} yd is ${modifier}`,
      throwing({ st: 400, throwing: 20 }, [yards, 0], dud),
      24 + modifier,
    ),
  ),
  needs("2.5 yd rounds up to 3", throwing({ throwing: 10 }, [2.5, 0], dud), 13),
  needs(
    "six cells of 5 ft are 10 yd",
    throwing({ throwing: 10 }, [6, 0], dud, { cell: "5 ft" }),
    10,
  ),
  ...[
    ["average", 14],
    ["trained", 16],
    ["expert", 19],
  ].map(([skill, level]) => ({
    name: `${skill} skill`,
    scene: throwing({}, [2, 0], dud, { skill }),
    dice: [4],
    expect: { says: [`Needs ${level} or less`], assumptions: ["skill"] },
  })),
  {
    name: "bySkill replaces the assumption",
    scene: throwing({}, [2, 0], dud, { options: { bySkill: { average: 7 } } }),
    dice: [4],
    expect: { says: ["Needs 11 or less"], assumptions: [] },
  },
  ...[
    ["dx", 12],
    ["dx+1", 13],
    ["dx+4", 16],
  ].map(([untrainedArea, level]) =>
    needs(
      `untrained at a spot: ${untrainedArea}`,
      throwing({ dx: 12 }, [2, 0], dud, { skill: "untrained", options: { untrainedArea } }),
      level,
    ),
  ),
  needs(
    "untrained at a figure is DX−3",
    throwing({ dx: 12 }, "t", direct, { ...target(), skill: "untrained" }),
    5,
    [4, 1],
  ),
  needs(
    "size counts at a figure",
    throwing({ throwing: 12 }, "t", direct, target({}, { sm: 2 })),
    10,
    [4, 1],
  ),
  needs(
    "size does not count at its spot",
    throwing({ throwing: 12 }, "t", dud, target({}, { sm: 2 })),
    12,
  ),
  ...Object.entries({
    skull: -7,
    face: -5,
    neck: -5,
    hand: -4,
    foot: -4,
    groin: -3,
    arm: -2,
    leg: -2,
    torso: 0,
  }).map(([location, penalty]) =>
    needs(
      `at the ${location}`,
      throwing({ throwing: 16 }, "t", { ...direct, location }, target()),
      12 + penalty,
      [4, 1],
    ),
  ),
  ...[
    [1, 14],
    [2, 15],
    [3, 16],
    [5, 16],
  ].map(([aim, level]) =>
    needs(
      `Aim for ${aim}`,
      throwing({ throwing: 10 }, [2, 0], { grenade: { fuse: 9 }, aim }),
      level,
    ),
  ),
  needs("determined", throwing({ throwing: 10 }, [2, 0], { ...dud, determined: true }), 15),
  needs("pop-up", throwing({ throwing: 10 }, [2, 0], { ...dud, popUp: true }), 12),
  needs(
    "further modifiers",
    throwing({ throwing: 10 }, [2, 0], { ...dud, modifiers: [{ label: "dark", value: -3 }] }),
    11,
  ),
  needs(
    "blind needs no line",
    throwing({ throwing: 12 }, [2, 0], { ...dud, blind: true }, { walls: [wallAt(1)] }),
    6,
  ),
  needs("blind is 9 at best", throwing({ throwing: 20 }, [2, 0], { ...dud, blind: true }), 9),
  needs("a level of 3 is allowed", throwing({ throwing: 3 }, [10, 0], dud), 3),
  needs(
    "aimUnseen allows Aim with a pop-up",
    throwing(
      { throwing: 10 },
      [2, 0],
      { ...dud, aim: 2, popUp: true },
      { options: { aimUnseen: true } },
    ),
    13,
  ),
  refused("a level of 2", throwing({ throwing: 2 }, [10, 0]), "skill-too-low", "is 2"),
  refused(
    "Aim with a pop-up",
    throwing({}, [2, 0], { aim: 2, popUp: true }),
    "not-allowed",
    "assumed",
  ),
  refused("Aim with a blind throw", throwing({}, [2, 0], { aim: 2, blind: true }), "not-allowed"),
  refused("a direct throw at a point", throwing({}, [2, 0], { direct: true }), "not-allowed"),
  refused("a wall in the way", throwing({}, [4, 0], {}, { walls: [wallAt(1)] }), "no-line", "1 yd"),
  refused(
    "an EMP grenade",
    throwing({}, [4, 0], {}, { order: { grenade: "emp" } }),
    "no-such-grenade",
    "molotov",
  ),
]);

const lands = (name, scene, dice, at, more = {}) => ({
  name,
  scene,
  dice,
  expect: { detonations: [at], ...more },
});
const level10 = (options = undefined, more = {}) =>
  throwing({ throwing: 10 }, [10, 0], dud, { options, ...more });
const rise = Math.sqrt(3);

run("scatter", [
  lands("a pass lands on the spot", level10(), [10], [10, 0]),
  ...[
    [12, 0],
    [11, rise],
    [9, rise],
    [8, 0],
    [9, -rise],
    [11, -rise],
  ].map((at, i) => lands(`direction ${i + 1}`, level10(), [12, i + 1], at)),
  lands("a d12 turns 30° a face", level10({ scatterDie: "d12" }), [12, 4], [10, 2]),
  lands(
    "at most half the distance, rounded up",
    throwing({ throwing: 3 }, [5, 0], dud),
    [16, 1],
    [8, 0],
  ),
  lands("a scatter of 0 rolls no direction", throwing({ throwing: 3 }, [0, 0], dud), [16], [0, 0]),
  lands("17 fails, by at least 1", throwing({ throwing: 20 }, [10, 0], dud), [17, 1], [11, 0], {
    says: ["17 and 18 fail"],
  }),
  lands("4 passes at level 3", throwing({ throwing: 3 }, [10, 0], dud), [4], [10, 0]),
  lands("a critical miss is flagged", level10(), [17, 1], [15, 0], { says: ["critical miss"] }),
  lands("a wall stops it", level10(undefined, { walls: [wallAt(11)] }), [13, 1], [10.99, 0], {
    says: ["A wall stops it"],
  }),
  lands(
    "a low wall does not",
    level10(undefined, { walls: [wallAt(11, "low")] }),
    [13, 1],
    [13, 0],
  ),
  lands(
    "on hexes, a wall leaves it on the last centre",
    level10(undefined, { grid: "hex-pointy", walls: [wallAt(11.8)] }),
    [13, 1],
    [11, 0],
  ),
  lands(
    "on hexes, range is counted in hexes",
    throwing({ throwing: 10 }, { hex: [3, 10] }, dud, { grid: "hex-pointy" }),
    [10],
    [3, 5 * rise],
    { says: ["for 10 yd"] },
  ),
  // From an odd and an even column of flat-topped hexes, the throw heading straight down the page.
  ...[0, 1].flatMap((column) =>
    [
      [0, 5],
      [-2.5 * rise, 2.5],
      [-2.5 * rise, -2.5],
      [0, -5],
      [2.5 * rise, -2.5],
      [2.5 * rise, 2.5],
    ].map(([dx, dy], i) => {
      const scene = throwing({ throwing: 10 }, { hex: [column, 10] }, dud, { grid: "hex-flat" });
      scene.figures[0].at = { hex: [column, 0] };
      return lands(
        `5 hexes in direction ${i + 1} from column ${column}`,
        scene,
        [15, i + 1],
        [(column * rise) / 2 + dx, 10 + column / 2 + dy],
      );
    }),
  ),
]);

const atFigure = (more = {}, options = undefined, stats = { st: 12, throwing: 14 }) =>
  throwing(stats, "t", direct, { ...target(more), options });
const impact = (st, weight, dice, says, options = undefined) => ({
  name: `ST ${st} with ${weight} lb`,
  scene: throwing(
    { st, throwing: 14 },
    "t",
    { direct: true, grenade: { weight } },
    { figures: [figure("t", [0.2, 0], { dr: 99 })], options },
  ),
  dice: [4, dice],
  expect: { says: [`Impact. Rolls ${dice} (${says}`] },
});

run("a direct throw", [
  lands("a failed Dodge is struck, and ST 12 does 1d−3", atFigure(), [10, 9, 5], [10, 0], {
    figures: { t: { damage: 2 } },
    rolls: ["Throw", "Dodge", "Impact"],
  }),
  lands("impact is at least 0", atFigure(), [10, 9, 1], [10, 0], {
    figures: { t: { outcome: "unharmed" } },
  }),
  lands("a Dodge scatters it by its margin", atFigure(), [10, 5, 1], [13, 0]),
  lands("a bare Dodge scatters it 1", atFigure(), [10, 8, 4], [9, 0]),
  lands("kneeling is −2", atFigure({ posture: "kneeling" }), [10, 7, 1], [10, 0], {
    says: ["Needs 6 or less"],
  }),
  lands("prone is −3", atFigure({ posture: "prone" }), [10, 5, 1], [11, 0], {
    says: ["Needs 5 or less"],
  }),
  lands(
    "reaction: none still dodges",
    atFigure({ rules: { gurps: { reaction: "none" } } }),
    [10, 8, 1],
    [11, 0],
  ),
  ...[
    { reacts: false },
    { state: { outcome: "down" } },
    { state: { conditions: ["stunned"] } },
  ].map((more) =>
    lands(`no Dodge with ${JSON.stringify(more)}`, atFigure(more), [10, 1], [10, 0], {
      rolls: ["Throw", "Impact"],
    }),
  ),
  ...[
    [14, 4, true],
    [18, 5, false],
    [19, 5, true],
    [19, 6, false],
    [20, 6, true],
    [30, 7, false],
  ].map(([skill, roll, critical]) =>
    lands(
      `${roll} at level ${skill - 4} is ${critical ? "" : "not "}critical`,
      atFigure({}, undefined, { throwing: skill }),
      critical ? [roll, 1] : [roll, 12, 1],
      [10, 0],
    ),
  ),
  ...[
    [2, [12, 0]],
    [3, [11, rise]],
    [6, [11, -rise]],
  ].map(([die, at]) =>
    lands(`forward scatter on ${die}`, atFigure({}, { dodgeScatter: "forward" }), [10, 6, die], at),
  ),
  lands(
    "forward scatter is not for a miss",
    atFigure({}, { dodgeScatter: "forward" }),
    [12, 4],
    [8, 0],
  ),
  lands("a dead figure is not struck", atFigure({ state: { outcome: "dead" } }), [10], [10, 0]),
  impact(11, 1, 3, "1d6), −3"),
  // Basic Lift 20 and thrust 1d−2.
  ...[
    [2.5, "−4"],
    [5, "−3"],
    [10, "−2"],
    [20, "−1"],
    [40, "−2"],
    [80, "−2"],
    [160, "−3"],
  ].map(([weight, add]) => impact(10, weight, 3, `1d6), ${add}`)),
  // At half of Basic Lift, thrust is unchanged.
  ...[
    [2, "1d6), −6"],
    [18, "1d6), +2"],
    [19, "2d6), −1"],
    [22, "2d6):"],
    [26, "2d6), +2"],
    [27, "3d6), −1"],
    [40, "4d6), +1"],
    [49, "4d6), +1"],
    [50, "5d6), +1"],
  ].map(([st, says]) => impact(st, (st * st) / 11, 6, says)),
  impact(27, 500, 6, "3d6), −2"),
  impact(60, 300, 8, "8d6), +1", { stPerDie: 5 }),
]);

const fused = (fuse, declared = {}, options = undefined) =>
  throwing({ throwing: 10 }, [10, 0], { grenade: { fuse }, ...declared }, { options });
const goesOff = (name, scene, dice, round) => ({
  name,
  scene,
  dice,
  expect: { says: [`goes off as round ${round} ends`] },
});

run("the fuse", [
  goesOff("4 seconds end with round 4", fused(4), [9], 4),
  goesOff("cooking and aiming burn it", fused(4, { cook: 1, aim: 2 }), [9], 1),
  goesOff(
    "with a lever, only cooking does",
    fused(4, { cook: 1, aim: 2 }, { fuse: "lever" }),
    [9],
    3,
  ),
  goesOff("a variable one is rolled first, in seconds", fused("4-5", { cook: 2 }), [5, 9], 3),
  lands("with none left it goes off in the hand", fused("3–5", { cook: 3 }), [3], [0, 0], {
    rolls: ["Fuse"],
  }),
  lands(
    "the thrower cannot react to that",
    throwing({ dr: 99, st: 30 }, [10, 0], { grenade: { damage: "1d", fuse: 2 }, cook: 2 }),
    [6],
    [0, 0],
    { rolls: ["Concussion"] },
  ),
  lands("an impact fuse cannot be cooked off", fused("impact", { cook: 9 }), [9], [10, 0]),
  refused("an airburst with 2 left", fused(4, { cook: 2, airburst: true }), "not-allowed", "has 2"),
  refused(
    "an airburst with a variable fuse",
    fused("4-5", { cook: 3, airburst: true }),
    "not-allowed",
  ),
  refused("an airburst with an impact fuse", fused("impact", { airburst: true }), "not-allowed"),
]);
