import { play, resolve } from "@lobber/core";
import { describe, expect, it } from "vitest";
import gurps from "../src/index.js";
import { does, dud, figure, giant, placed, run, throwing } from "./scenes.js";

const hurt = (damage) => ({ figure: { reacts: true, state: { damage } } });
const stunned = { id: "a", at: [0, 0], state: { conditions: ["stunned"] } };
const oneFragment = (stats = {}) => placed("1d [2d]", 3, stats);

run("wounds last", [
  does(
    "with 2 of 10 HP, Dodge 8 dives on 7",
    placed("4d", 8, {}, hurt(8)),
    [7],
    { posture: "prone" },
    { says: ["Needs 7 or less"] },
  ),
  does("half is rounded up", placed("4d", 8, { dodge: 9 }, hurt(8)), [8], { posture: "prone" }),
  does("exactly a third is not under it", placed("4d", 8, { hp: 12 }, hurt(8)), [11], {
    posture: "prone",
  }),
  {
    name: "it dodges a direct throw on 4",
    scene: throwing(
      { throwing: 15 },
      "t",
      { direct: true, ...dud },
      { figures: [figure("t", [2, 0], {}, { state: { damage: 8 } })] },
    ),
    dice: [10, 5, 1],
    expect: { rolls: ["Throw", "Dodge", "Impact"] },
  },
  {
    name: "a stunned figure's throw is skipped in a sequence",
    scene: { figures: [stunned], actions: [{ throw: { by: "a", at: [5, 0] } }, { wait: 1 }] },
    expect: { detonations: [], says: ["is stunned"] },
  },
  does("a crippled leg drops it, and is named", oneFragment(), [14, 13, 4, 10], {
    posture: "prone",
    conditions: ["crippled"],
    details: { crippled: ["left leg"] },
  }),
  does("so does a foot", oneFragment(), [14, 16, 3, 10], {
    posture: "prone",
    details: { crippled: ["foot"] },
  }),
  does("an arm does not", oneFragment(), [14, 8, 4, 10], {
    posture: "standing",
    details: { crippled: ["right arm"] },
  }),
  does("each limb is named once", oneFragment({ hp: 10, ht: 18 }), [8, 8, 4, 8, 4, 6, 4, 10, 10], {
    details: { crippled: ["right arm", "right leg"] },
  }),
]);

describe("a stunned figure", () => {
  it("is refused a single throw", () => {
    const scene = { figures: [stunned], throw: { by: "a", at: [5, 0] } };
    expect(() => resolve(scene, gurps)).toThrow(
      expect.objectContaining({ kind: "refusal", message: expect.stringContaining("stunned") }),
    );
  });
});

describe("stunRecovery", () => {
  const then = ({ throw: order, ...scene }, ...actions) => ({
    ...scene,
    actions: [{ throw: order }, ...actions],
  });
  const options = { stunRecovery: true };
  const flash = placed(undefined, 3, {}, { options, order: { grenade: "stun" } });
  const knockedDown = placed("4d", 1, { st: 30, hp: 10 }, { options });
  const isStunnedAfter = (scene, dice) =>
    resolve(scene, gurps, { dice }).state.figures.t.conditions.some(
      ({ name }) => name === "stunned",
    );

  it("keeps no rounds passing, and has no roll in the round of the stun", () => {
    expect(isStunnedAfter(knockedDown, [18, 11])).toBe(true);
    expect(isStunnedAfter(then(knockedDown, { wait: 1 }), [18, 11])).toBe(true);
  });

  it("rolls HT as each later round ends, until it passes", () => {
    expect(isStunnedAfter(then(knockedDown, { wait: 3 }), [18, 11, 11, 11])).toBe(true);
    expect(isStunnedAfter(then(knockedDown, { wait: 9 }), [18, 11, 11, 10])).toBe(false);
  });

  it("is HT−5 after a stun grenade, across a save", () => {
    const { after } = play(then(flash, { wait: 1 }), gurps, { dice: [6] });
    expect(isStunnedAfter({ ...after, actions: [{ wait: 1 }] }, [6])).toBe(true);
    expect(isStunnedAfter({ ...after, actions: [{ wait: 1 }] }, [5])).toBe(false);
  });

  it("is plain HT again for a later knockdown", () => {
    const scene = then(
      { ...knockedDown, throw: flash.throw },
      { wait: 2 },
      { throw: knockedDown.throw },
      { wait: 2 },
    );
    expect(isStunnedAfter(scene, [6, 5, 18, 11, 10])).toBe(false);
  });
});

describe("who rolls", () => {
  it("is the thrower for the attack, and the victim to resist it", () => {
    const scene = throwing({ throwing: 15 }, [20, 0], {}, { figures: [figure("t", [23, 0])] });
    const { rolls } = resolve(scene, gurps, { dice: [10, 18, 4, 14, 9, 4, 10] });
    expect(rolls.map(({ label, by }) => `${by}: ${label}`)).toEqual([
      "a: Throw",
      "t: Dive",
      "a: Concussion",
      "a: Fragments",
      "a: Fragment location",
      "a: Fragment damage",
      "t: Knockdown",
    ]);
  });
});

const says = (text) => ({ says: [text] });

run("stat lines as the books print them", [
  does("sur is noted", placed("6dx4 burn ex sur", 4, giant), [6], { damage: 2 }, says("surge")),
  does(
    "so are inc and a footnote",
    placed("6d cr ex* inc", 1, giant),
    [6],
    { damage: 2 },
    { says: ["(inc)", "footnote"] },
  ),
  does("a star between numbers still multiplies", placed("5d*2 cr ex", 1, giant), [6], {
    damage: 4,
  }),
  does("dkb doubles what counts for knockback", placed("6d cr dkb ex", 0, { hp: 1000 }), [12], {
    damage: 12,
    at: [3, 0],
  }),
  does("(0.2) makes bare skin DR 1", placed("2d burn ex [1d(0.2)]", 5, giant), [13, 9, 5], {
    damage: 6,
  }),
  does(
    "and DR five times as high",
    placed("2d burn ex [1d(0.2)]", 5, { ...giant, dr: 1 }),
    [13, 9, 6],
    { damage: 1 },
  ),
  does("a fragment's (2) halves DR", placed("1d [2d(2) cr]", 5, { ...giant, dr: 9 }), [13, 9, 6], {
    damage: 2,
  }),
  does("DR against burning", placed("2d burn ex", 0, { ...giant, dr: { burn: 10 } }), [12], {
    damage: 2,
  }),
]);

describe("a stat line", () => {
  it.each(["4d cr cut", "4d pi", "4d [2d", "4d [2d] [1d]", "4d [2d(0)]", "4d [] ex", "cr ex"])(
    "is not %s",
    (line) => {
      expect(() => resolve(placed(line, 1), gurps)).toThrow("is not a stat line");
    },
  );
});
