import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SceneBoard } from "../src/geometry/index.js";
import {
  aimAtCorner,
  assumed,
  assumedGroup,
  catalogueOf,
  caughtIn,
  check,
  checkWithMargin,
  compass,
  crossesLowWall,
  defineRuleset,
  degreeOf,
  lessArmor,
  measure,
  nearestCorner,
  outcomeAt,
  rangeByBands,
  rangeByIncrements,
  resolve,
  ringAt,
  scaleDamage,
  scatterByClock,
  scatterByCompass,
  scatterByTable,
  statByArmor,
  statBySkill,
  stepsOver,
  z,
} from "../src/index.js";

const ruler = (metric) => ({ metric, unit: "ft", perCell: 5 });
const quiet = { ruler: ruler("straight"), log: undefined };
const wall = (from, to, kind = "wall") => ({ from, to, kind, open: false });
const boardOf = (...walls) =>
  SceneBoard.from({ grid: "square", cell: "5 ft", walls, solid: [], clutter: [] });

/** Plays one piece of rules as the deviation of a throw from [0, 0] to [10, 0]. */
function played(rules, dice, walls = []) {
  let value;
  const ruleset = defineRuleset({
    meta: { id: "toy", title: "Toy", version: "1", apiVersion: 1, source: "A test" },
    grenades: () => ({ frag: {} }),
    throw: () => ({}),
    deviation(context) {
      value = rules(context);
      return { at: context.aim };
    },
    blast: { expose: () => undefined, affect: () => undefined },
  });
  const scene = { walls, figures: [{ id: "a", at: [0, 0] }], throw: { by: "a", at: [10, 0] } };
  const { events } = resolve(scene, ruleset, { dice });
  return { value, said: events.map(({ text }) => text).join("\n") };
}

describe("measure", () => {
  it.each([
    ["straight", 25],
    ["centres", 25],
    ["squares", 20],
    ["alternating", 25],
    ["steps", 35],
  ])("counts 4 across and 3 down by %s", (metric, feet) =>
    expect(measure(ruler(metric), { at: [0, 0] }, { at: [4, 3] })).toBe(feet),
  );

  it("counts between the nearest squares of large figures", () => {
    expect(measure(ruler("squares"), { at: [0.5, 0.5], size: 2 }, { at: [6, 0], size: 3 })).toBe(
      20,
    );
  });

  it("finds each square beside a corner one square away", () => {
    const corner = { at: [0.5, 0.5], size: 0 };
    for (const metric of ["squares", "alternating", "steps"])
      for (const at of [
        [0, 0],
        [1, 1],
        [0, 1],
      ])
        expect(measure(ruler(metric), corner, { at })).toBe(5);
  });

  it("is the same both ways", () => {
    const whole = fc.integer({ min: -9, max: 9 });
    const place = fc.record({ at: fc.tuple(whole, whole), size: fc.constantFrom(0, 1, 3) });
    const metric = fc.constantFrom("straight", "centres", "squares", "alternating", "steps");
    fc.assert(
      fc.property(
        metric,
        place,
        place,
        (by, a, b) => measure(ruler(by), a, b) === measure(ruler(by), b, a),
      ),
      { seed: 1 },
    );
  });
});

it("breaks a tie of corners toward the thrower, then to greater x and y", () => {
  expect(nearestCorner([5, 0], [0, 0])).toEqual([4.5, 0.5]);
  expect(nearestCorner([5, 3], [9, 0])).toEqual([5.5, 2.5]);
  expect(nearestCorner([5.2, 2.9], [0, 9])).toEqual([5.5, 2.5]);
});

it("stops an aim short of a corner that lies on a wall", () => {
  const board = boardOf(wall([5.5, -9], [5.5, 9]));
  const [x] = aimAtCorner({ board, from: [0, 0], aim: [5.3, 0.5] });
  expect(x).toBeCloseTo(5.49);
});

