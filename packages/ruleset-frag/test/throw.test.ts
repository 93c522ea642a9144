import { type Point, play, resolve, type Scene, type SceneAction } from "@lobber/core";
import { type Case, testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import frag from "../src/index.js";
import { shot } from "./scenes.js";

const pool = (scene: Scene): string | undefined =>
  resolve(scene, frag, { seed: "1" }).rolls[0]?.dice;

describe("the attack", () => {
  it.each([
    ["untrained", "1d6", "1d6"],
    ["average", "2d6", "1d6"],
    ["trained", "3d6", "2d6"],
    ["expert", "4d6", "2d6"],
  ] as const)("gives an %s figure %s by launcher and %s by hand", (skill, launched, thrown) => {
    const figures: Scene["figures"] = [{ id: "A", at: [0, 0], skill }];
    expect(pool({ figures, throw: { by: "A", at: [3, 0], delivery: "launcher" } })).toBe(launched);
    expect(pool({ figures, throw: { by: "A", at: [3, 0] } })).toBe(thrown);
  });

  it("takes accuracy from the figure, then from bySkill, and the die from attack", () => {
    const options = { bySkill: { average: 7 }, attack: { die: 8 } };
    expect(pool(shot({ options }))).toBe("7d8");
    expect(pool(shot({ options, stats: { accuracy: 5 }, byHand: true }))).toBe("3d8");
  });

  testCases(
    frag,
    [
      {
        name: "hits on a roll equal to the range, counted without diagonals",
        scene: shot({ from: [3, 4] }),
        dice: [7],
        expect: {
          detonations: [[0, 0]],
          rolls: ["Accuracy"],
          says: ["Needs 7 or more", "hits"],
          assumptions: ["skill", "attack"],
        },
      },
      {
        name: "misses on one less",
        scene: shot({ from: [3, 4] }),
        dice: [6, 2, 1],
        expect: {
          detonations: [[0, -1]],
          rolls: ["Accuracy", "Bounce direction", "Bounce distance"],
          says: ["misses by 1"],
        },
      },
      {
        name: "assumes nothing once the attack and the accuracy are given",
        dice: [4],
        scene: shot({
          from: [3, 4],
          stats: { accuracy: 2 },
          options: { attack: { die: 6, diagonals: true } },
        }),
        expect: { detonations: [[0, 0]], assumptions: [] },
      },
      {
        name: "allows a shot that cannot hit, with a warning",
        scene: shot({ from: [0, 13] }),
        dice: [12, 7, 1],
        expect: {
          detonations: [[0, 1]],
          says: ["It cannot hit: 2d6 makes 12 at most, and the range is 13"],
        },
      },
      {
        name: "rolls even at the thrower's own feet",
        scene: shot({ from: [0, 0] }),
        dice: [2],
        expect: { figures: { A: { outcome: "dead" } } },
      },
      {
        name: "counts squares from their centres, whatever the cell",
        dice: [3],
        scene: shot({ cell: "2 m", from: [0.4, 3.5], at: [-0.5, 0.5] }),
        expect: { detonations: [[0, 1]], says: ["Needs 3 or more"] },
      },
      { name: "needs a line", scene: shot({ solid: [[0, 5]] }), expect: { refused: "no-line" } },
      {
        name: "has only the frag grenade",
        scene: { throw: { at: [0, 0], placed: true, grenade: "gas" } },
        expect: { refused: "no-such-grenade" },
      },
    ],
    it,
  );
});

describe("ammunition", () => {
  const launch: SceneAction = { throw: { by: "A", at: [2, 0], delivery: "launcher" } };
  const game = (actions: SceneAction[], ammo?: number): Scene => ({
    figures: [{ id: "A", at: [0, 0], rules: { frag: { ammo } } }],
    actions,
  });
  testCases(
    frag,
    [
      {
        name: "runs out after four shots, however long the wait",
        scene: game([launch, launch, launch, launch, { wait: 3 }, launch]),
        dice: [2, 2, 2, 2],
        expect: { refused: "no-ammo", says: ["action 6", "4 rounds"] },
      },
      {
        name: "is refilled by a reload",
        scene: game([launch, { reload: "A" }, launch], 1),
        dice: [2, 2],
        expect: {
          detonations: [
            [2, 0],
            [2, 0],
          ],
        },
      },
      {
        name: "is not needed by hand",
        scene: game([{ throw: { by: "A", at: [2, 0] } }], 0),
        dice: [2],
        expect: { detonations: [[2, 0]] },
      },
      {
        name: "is not spent by hand",
        scene: game([{ throw: { by: "A", at: [2, 0] } }, launch], 1),
        dice: [2, 2],
        expect: { says: ["which leaves 0"] },
      },
    ],
    it,
  );

  it("stays spent in a saved game", () => {
    const { after } = play(game([launch], 1), frag, { dice: [2] });
    expect(() => resolve({ ...after, actions: [launch] }, frag)).toThrow(/launcher is empty/);
  });
});

describe("the travel limit", () => {
  const options = { travelLimit: true, bounces: 3 };
  const cases: Case[] = [
    {
      name: "is off by default",
      scene: shot({ from: [0, 30] }),
      dice: [2, 2, 5],
      expect: { detonations: [[0, -3]] },
    },
    {
      name: "drops a thrown grenade after 10 squares, with no roll",
      scene: shot({ options, byHand: true, from: [0, 0], at: [15, 0] }),
      expect: { detonations: [[10, 0]], rolls: [], says: ["falls short"] },
    },
    {
      name: "drops a launched one 20 / 30 of the way, and spends the round",
      scene: shot({ options, from: [0, 0], at: [20, 10] }),
      expect: { detonations: [[13, 7]], says: ["which leaves 3"] },
    },
    {
      name: "does not drop it into a solid square that the line grazes",
      scene: shot({ options, byHand: true, from: [0, 0], at: [9, -11], solid: [[5, -5]] }),
      expect: { detonations: [[4, -5]] },
    },
    {
      name: "rolls at exactly the limit, and a miss does not bounce",
      scene: shot({ options, from: [0, 20] }),
      dice: [12],
      expect: { detonations: [[0, 0]] },
    },
    {
      name: "cuts a bounce short, and rolls no more",
      scene: shot({ options, from: [0, 16] }),
      dice: [2, 2, 5, 5, 5],
      expect: { detonations: [[1, -3]], says: ["travel runs out"] },
    },
    {
      name: "counts a rebound as a step",
      scene: shot({ options, from: [0, 18], solid: [[-1, 0]] }),
      dice: [2, 4, 5],
      expect: { detonations: [[1, 0]] },
    },
    {
      name: "counts a slide of two squares as one step",
      scene: shot({ options, from: [0, 18], walls: [{ from: [-0.5, -9], to: [-0.5, 9] }] }),
      dice: [2, 1, 5],
      expect: { detonations: [[1, -3]] },
    },
  ];
  testCases(frag, cases, it);
});

describe("an unprimed grenade", () => {
  const declared = { primed: false };
  const unprimed: SceneAction = { throw: { by: "A", at: [0, 0], rules: { frag: declared } } };
  const figures: Scene["figures"] = [
    { id: "A", at: [0, 3] },
    { id: "X", at: [0, 0] },
    { id: "Y", at: [1, 0] },
  ];
  const flight: SceneAction[] = [{ wait: 1 }, { move: { who: "X", to: [5, 5] } }];

  testCases(
    frag,
    [
      { name: "cannot be launched", scene: shot({ declared }), expect: { refused: "not-allowed" } },
      {
        name: "lies until the next round ends, so a figure can run",
        scene: { figures, actions: [unprimed, ...flight] },
        dice: [3],
        expect: {
          figures: { X: { damage: 0 }, Y: { damage: 2 } },
          says: ["goes off as round 2 ends"],
        },
      },
      {
        name: "does not wait for a third round",
        scene: { figures, actions: [unprimed, { wait: 1 }, ...flight] },
        dice: [3],
        expect: { figures: { X: { outcome: "dead" } } },
      },
    ],
    it,
  );

  it.each<[string, string, Point, number[], number]>([
    ["stops", "a hit on a figure", [0, 0], [6], 2],
    ["stops", "a bounce into a figure", [0, 1], [1, 2, 5], 2],
    ["explodes", "a hit on a figure", [0, 0], [6], 1],
    ["explodes", "a bounce into a figure", [0, 1], [1, 2, 5], 1],
    ["explodes", "a hit on an empty square", [0, 1], [6], 2],
  ])("with unprimedContact %s, after %s", (unprimedContact, _, at, dice, round) => {
    const scene = shot({
      byHand: true,
      declared,
      from: [0, 4],
      at,
      figures: [{ id: "X", at: [0, 0] }],
      options: { unprimedContact },
    });
    const rest = dice.length === 1 ? at : [0, 0];
    expect(resolve(scene, frag, { dice }).detonations).toEqual([
      { at: rest, round, grenade: "frag" },
    ]);
  });

  it("is not set off by the travel limit", () => {
    const options = { travelLimit: true, unprimedContact: "explodes" };
    const scene = shot({ byHand: true, declared, options, from: [0, 12] });
    expect(resolve(scene, frag, { dice: [] }).detonations).toMatchObject([
      { at: [0, 2], round: 2 },
    ]);
  });

  it("still waits where grenades go off on impact", () => {
    const scene = shot({ byHand: true, declared, options: { impact: true } });
    const { detonations } = resolve(scene, frag, { dice: [1, 2, 1] });
    expect(detonations).toMatchObject([{ at: [0, -1], round: 2 }]);
  });

  it("can be saved live, and goes off in the next sitting", () => {
    const { result, after } = play({ figures, actions: [unprimed] }, frag, {
      dice: [3],
      wait: false,
    });
    expect(result.detonations).toEqual([]);
    const next = resolve({ ...after, actions: flight }, frag, { dice: [] });
    expect(next.figures).toMatchObject({ X: { damage: 0 }, Y: { damage: 2 } });
  });
});
