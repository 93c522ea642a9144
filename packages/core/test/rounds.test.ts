import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { eventsOf, play, Refused, refuse, resolve } from "../src/index.js";
import { strayKeysOf, verifyRuleset } from "../src/ruleset/index.js";
import { toy } from "./toy.js";

const withBlast = (blast, more = {}) => ({ ...toy, blast: { ...toy.blast, ...blast }, ...more });
const place = (more = {}) => ({ throw: { placed: true, at: [1, 0], ...more } });
const scene = { map: "A" };

describe("a placed charge", () => {
  it("goes off as the last round of its fuse ends", () => {
    const actions = [place({ fuse: 3 }), { wait: 2 }];
    const { result, after } = play({ ...scene, actions }, toy, { dice: [], wait: false });
    expect(result.state).toMatchObject({
      round: 3,
      live: [{ at: [1, 0], due: 3, grenade: "frag" }],
    });
    expect(resolve(after, toy, { dice: [2] }).detonations).toEqual([
      { at: [1, 0], round: 3, grenade: "frag" },
    ]);
  });

  it("is the only kind that takes a fuse", () => {
    expect(() => resolve({ ...scene, throw: { by: "A", at: [3, 0], fuse: 2 } }, toy)).toThrow(
      /for a placed grenade/,
    );
  });

  it("is aimed by the ruleset, which may refuse it", () => {
    const aiming = {
      ...toy,
      aim: ({ aim: [x] }) => (x > 5 ? refuse("far", "too far") : { at: [9.5, 0.5] }),
    };
    expect(resolve({ ...scene, ...place() }, aiming).detonations[0].at).toEqual([9.5, 0.5]);
    expect(() => resolve({ ...scene, ...place({ at: [6, 0] }) }, aiming)).toThrow("too far");
  });
});

describe("each round of a fuse", () => {
  const running = {
    ...toy,
    tick: ({ figures: [{ id, at }], left }) => ({
      moves: [{ figure: id, to: [at[0] - left, 0], verb: "runs" }],
    }),
  };

  it("comes before the blast, and counts down to 1", () => {
    const { figures, rolls } = resolve({ ...scene, ...place({ fuse: 3 }) }, running);
    expect([figures.A.at, rolls]).toEqual([[-6, 0], []]);
  });

  it("moves a figure for one grenade only", () => {
    const actions = [place({ fuse: 2 }), place({ fuse: 2 })];
    expect(resolve({ ...scene, actions }, running).figures.A.at).toEqual([-3, 0]);
  });
});

describe("upkeep", () => {
  const burning = withBlast(
    { affect: () => ({ conditions: [{ name: "burning" }] }) },
    {
      upkeep: (_, { dice, waited }) =>
        waited && dice.roll("Out", "1d2") === 2 ? { ends: ["burning"] } : { damage: 1 },
    },
  );

  it("keeps no rounds passing, and goes on until it ends the condition", () => {
    expect(resolve({ ...scene, ...place() }, burning, { dice: [] }).figures.A.damage).toBe(0);
    const result = resolve({ ...scene, actions: [place(), { wait: 9 }] }, burning, {
      dice: [1, 1, 2],
    });
    expect(result.figures.A).toMatchObject({ damage: 2, conditions: ["burning"] });
    expect(result.state).toMatchObject({ round: 10, figures: { A: { conditions: [] } } });
    expect(eventsOf(result, "effect").at(-1).text).toBe("No longer burning.");
  });

  it("passes over a condition that came as the same round ended", () => {
    expect(resolve({ ...scene, ...place({ fuse: 1 }) }, burning).figures.A.damage).toBe(0);
  });
});

it("a condition's details add up, and are saved", () => {
  const crippling = withBlast({
    affect: (_, __, { dice }) => ({
      conditions: [{ name: "lame", details: [dice.roll("Limb", "1d2") === 1 ? "leg" : "arm"] }],
    }),
  });
  const { after } = play({ ...scene, ...place() }, crippling, { dice: [1] });
  const { figures } = resolve({ ...after, ...place() }, crippling, { dice: [2] });
  expect(figures.A).toMatchObject({ conditions: ["lame"], details: { lame: ["arm", "leg"] } });
});

it("a later effect's move is applied, after a save too", () => {
  const shoving = withBlast({
    affect: (_, exposure) =>
      exposure === "shove" ? { move: 2 } : { later: [{ rounds: 2, exposure: "shove" }] },
    move: (movers, { at }) =>
      movers.map(({ figure, move }) => ({
        figure: figure.id,
        to: [at[0] + move, 0],
        verb: "flies",
      })),
  });
  expect(resolve({ ...scene, ...place() }, shoving).figures.A.at).toEqual([3, 0]);
  const { after } = play({ ...scene, ...place() }, shoving, { wait: false });
  const resumed = play(after, shoving);
  expect([resumed.result.figures.A.at, resumed.after.state.spent]).toEqual([[3, 0], undefined]);
});