describe("range", () => {
  const bands = [
    { upTo: 10, modifier: 0 },
    { upTo: 30, modifier: -2 },
  ];
  it("has inclusive bands, and refuses what lies beyond them", () => {
    expect(rangeByBands(10, bands, quiet)).toEqual({ band: 1, modifier: 0 });
    expect(rangeByBands(10.1, bands, quiet)).toEqual({ band: 2, modifier: -2 });
    expect(rangeByBands(30.001, bands, quiet).refused).toEqual({
      code: "out-of-range",
      message: "the range is 30.01 ft, and the longest throw is 30 ft",
    });
  });

  it.each([
    [20, "started", 0],
    [25, "started", -2],
    [15, "full", 0],
    [20, "full", -2],
    [45, "full", -4],
  ])("counts %i ft in %s increments of 20 as %i", (feet, count, modifier) => {
    const increments = { increment: 20, most: 5, modifier: -2, count };
    expect(rangeByIncrements(feet, increments, quiet).modifier).toBe(modifier);
  });
});

describe("check", () => {
  const rules = {
    label: "Attack",
    dice: "1d20",
    needs: 15,
    modifiers: [{ label: "skill", value: 3 }],
  };

  it("explains itself", () => {
    const { value, said } = played((chance) => checkWithMargin(rules, chance), [9]);
    expect(value).toEqual({ degree: "failure", margin: -3, natural: 9 });
    expect(said).toContain(
      "d20 +3 skill against 15: needs 12 or more. Rolls 9 (1d20): fails by 3.",
    );
  });

  it("shifts a degree after the margin has given it", () => {
    const degrees = {
      ...rules,
      critical: (margin) => margin >= 10,
      fumble: (margin) => margin <= -10,
      naturals: { 1: "worse", 20: "better" },
    };
    expect([1, 2, 3, 12, 20].map((roll) => degreeOf(degrees, roll))).toEqual([
      "fumble",
      "fumble",
      "failure",
      "success",
      "critical",
    ]);
    expect(degreeOf({ ...degrees, needs: 40 }, 20)).toBe("failure");
  });

  it("rolls under, with any modifier added to the roll", () => {
    const under = { ...rules, under: true };
    expect([12, 13].map((roll) => degreeOf(under, roll))).toEqual(["success", "failure"]);
  });

  it("keeps the better of two dice", () => {
    const wild = { label: "Trait", dice: "1d8", orDice: "1d6", needs: 4 };
    expect(played((chance) => check(wild, chance), [2, 5]).value).toBe("success");
    expect(played((chance) => check(wild, chance), [2, 3]).value).toBe("failure");
  });
});

describe("scatter", () => {
  const near = ([x, y]) => [expect.closeTo(x), expect.closeTo(y)];

  it("goes by the clock until a wall stops it", () => {
    const rules = (context) =>
      scatterByClock({ ruler: ruler("straight"), distance: "1d20" }, context);
    expect(played(rules, [3, 10]).value).toEqual(near([10, 2]));
    const { value, said } = played(rules, [3, 10], [{ from: [5, 1], to: [15, 1] }]);
    expect(value).toEqual(near([10, 0.99]));
    expect(said).toContain("A wall stops it after 4.95 ft.");
  });

  it("takes a diagonal step as one on squares", () => {
    const rules = { ruler: ruler("alternating"), directions: compass(8, 180), distance: 10 };
    expect(played((context) => scatterByCompass(rules, context), [2]).value).toEqual(near([8, -2]));
  });

  it("reads a diagram as right and beyond", () => {
    const table = [
      [0.5, 1.5],
      [-1.5, -0.5],
    ];
    expect(played((context) => scatterByTable({ table }, context), [2]).value).toEqual(
      near([9.5, -1.5]),
    );
  });
});

