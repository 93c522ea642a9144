import { eventsOf, LobberError, parseScene, play, resolve } from "@lobber/core";
import { checkScene, writeScene } from "@lobber/core/files";
import { EXAMPLES } from "@lobber/examples";
import { GAME_IDS, loadGame } from "@lobber/games";
import { needs, odds } from "@lobber/odds";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chancesOf, expectAlike, expectRealThrows } from "./chances.js";
import { unlessRefused } from "./random-scenes.js";

const games = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, await loadGame(id)])),
);
const { gurps, dnd5e, pf2e, frag, aliens, unit9, grit, cwn } = games;
const said = ({ events }) => events.map(({ text }) => text).join("\n");
const strip = (from, to, elevation, id) => ({ id, from: [from, -20], to: [to, 20], elevation });
const wallAt = (x, more) => ({ from: [x, -20], to: [x, 20], ...more });
const under = (id, stats) => ({ rules: { [id]: stats } });
const refusalOf = (work) => {
  try {
    work();
  } catch (error) {
    if (error instanceof LobberError) return error;
    throw error;
  }
};

/** What GURPS makes of a blast at `x`, for a man who stays where he is. */
function exposure(ground, x, man) {
  const scene = {
    cell: "1 yd",
    ground,
    figures: [{ id: "man", reacts: false, ...man }],
    throw: { placed: true, at: [x, 0] },
  };
  const text = said(resolve(scene, gurps, { seed: "1" }));
  if (/shielded by/.test(text)) return "shielded";
  return /At (\d+) yd, \w+, behind DR/.exec(text)?.[1].concat(" yd, with cover") ?? "in the open";
}

describe("what a blast reaches", () => {
  //             ┌─────── 12 ft
  //   7       9.5 10  12
  const roof = [strip(9.5, 20, "12 ft", "roof")];
  it.each([
    [7, { at: [10, 0] }, "5 yd, with cover"],
    [7, { at: [10, 0], posture: "kneeling" }, "5 yd, with cover"],
    [7, { at: [10, 0], posture: "prone" }, "shielded"],
    [7, { at: [12, 0] }, "shielded"],
    [11, { at: [8, 0] }, "shielded"],
    [11, { at: [13, 0] }, "in the open"],
  ])("by a roof, from x = %d, %j is %s", (x, man, expected) =>
    expect(exposure(roof, x, man)).toBe(expected),
  );

  // ─────────┐  ┌────
  //   7      └──┘ 4 ft deep
  const trench = [strip(9.5, 10.5, "-4 ft")];
  it.each([
    ["standing", "3 yd, with cover"],
    ["kneeling", "shielded"],
  ])("in a trench, a man %s is %s", (posture, expected) =>
    expect(exposure(trench, 7, { at: [10, 0], posture })).toBe(expected),
  );

  it.each(GAME_IDS)("a blast on a roof spares the street under %s", async (id) => {
    const figures = [
      { id: "up", at: [3, 0], reacts: false },
      { id: "street", at: [1, 0], reacts: false },
    ];
    const scene = { ground: [strip(1.5, 9, "20 ft")], figures, throw: { placed: true, at: "up" } };
    const found = await odds(scene, games[id]);
    expect(found.figures.street.outcome.unharmed).toBe(1);
    expect(found.figures.up.outcome.unharmed).toBeLessThan(1);
    expect(found.detonations).toMatchObject([{ elevation: 4 }]);
  });
});

describe("distance", () => {
  const duel = (cell, at, up, more = {}) => ({
    cell,
    figures: [
      { id: "a", at: [0, 0], ...under("gurps", { st: 14, throwing: 12 }), ...more },
      { id: "b", at, ...(up && { elevation: up }) },
    ],
    throw: { by: "a", at: "b" },
  });
  const told = (scene, ruleset) => said(resolve(scene, ruleset, { seed: "1" }));

  it("is 35 ft in Pathfinder for 4 along, 4 across and 20 ft up", () =>
    expect(told(duel("5 ft", [4, 4], "20 ft"), pf2e)).toContain("The range is 35 ft"));

  it("in GURPS, 20 yd along, is 30 yd going 10 up and 15 going 10 down", () => {
    expect(told(duel("1 yd", [20, 0], "10 yd"), gurps)).toContain("for 30 yd");
    expect(told(duel("1 yd", [20, 0], undefined, { elevation: "10 yd" }), gurps)).toContain(
      "for 15 yd",
    );
  });

  it.each([
    ["frag", "range 7"],
    ["aliens", "4 squares"],
    ["grit", "25 ft"],
    ["unit9", 'The range is 5"'],
  ])("under %s, 3 cells along and 4 up is %s", (id, words) =>
    expect(told(duel("5 ft", [3, 0], "20 ft"), games[id])).toContain(words),
  );
});

