import { resolve } from "@lobber/core";
import { describe, expect, it } from "vitest";
import gurps from "../src/index.js";
import { blastNumbers, throwNumbers } from "../src/numbers.js";
import { does, dud, figure, giant, placed, run, throwing, wallAt } from "./scenes.js";

const target = { figures: [figure("t", [10, 0], {}, { posture: "kneeling" })] };
const untrained = { skill: "untrained" };
const toss = (declared = {}, more = {}, stats = { throwing: 12 }) =>
  throwing(stats, declared.direct ? "t" : [10, 0], { ...dud, ...declared }, more);
const lying = { figure: { posture: "prone" } };
const behind = (x) => ({ walls: [wallAt(x, "low")], ...lying });
const catcher = { figures: [figure("t", [10, 0], { reaction: "throw-back" })] };

/** For each option: a value, a scene, its first dice, and what the log then says. At 10 yd the range modifier is −4. */
const HOUSE_RULES = {
  spotBonus: [6, toss(), [], "Needs 14"],
  untrainedThrowing: [-1, toss({ direct: true }, { ...target, ...untrained }, {}), [], "Needs 5"],
  untrainedGuns: [
    -6,
    throwing({}, [10, 0], {}, { ...untrained, order: { delivery: "launcher" } }),
    [],
    "Needs 4",
  ],
  aimBonus: [[1, 3], toss({ aim: 3 }), [], "Needs 15"],
  determinedBonus: [2, toss({ determined: true }), [], "Needs 14"],
  popUpPenalty: [-3, toss({ popUp: true }), [], "Needs 9"],
  unseenPenalty: [
    -1,
    toss({}, { walls: [{ ...wallAt(5.5, "wall"), height: "8 ft" }] }),
    [],
    "Needs 11",
  ],
  blindPenalty: [-5, toss({ blind: true }), [], "Needs 7"],
  blindLimit: [6, toss({ blind: true }, {}, { throwing: 30 }), [], "Needs 6"],
  lowestLevel: [2, toss({}, {}, { throwing: 2 }), [], "Needs 2"],
  scatterLimit: [0.2, toss(), [18, 1], "2 yd straight on"],
  diveBonus: [1, placed("4d", 3, {}, { figure: { reacts: true } }), [], "Dive. Needs 9"],
  dodgeByPosture: [{ kneeling: -1 }, toss({ direct: true }, target), [8], "Dodge. Needs 7"],
  throwBackSeconds: [
    1,
    toss({ grenade: { damage: "1d", fuse: 2 } }, catcher),
    [10],
    "throws it back",
  ],
  rangeModifiers: [[{ upTo: 2, value: -1 }], toss(), [], "Needs 9"],
  throwDistances: [
    [{ upTo: 1, value: 10 }],
    throwing({ throwing: 20 }, [120, 0], dud),
    [],
    "Needs 13",
  ],
  impactPerDie: [[{ upTo: 1, value: 3 }], toss({ direct: true }, target), [4, 2], "3 crushing"],
  concussionRadius: [3, placed("8d", 20, giant), [48], "÷ 60 for 20 yd"],
  concussionDivisor: [{ air: 2 }, placed("4d", 2, giant), [20], "is 5 injury"],
  enclosedMultiplier: [
    { sealed: 3 },
    placed("4d", 0, giant, { options: { enclosed: "sealed" } }),
    [5],
    "is 15 injury",
  ],
  fragmentRadius: [10, placed("1d [2d]", 20, giant), [], "Fragments. Needs 9"],
  fragmentSkill: [12, placed("1d [2d]", 3, giant), [], "Fragments. Needs 11"],
  fragmentMargin: [2, placed("1d [2d]", 3, giant), [10], "3 hits"],
  contactHits: [2, placed("1d [2d]", 0, giant), [], "2 fragments hit"],
  posturePenalty: [-4, placed("1d [2d]", 3, giant, lying), [], "Fragments. Needs 10"],
  proneCoverPenalty: [
    -5,
    placed("1d [2d]", 3, giant, { ...lying, options: { proneCover: true } }),
    [],
    "Needs 7",
  ],
  lowWallDr: [5, placed("4d", 3, giant, behind(2)), [], "behind DR 5"],
  lowWallYards: [4, placed("4d", 5, giant, behind(1.5)), [], "behind DR 36"],
  knockbackSt: [2, placed("4d", 0, { hp: 1000 }), [24], "Knocked back 2 yd"],
  injury: [{ certainDeath: 1 }, placed("4d", 0), [20], "−1 × HP is reached"],
  locationRolls: [[{ upTo: 18, value: "neck" }], placed("1d [2d]", 3, giant), [14, 9], ": neck"],
  body: [{ skull: { cut: 3, dr: 0 } }, placed("1d [2d]", 3, giant), [14, 3, 5], "is 15 injury"],
};

describe("every printed number is an option", () => {
  it.each(Object.keys({ ...throwNumbers, ...blastNumbers }))("%s", (name) => {
    const [value, scene, dice, said] = HOUSE_RULES[name];
    const rules = { gurps: { ...scene.rules.gurps, [name]: value } };
    const { events } = resolve({ ...scene, rules }, gurps, { dice: [...dice, "auto"], seed: "1" });
    expect(events.map(({ text }) => text).join("\n")).toContain(said);
  });

  it("refuses a table that is out of order", () => {
    const rangeModifiers = [
      { upTo: 5, value: 0 },
      { upTo: 3, value: -1 },
    ];
    expect(() => resolve(toss({}, { options: { rangeModifiers } }), gurps)).toThrow("rising order");
  });
});

const injury = (changes, more = {}) =>
  placed("4d", 0, { st: 99, hp: 10 }, { options: { injury: changes }, ...more });

run("the thresholds of injury", [
  does("majorWoundAt", injury({ majorWoundAt: 4 }), [4, 11], { conditions: ["stunned"] }),
  does("knockoutMargin", injury({ knockoutMargin: 1 }), [6, 11], { conditions: ["unconscious"] }),
  does("deathMargin", injury({ deathMargin: 1 }), [20, 11], { outcome: "dead" }),
  does(
    "slowedAt",
    injury({ slowedAt: 1 }, { figure: { reacts: true, state: { damage: 1 } } }),
    [8, 4],
    { posture: "standing" },
  ),
]);

const far = (stats, x) => throwing(stats, [x, 0], dud);
const strong = { st: 12, dx: 11, throwing: 12 };

run("the longest throw", [
  {
    name: "exactly 45.5 yd is allowed",
    scene: far(strong, 45.5),
    dice: [4],
    expect: { detonations: [[45.5, 0]] },
  },
  { name: "45.6 yd is not", scene: far(strong, 45.6), expect: { refused: "out-of-range" } },
  {
    name: "35.4 yd rounds to 35",
    scene: far({ throwing: 10 }, 35.4),
    dice: [4],
    expect: { detonations: [[35.4, 0]] },
  },
  {
    name: "throwingSt sets it",
    scene: far({ throwingSt: 14, throwing: 10 }, 99),
    expect: { refused: "out-of-range", says: ["longest throw is 49 yd"] },
  },
  does(
    "but not the impact",
    toss({ direct: true }, target, { throwingSt: 30, throwing: 12 }),
    [4, 6],
    { damage: 2 },
  ),
  {
    name: "one second of Aim says why it gives nothing",
    scene: toss({ aim: 1 }),
    dice: [4],
    expect: { says: ["One second of Aim gives nothing", "Needs 12"] },
  },
]);