describe("a long cloud", () => {
  const smoky = (rounds, lasts, onExpose) =>
    withBlast({
      expose: (_, context) => (context.lingering ? onExpose(context) : undefined),
      affect: () => ({ conditions: [{ name: "blind", rounds: lasts }] }),
      linger: () => ({ label: "smoke", radius: 2, rounds }),
    });

  it("costs only the rounds in which something can change", () => {
    let exposures = 0;
    const { state } = resolve(
      { ...scene, ...place() },
      smoky(5000, 1, () => ++exposures > 0),
    );
    expect(state).toMatchObject({
      round: 5001,
      figures: { A: { conditions: [{ name: "blind", until: 5001 }] } },
    });
    expect(exposures).toBeLessThan(10);
  });

  it("ends as it would if every round were played, which reading its age forces", () => {
    const upTo = (max) => fc.integer({ min: 1, max });
    const property = fc.property(
      upTo(30),
      fc.nat(8),
      upTo(30),
      upTo(30),
      upTo(40),
      (rounds, lasts, until, second, wait) => {
        const fight = {
          figures: [
            {
              id: "A",
              at: [0, 0],
              state: {
                conditions: [
                  { name: "blind", until },
                  { name: "deaf", until: second },
                ],
              },
            },
          ],
          actions: [place(), { wait: second }, place(), { wait }],
        };
        const [quick, slow] = [() => true, ({ age }) => age >= 0].map((onExpose) =>
          play(fight, smoky(rounds, lasts, onExpose), { wait: false }),
        );
        expect(quick).toEqual(slow);
      },
    );
    fc.assert(property, { numRuns: 200 });
  });

  it("knows its age across a save", () => {
    const ages = [];
    const ruleset = smoky(4, 0, ({ age }) => void ages.push(age));
    const { result, after } = play({ ...scene, actions: [place(), { wait: 2 }] }, ruleset, {
      wait: false,
    });
    expect([result.state.clouds[0].rounds, after.state.clouds[0].rounds]).toEqual([2, 2]);
    resolve(after, ruleset);
    expect(ages).toEqual([0, 1, 2, 3]);
  });
});

describe("a figure that the rules keep from throwing", () => {
  const dazing = { ...toy, unable: () => "is dazed" };
  const order = { throw: { by: "A", at: [5, 0] } };

  it("is refused alone, and skipped in a sequence", () => {
    expect(() => resolve({ ...scene, ...order }, dazing)).toThrow("A is dazed, and cannot throw");
    const result = resolve({ ...scene, actions: [order, { wait: 1 }] }, dazing);
    expect(eventsOf(result, "skipped")[0].text).toBe("A is dazed, so the throw is skipped.");
  });
});

it("a refusal keeps all that came before it", () => {
  const actions = [place(), { throw: { by: "A", at: [0, 2] } }];
  let refused;
  try {
    resolve({ map: "A\n#", actions }, toy, { dice: [4] });
  } catch (error) {
    refused = error;
  }
  expect(refused).toBeInstanceOf(Refused);
  expect(refused).toMatchObject({ code: "no-line", path: ["actions", 1], rolls: [{ total: 4 }] });
  expect(refused.soFar.after.figures[0].state.damage).toBe(4);
  expect(refused.soFar.result.scene.actions).toEqual([actions[0]]);
});

it("a result's scene shares nothing with the caller's", () => {
  const walls = [{ from: [8, 0], to: [8, 1] }];
  const result = resolve({ ...scene, walls, ...place({ at: [5, 5] }) }, toy);
  walls[0].from[0] = 99;
  expect(result.scene.walls[0].from).toEqual([8, 0]);
});

describe("a plugin", () => {
  const needing = (requires) => ({ ...toy, meta: { ...toy.meta, requires } });

  it("may ask for a later Lobber", () => {
    expect(() => verifyRuleset(needing("0.1.1"), "p")).not.toThrow();
    expect(() => verifyRuleset(needing("0.1.100"), "p")).toThrow(/p needs Lobber 0.1.100 or later/);
    expect(() => resolve({ ...scene, ...place() }, needing(">=9.0"))).toThrow(
      /needs Lobber 9.0 or later/,
    );
    expect(() => verifyRuleset(needing("soon"), "p")).toThrow(/meta.requires/);
  });

  it("is told of a stage that is misspelt or misplaced", () => {
    const stage = () => undefined;
    expect(strayKeysOf({ ...toy, _helper: stage, homepage: "x" })).toEqual([]);
    expect(
      strayKeysOf(withBlast({ lingre: stage }, { deviaton: stage, intercept: stage })),
    ).toEqual([
      expect.stringMatching(/"deviaton" .* ignored.*deviation/),
      expect.stringMatching(/"intercept" .* blast.intercept/),
      expect.stringMatching(/"blast.lingre" .*linger/),
    ]);
  });
});