describe("the lob", () => {
  const over = (height, more, order) => ({
    cell: "1 yd",
    figures: [
      { id: "a", at: [0, 0], ...under("gurps", { throwing: 12 }) },
      { id: "b", at: [10, 1] },
    ],
    walls: [wallAt(5.5, { height })],
    throw: { by: "a", at: [10, 0], ...order },
    ...more,
  });

  it("is at −4 unseen in GURPS, and a miss can fall short of the wall", () => {
    const result = resolve(over("8 ft"), gurps, { dice: [13, 4, "auto"] });
    expect(needs(over("8 ft"), gurps).atMost).toBe(8);
    expect(result.detonations[0].at).toEqual([5, 0]);
    expect(said(result)).toContain("lobbed over an 8 ft wall, unseen: −4");
  });

  it("gains nothing by Aim, and is not unseen as well as blind", () => {
    expect(needs(over("8 ft", {}, under("gurps", { aim: 2 })), gurps).atMost).toBe(8);
    const blind = under("gurps", { blind: true, modifiers: [{ label: "luck", value: 3 }] });
    expect(needs(over("8 ft", {}, blind), gurps).atMost).toBe(12 + 4 - 4 - 10 + 3);
  });

  it.each([
    ["under a ceiling of 8 ft", over("8 ft", { ceiling: "8 ft" }), gurps],
    ["over 40 ft", over("40 ft"), gurps],
    [
      "straight at a figure",
      over("8 ft", {}, { at: "b", ...under("gurps", { direct: true }) }),
      gurps,
    ],
    ["as a bomb", over("8 ft", {}, { at: "b" }), pf2e],
    ["as a flask", over("8 ft", {}, { at: "b", grenade: "acid" }), dnd5e],
    ...[frag, aliens, unit9].map((game) => [`under ${game.meta.id}`, over("8 ft"), game]),
  ])("is refused %s", (_, scene, ruleset) =>
    expect(refusalOf(() => resolve(scene, ruleset)).code).toBe("no-line"),
  );

  it("changes nothing in GRIT, and is the table's to judge in the rest", async () => {
    expect(needs(over("8 ft"), grit)).toEqual(needs(over("8 ft", { walls: [] }), grit));
    expect((await odds(over("8 ft"), cwn)).warnings).toEqual([expect.stringContaining("table's")]);
  });

  it("names height and blind when a wall has no top, and shows the working of a hopeless throw", () => {
    const { message } = refusalOf(() => resolve(over(undefined), gurps));
    expect(message).toMatch(/height.*blind/);
    const blind = over(undefined, {}, under("gurps", { blind: true }));
    expect(refusalOf(() => resolve(blind, gurps)).message).toContain(
      "is 2 (Throwing 12, +4 at a spot, −4 for 10 yd, −10 blind)",
    );
  });
});

describe("in the air", () => {
  const harpy = (elevation) => ({
    figures: [
      { id: "a", at: [0, 0] },
      { id: "harpy", at: [8, 0], elevation },
      { id: "man", at: [8, 0] },
    ],
    throw: { by: "a", at: "harpy" },
  });

  it.each([
    ["30 ft", 6, 1],
    ["15 ft", 3, 0],
  ])("a frag at a harpy %s up goes off there", async (height, elevation, spared) => {
    const { detonations, figures } = await odds(harpy(height), dnd5e);
    expect(detonations).toMatchObject([{ elevation }]);
    expect([figures.harpy.outcome.unharmed, figures.man.outcome.unharmed]).toEqual([0, spared]);
  });

  it("a GURPS miss at a flier goes the square of its margin, and she does not dive", () => {
    const scene = { ...harpy("2 yd"), cell: "1 yd" };
    const result = resolve(scene, gurps, { dice: [needs(scene, gurps).atMost + 2, 1, "auto"] });
    expect(result.detonations).toEqual([expect.objectContaining({ at: [12, 0] })]);
    expect(result.detonations[0].elevation).toBeUndefined();
    expect(
      result.rolls.filter(({ label }) => label === "Dive").map(({ figure }) => figure),
    ).toEqual(["man"]);
  });

  it.each([
    [undefined, 2],
    ["4 ft", 1],
  ])("an airburst under a ceiling of %s is %d yd up", (ceiling, yards) => {
    const scene = {
      cell: "1 yd",
      ceiling,
      map: "A.....B",
      throw: { by: "A", at: "B", ...under("gurps", { airburst: true, cook: 3 }) },
    };
    const result = resolve(scene, gurps, { dice: [3, "auto"] });
    expect(result.detonations[0].elevation).toBe(yards);
    expect(said(result)).toContain("It bursts over");
    expect(said(result)).not.toContain("At 0 yd");
  });
});

