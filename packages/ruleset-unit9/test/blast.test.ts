import { play, resolve, type Scene, type SceneAction, type SceneFigure } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import unit9 from "../src/index.js";
import { LOSE, model, options, placed, WIN } from "./scenes.js";

const x = (stats: object = {}, more: Partial<SceneFigure> = {}): SceneFigure[] => [
  model("X", [1, 0], stats, more),
];
const door = (open: boolean): Scene => ({
  walls: [{ from: [0.5, -3], to: [0.5, 3], kind: "door", open }],
});
const unharmed = { figures: { X: { outcome: "unharmed" } } } as const;
const down = { figures: { X: { outcome: "down", damage: 5 } } } as const;

describe("a frag", () => {
  testCases(
    unit9,
    [
      {
        name: 'reaches exactly 2"',
        scene: placed("frag", [model("X", [1.2, 1.6])]),
        dice: LOSE,
        expect: {
          ...down,
          rolls: ["Dodge", "Grenade's attack"],
          assumptions: ["skill", "opposed-test", "reactions"],
        },
      },
      {
        name: "reaches no further",
        scene: placed("frag", [model("X", [2.01, 0])]),
        expect: unharmed,
      },
      {
        name: "reaches the edge of a base",
        scene: placed("frag", [model("X", [2.5, 0], { base: 1 })]),
        dice: LOSE,
        expect: down,
      },
      {
        name: "reaches 2 of the scene's inches",
        scene: placed("frag", [model("X", [4, 0]), model("Y", [4.1, 0])], {
          cell: "1 m",
          ...options({ inch: "2 m" }),
        }),
        dice: LOSE,
        expect: down,
      },
      { name: "stops at a closed door", scene: placed("frag", x(), door(false)), expect: unharmed },
      {
        name: "passes an open door",
        scene: placed("frag", x(), door(true)),
        dice: LOSE,
        expect: down,
      },
      {
        name: "passes a closed one without wallsShield",
        scene: placed("frag", x(), { ...door(false), ...options({ wallsShield: false }) }),
        dice: LOSE,
        expect: down,
      },
      {
        name: "loses 1 to light armour",
        scene: placed("frag", x({}, { armor: "light", reacts: false })),
        expect: {
          figures: { X: { damage: 4, outcome: "wounded" } },
          assumptions: ["armor", "armor-stops"],
        },
      },
      {
        name: "loses 2 to heavy armour",
        scene: placed("frag", x({}, { armor: "heavy" })),
        dice: LOSE,
        expect: { figures: { X: { damage: 3 } } },
      },
      {
        name: "does not heal through armour",
        scene: placed("frag", x({ armor: 9 })),
        dice: LOSE,
        expect: { figures: { X: { damage: 0, outcome: "unharmed" } } },
      },
      {
        name: "takes the user's armour rules",
        scene: placed(
          "frag",
          x({ reaction: "none" }, { armor: "light" }),
          options({ byArmor: { light: 2 }, armorStops: 2 }),
        ),
        expect: { figures: { X: { damage: 1 } }, assumptions: [] },
      },
      {
        name: "adds up, and still hurts a model that is down",
        scene: {
          figures: x({ health: 6 }),
          actions: [1, 2, 3].map(() => ({ throw: { at: [0, 0], placed: true } })),
        },
        dice: [...LOSE, ...LOSE],
        expect: { figures: { X: { damage: 15, outcome: "down" } } },
      },
    ],
    it,
  );
});

describe("a reaction", () => {
  const instinctive = { reaction: "instinctive", physical: 2 };
  testCases(
    unit9,
    [
      {
        name: "wins a tie: 4 + 5 against 5 + 4",
        scene: placed("frag", x()),
        dice: [4, 5],
        expect: unharmed,
      },
      { name: "loses by one", scene: placed("frag", x()), dice: [4, 6], expect: down },
      {
        name: "may lose a tie",
        scene: placed("frag", x(), options({ test: { ties: "attacker" } })),
        dice: [4, 5],
        expect: down,
      },
      {
        name: "then wins by one",
        scene: placed("frag", x(), options({ test: { ties: "attacker" } })),
        dice: [5, 5],
        expect: unharmed,
      },
      {
        name: "is the same when tests are rolled under",
        scene: placed("frag", x(), options({ test: { mode: "roll-under" } })),
        dice: [4, 5],
        expect: unharmed,
      },
      {
        name: "dodges with Physical",
        scene: placed("frag", x({ physical: 2, instinct: 9 })),
        dice: [5, 4],
        expect: down,
      },
      {
        name: "may use Instinct",
        scene: placed("frag", x({ ...instinctive, instinct: 9 })),
        dice: [5, 10],
        expect: { ...unharmed, rolls: ["Instinctive Reaction", "Grenade's attack"] },
      },
      {
        name: "whose default is Physical",
        scene: placed("frag", x(instinctive)),
        dice: [5, 4],
        expect: { ...down, says: ["+2 for Instinct"] },
      },
      {
        name: "assumes nothing once its rules are given",
        dice: [15, 20],
        scene: placed(
          "frag",
          x({ instinct: 9 }),
          options({ test: { die: 20, ties: "defender" }, reactionSkills: { dodge: "instinct" } }),
        ),
        expect: { ...unharmed, assumptions: [] },
      },
      { name: "may be none", scene: placed("frag", x({ reaction: "none" })), expect: down },
      {
        name: "is not made by the surprised",
        scene: placed("frag", x({}, { reacts: false })),
        expect: down,
      },
    ],
    it,
  );
});