describe("an area", () => {
  const area = { ruler: ruler("squares"), radius: 10 };
  const giant = { at: [3, 3], size: 3 };
  const from = (board) => ({ at: [0, 0], board, log: undefined });

  it("catches a large figure by its one square in range, if that has a blast line", () => {
    expect(caughtIn(area, giant, from(boardOf()))).toEqual({ distance: 10, points: [[2, 2]] });
    expect(caughtIn(area, giant, from(boardOf(wall([0, 3], [3, 0]))))).toBeUndefined();
  });

  it("finds the ring, bounds included", () => {
    const rings = [{ radius: 3 }, { radius: 6 }];
    expect([3, 3.1, 7].map((length) => ringAt(length, rings)?.radius)).toEqual([3, 6, undefined]);
  });

  it("tells a low wall near the figure from one near the grenade", () => {
    const board = boardOf(wall([1, -5], [1, 5], "low"));
    expect(crossesLowWall(board, [0, 0], [4, 0])).toBe(true);
    expect(crossesLowWall(board, [0, 0], [4, 0], true)).toBe(false);
    expect(crossesLowWall(board, [0, 0], [2, 0], true)).toBe(true);
  });
});

it("halves downward, never heals, and counts full steps over a threshold", () => {
  expect([
    scaleDamage(17, 0.5, quiet),
    scaleDamage(100, 0.29, quiet),
    lessArmor(3, 5, quiet),
  ]).toEqual([8, 29, 0]);
  expect(
    [6, 7, 10, 11].map((damage) => stepsOver(damage, { threshold: 7, every: 4 }, quiet)),
  ).toEqual([undefined, 0, 0, 1]);
  expect([9, 10, 20].map((damage) => outcomeAt(damage, { down: 10, dead: 20 }))).toEqual([
    undefined,
    "down",
    "dead",
  ]);
});

it("marks an assumption only while its stand-in is used", () => {
  const words = { about: "About", text: "Text" };
  const stops = assumed({ ...words, option: "stops", schema: z.int(), standIn: 1 });
  const panic = assumedGroup({
    ...words,
    option: "panic",
    schemas: { target: z.int(), share: z.number() },
    standIn: { target: 11, share: 0.5 },
  });
  const aim = statBySkill({
    name: "Aim",
    schema: z.int(),
    standIn: { untrained: -1, average: 0, trained: 1, expert: 2 },
  });
  const plate = statByArmor({
    name: "Plate",
    schema: z.int(),
    standIn: { none: 0, light: 1, heavy: 3 },
  });
  const schema = z.object({ ...stops.option, ...panic.option, ...aim.option, ...plate.option });
  const read = (given) => {
    const marks = [];
    const context = {
      options: schema.parse(given),
      assume: (id, value) => marks.push(id) && value,
    };
    const figure = { skill: "expert", armor: "none" };
    return [
      stops.of(context),
      panic.of("target", context),
      aim.of(figure, context),
      plate.of(figure, context),
      marks,
    ];
  };
  expect(read({})).toEqual([1, 11, 2, 0, ["stops", "panic", "skill"]]);
  expect(read({ stops: 2, panic: { target: 9 }, bySkill: { expert: 5 } })).toEqual([
    2,
    9,
    5,
    0,
    [],
  ]);
  expect(aim.meta).toEqual({
    id: "skill",
    option: "bySkill",
    text: "Aim by skill is untrained −1, average 0, trained 1, expert 2.",
  });
});

it("changes a card by its id or kind, and wants a new one whole", () => {
  const { option, grenades, keepsOwn } = catalogueOf({
    schema: z.object({ radius: z.number().optional(), damage: z.string().optional() }),
    cards: { napalm: { radius: 2, damage: "2d6" } },
    kinds: { incendiary: "napalm" },
    required: ["radius", "damage"],
  });
  const options = z.object(option).parse({ catalogue: { Incendiary: { radius: 3 } } });
  expect(grenades(options)).toEqual({ napalm: { radius: 3, damage: "2d6" }, incendiary: "napalm" });
  expect(keepsOwn("napalm", options)).toBe(true);
  expect(keepsOwn("napalm", { catalogue: { napalm: { radius: 1, damage: "1" } } })).toBe(false);
  expect(() => z.object(option).parse({ catalogue: { mine: { radius: 3 } } })).toThrow(
    "needs a radius and a damage",
  );
});