describe("walls that the rules must not pass through", () => {
  const bunker = (more, declared) => ({
    cell: "1 yd",
    figures: [
      { id: "a", at: [0, 0], reacts: false, ...under("gurps", { throwing: 12 }) },
      { id: "mg", at: [7, 0], reacts: false },
    ],
    walls: [wallAt(5.5), { kind: "window", open: true, from: [5.5, -0.05], to: [5.5, 0.05] }],
    throw: { by: "a", at: [7, 0], ...under("gurps", { ...declared }) },
    ...more,
  });
  const missBy2 = { dice: [15, 2, "auto"], seed: "1" };

  it("a miss at a slit lands inside, with a note, unless misses strike", () => {
    const inside = resolve(bunker(), gurps, missBy2);
    expect(inside.detonations[0].at[0]).toBe(8);
    expect(said(inside)).toContain("misses: strike");
    const outside = resolve(bunker({ misses: "strike" }), gurps, missBy2);
    expect(outside.detonations[0].at[0]).toBeCloseTo(5.49, 2);
  });

  it("a sealed room doubles nothing for a grenade that falls outside it", () => {
    const sealed = { enclosed: "sealed" };
    expect(said(resolve(bunker({ misses: "strike" }, sealed), gurps, missBy2))).not.toContain(
      "sealed",
    );
    const hit = resolve(bunker({}, sealed), gurps, { dice: [3, "auto"], seed: "1" });
    const doubled = hit.events.filter(({ text }) => text.includes("in a sealed room"));
    expect(doubled.map(({ figure }) => figure)).toEqual(["mg"]);
  });

  it.each([0, 1, 2, 3])(
    "a bystander two hexes off is never splashed, %d columns along",
    async (by) => {
      const on = (id, column) => ({ id, at: { hex: [column + by, 0] } });
      const figures = [on("a", -2), on("b", 2), on("c", 4)];
      const found = await odds({ grid: "hex-flat", figures, throw: { by: "a", at: "b" } }, pf2e);
      expect(found.figures.c.outcome.unharmed).toBe(1);
    },
  );

  it.each([frag, aliens])("$meta.id warns on hexes", async (game) => {
    const { warnings } = await odds(
      { grid: "hex-flat", map: "A.B", throw: { by: "A", at: "B" } },
      game,
    );
    expect(warnings).toEqual([expect.stringContaining("played on squares")]);
  });

  it("a gate does not shut through an ogre, and a wall shields one that stands beside it", () => {
    const figures = [{ id: "ogre", at: [2, 0], size: 3 }];
    const blast = { throw: { placed: true, at: [4.5, 0.5] } };
    const gate = { id: "gate", kind: "door", open: true, from: [2.5, -1.5], to: [2.5, 1.5] };
    const actions = [{ door: { id: "gate", open: false } }, blast];
    expect(
      refusalOf(() => resolve({ figures, walls: [wallAt(2.5), gate], actions }, dnd5e)).code,
    ).toBe("door-blocked");
    expect(resolve({ figures, walls: [wallAt(2.5)], ...blast }, dnd5e).figures.ogre.damage).toBe(0);
  });
});

it("nobody is knocked off a roof", () => {
  const scene = {
    cell: "1 yd",
    ground: [strip(-5, 0.5, "12 ft")],
    figures: [{ id: "b", at: [0, 0], reacts: false, ...under("gurps", { hp: 99 }) }],
    throw: { placed: true, at: [0, 0], ...under("gurps", { grenade: { damage: "4d cr ex" } }) },
  };
  expect(resolve(scene, gurps, { dice: [24] }).figures.b.at).toEqual([0.49, 0]);
});

it("warns that an older plugin's distances are flat, and still shields by height", () => {
  const old = {
    meta: { id: "old", title: "Old", version: "1", apiVersion: 1, source: "These tests" },
    grenades: () => ({ frag: {} }),
    throw: () => ({}),
    blast: {
      expose: (figure, { board, at }) => board.isClear("blast", at, figure.at) || undefined,
      affect: () => ({ damage: 1 }),
    },
  };
  const scene = { map: "A..B", ground: [strip(1.5, 9, "12 ft")], throw: { by: "A", at: "B" } };
  const result = resolve(scene, old);
  expect([result.figures.A.damage, result.figures.B.damage]).toEqual([0, 1]);
  expect(eventsOf(result, "warning")[0].text).toContain("distances are flat");
});

it.each([
  [
    { ground: [strip(-1, 1, "6 ft")], figures: [{ id: "a", at: [0, 0], elevation: "2 ft" }] },
    "under the ground",
  ],
  [{ ground: [strip(1, 1, "6 ft")] }, "has no area"],
  [{ walls: [wallAt(1, { height: 8 })] }, "is not a length"],
  [{ ceiling: "8 ft", ground: [strip(1, 2, "8 ft")] }, "not under the ceiling"],
  [{ ground: Array(201).fill(strip(1, 2, "1 ft")) }, "limit of 200"],
])("names the mistake in %j", (scene, cause) => expect(() => checkScene(scene)).toThrow(cause));