describe("the other cards", () => {
  const stunned = {
    figures: { X: { outcome: "hindered", damage: 0, conditions: ["stunned"] } },
  } as const;
  testCases(
    unit9,
    [
      {
        name: "a flashbang stuns at Attack Value 6",
        scene: placed("flashbang", [model("X", [2, 0]), model("Y", [2.1, 0])]),
        dice: [5, 5],
        expect: { ...stunned, says: ["stunned through round 2"] },
      },
      {
        name: "a flashbang can be dodged",
        scene: placed("flashbang", x()),
        dice: [6, 5],
        expect: unharmed,
      },
      {
        name: "an EMP disables cybergear, with no roll",
        scene: placed("emp", [model("X", [2, 0]), model("Y", [2.1, 0])]),
        expect: {
          figures: { X: { conditions: ["cybergear-disabled"] }, Y: { conditions: [] } },
          says: ["through round 2"],
          assumptions: ["conditions"],
        },
      },
      {
        name: "an EMP does nothing to a model with none",
        scene: placed("emp", x({ cybergear: false })),
        expect: unharmed,
      },
      {
        name: "a condition lasts for conditionRounds",
        scene: placed("emp", x(), options({ conditionRounds: 0 })),
        expect: { says: ["through round 1"], assumptions: [] },
      },
      {
        name: "an Attack Value allows a reaction",
        scene: placed("emp", x(), options({ catalogue: { emp: { attackValue: 3 } } })),
        dice: WIN,
        expect: unharmed,
      },
      {
        name: "taking it away forbids one",
        scene: placed(
          "flashbang",
          x(),
          options({ catalogue: { Flashbang: { attackValue: "none" } } }),
        ),
        expect: stunned,
      },
      {
        name: "a card may be changed in part",
        scene: placed(
          "frag",
          [model("X", [3, 0])],
          options({ catalogue: { frag: { radius: 3 } } }),
        ),
        dice: LOSE,
        expect: down,
      },
      {
        name: "a condition may be taken away",
        scene: placed("emp", x(), options({ catalogue: { emp: { condition: "none" } } })),
        expect: unharmed,
      },
      ...["incendiary", "__proto__", "constructor"].map((id) => ({
        name: `a new card may be named ${id}`,
        scene: placed(
          id,
          x(),
          options({ catalogue: { [id]: { damage: 2, condition: "burning" } } }),
        ),
        expect: { figures: { X: { damage: 2, conditions: ["burning"] } } },
      })),
      {
        name: "there is no smoke",
        scene: placed("smoke", x()),
        expect: { refused: "no-such-grenade", says: ["frag, flashbang, gas, emp"] },
      },
    ],
    it,
  );
});

describe("gas", () => {
  const gas: SceneAction = { throw: { at: [0, 0], placed: true, grenade: "gas" } };
  const takes = (damage: number) => ({ figures: { X: { damage } } });
  testCases(
    unit9,
    [
      {
        name: "does 1 for 3 rounds, through armour, with no roll",
        scene: placed("gas", [model("X", [2, 0], { armor: 5 }), model("Y", [2.1, 0])]),
        expect: {
          figures: { X: { damage: 3, outcome: "wounded" }, Y: { damage: 0 } },
          assumptions: ["cloud"],
        },
      },
      {
        name: "does nothing to a model that leaves before the round ends",
        scene: { figures: x(), actions: [gas, { move: { who: "X", to: [5, 0] } }] },
        expect: takes(0),
      },
      {
        name: "hurts one that walks in for the last round",
        scene: {
          figures: [model("X", [5, 0])],
          actions: [gas, { wait: 2 }, { move: { who: "X", to: [1, 0] } }],
        },
        expect: takes(1),
      },
      {
        name: "is shut out by a door",
        scene: {
          figures: x(),
          walls: [{ id: "hatch", from: [0.5, -3], to: [0.5, 3], kind: "door", open: true }],
          actions: [gas, { wait: 1 }, { door: { id: "hatch", open: false } }],
        },
        expect: takes(1),
      },
      {
        name: "takes the scenario's cloud",
        scene: placed(
          "gas",
          x(),
          options({ catalogue: { gas: { cloud: { rounds: 2, damage: 3 } } } }),
        ),
        expect: { figures: { X: { damage: 6, outcome: "down" } }, assumptions: [] },
      },
      {
        name: "assumes the part that it leaves out",
        scene: placed("gas", x(), options({ catalogue: { gas: { cloud: { rounds: 4 } } } })),
        expect: { ...takes(4), assumptions: ["cloud"] },
      },
      {
        name: "spares a model that evades it for one round",
        scene: placed("gas", x(), options({ catalogue: { gas: { attackValue: 4 } } })),
        dice: WIN,
        expect: takes(2),
      },
      {
        name: "lies where it lands, not where it was aimed",
        scene: {
          figures: [model("A", [0, 0]), model("aimed", [6, 0]), model("X", [10, 0])],
          throw: { by: "A", at: "aimed", grenade: "gas" },
        },
        dice: [1, 9],
        expect: { figures: { aimed: { damage: 0 }, X: { damage: 3 } } },
      },
    ],
    it,
  );

  it("goes on in a saved game", () => {
    const scene: Scene = {
      figures: [model("A", [-5, 0]), ...x()],
      actions: [{ throw: { by: "A", at: [0, 0], grenade: "gas" } }, { wait: 1 }],
    };
    const { result, after } = play(scene, unit9, { dice: [5], wait: false });
    expect(result.figures.X?.damage).toBe(1);
    expect(resolve(after, unit9, { dice: [] }).figures.X?.damage).toBe(3);
  });
});