it.each(GAME_IDS)("the trench example runs under %s", async (id) => {
  const { method, figures } = await odds(parseScene(EXAMPLES.trench), games[id]);
  expect(method).toBe("exact");
  expect(figures.rifleman.outcome.unharmed).toBeLessThan(1);
  // Only a wild miss lands on the roof.
  expect(figures.spotter.outcome.unharmed).toBeGreaterThan(0.9);
});

describe.each(GAME_IDS)("on random ground, under %s", (id) => {
  const ruleset = games[id];
  const int = (min, max) => fc.integer({ min, max });
  const plans = fc.record({
    ground: fc.array(fc.tuple(int(1, 5), int(-2, 1), int(1, 3), int(-6, 12)), {
      minLength: 1,
      maxLength: 3,
    }),
    wall: fc.tuple(int(0, 5), int(2, 12)),
    foes: fc.array(
      fc.tuple(int(2, 6), int(-2, 2), fc.constantFrom("standing", "kneeling", "prone", "flying")),
      { minLength: 1, maxLength: 2 },
    ),
  });
  /** `lift` raises everything by so many feet. With a `side` of −1 it is mirrored. */
  const sceneOf = ({ ground, wall: [wallX, height], foes }, lift = 0, side = 1) => ({
    ground: [
      { from: [-99, -99], to: [99, 99], elevation: `${lift} ft` },
      ...ground.map(([x, y, size, feet]) => ({
        from: [x - 0.5, side * (y - 0.5)],
        to: [x - 0.5 + size, side * (y - 0.5 + size)],
        elevation: `${feet + lift} ft`,
      })),
    ],
    walls: [
      { from: [wallX + 0.5, side * -1.5], to: [wallX + 0.5, side * 3.5], height: `${height} ft` },
    ],
    figures: [
      { id: "a", at: [0, 0], team: "blue", skill: "trained" },
      ...foes.map(([x, y, how], i) => ({
        id: `f${i}`,
        at: [x, side * y + 0],
        team: "red",
        ...(how === "flying" ? { elevation: `${15 + lift} ft` } : { posture: how }),
      })),
    ],
    throw: { by: "a", at: "f0" },
  });
  const runs = process.env.LOBBER_THOROUGH ? 6 : 3;
  const forAll = (check, numRuns = runs) =>
    fc.assert(
      fc.asyncProperty(plans, (plan) => unlessRefused(() => check(plan))),
      { numRuns },
    );
  const chances = async (scene, place) => chancesOf(await odds(scene, ruleset), place);

  it("raising everything alike changes nothing", () =>
    forAll(async (plan) =>
      expectAlike(await chances(sceneOf(plan, 25)), await chances(sceneOf(plan))),
    ));

  it("a wall too high to lob or see over is one with no top", () =>
    forAll(async (plan) => {
      const scene = sceneOf({ ...plan, wall: [7, 900] });
      const topless = { ...scene, walls: scene.walls.map(({ height: _, ...wall }) => wall) };
      expectAlike(await chances(scene), await chances(topless));
    }));

  // The others break ties to one side: a corner, a square, a dive, a push or a compass point.
  if (["grit", "unit9", "pf2e", "cepheus", "cwn", "savage"].includes(id))
    it("mirroring mirrors the odds", () =>
      forAll(async (plan) =>
        expectAlike(
          await chances(sceneOf(plan, 0, -1), ([x, y]) => [x, -y]),
          await chances(sceneOf(plan)),
        ),
      ));

  if (process.env.LOBBER_THOROUGH || id === "frag" || id === "starfinder")
    it("exact odds equal real throws", () =>
      forAll(
        async (plan) =>
          expectRealThrows(await odds(sceneOf(plan), ruleset), sceneOf(plan), ruleset),
        runs / 3,
      ));

  it("a saved game goes on alike", () =>
    forAll((plan) => {
      const { throw: order, ...scene } = sceneOf(plan);
      const [first, second] = [{ throw: order }, { throw: { placed: true, at: "f0" } }];
      const whole = play({ ...scene, actions: [first, second] }, ruleset, { seed: "1" });
      const cut = play({ ...scene, actions: [first] }, ruleset, { seed: "1", wait: false });
      const dice = whole.result.rolls.slice(cut.result.rolls.length).map(({ total }) => total);
      const rest = play({ ...parseScene(writeScene(cut.after)), actions: [second] }, ruleset, {
        dice,
      });
      expect(checkScene(rest.after).filled).toEqual(checkScene(whole.after).filled);
    }));
});
