import { defineRuleset, direction, distance, within, z } from "@lobber/core";
import fc from "fast-check";

const flags = "fumbles runs returns pushes flees burns bleeds breaks shares duds".split(" ");
const flag = z.boolean().default(false).describe("A rule that is on or off");
const coin = (dice, label) => dice.roll(label, "1d2") === 2;

/** A game of coins, small enough to play every way, with each stage behind an option. */
export const everyStage = defineRuleset({
  meta: { id: "all", title: "Every stage", version: "1", apiVersion: 1, source: "These tests" },
  schemas: {
    options: z.object({
      fuse: z.int().default(0).describe("In rounds"),
      cloud: z.enum(["none", "steady", "rolled", "spreading"]).default("none").describe("Its kind"),
      ...Object.fromEntries(flags.map((name) => [name, flag])),
    }),
  },
  conditions: ["bleeding", "coughing"],
  grenades: () => ({ frag: {} }),
  throw({ dice, options, returned }) {
    const hit = coin(dice, "Throw");
    const effect = options.fumbles && !hit ? { damage: 1, posture: "prone" } : undefined;
    return {
      carry: { hit, back: Boolean(returned) },
      fuse: returned?.left ?? options.fuse,
      effect,
    };
  },
  deviation: ({ carry, aim, heading, board }) => ({
    at: carry.hit ? aim : board.slide("grenade", aim, heading, 1),
  }),
  tick({ options, figures, at, from, left, carry, board, dice }) {
    const near = figures.find((figure) => within(distance(at, figure.at), 1));
    if (near === undefined) return undefined;
    if (options.returns && left === 2 && !carry?.back && coin(dice, "Catch"))
      return { throwBack: { by: near.id, aim: from } };
    if (!options.runs) return undefined;
    return {
      moves: [{ figure: near.id, to: board.slide("walking", near.at, [0, 1], 1), verb: "runs" }],
    };
  },
  blast: {
    intercept: ({ options, dice }) => ({ dud: options.duds && coin(dice, "Dud") }),
    shared: {
      expose: ({ options }) => (options.shares ? "1d2" : undefined),
      roll: (notation, { dice }) => dice.roll("Force", notation),
    },
    expose(figure, context) {
      const { at, board, lingering, options } = context;
      const radius = lingering && options.cloud === "spreading" ? 1 + context.age : 2;
      if (!within(distance(at, figure.at), radius) || !board.isClear("blast", at, figure.at))
        return undefined;
      return lingering ? "cloud" : "blast";
    },
    affect({ state }, exposure, { dice, options, shared = 1 }) {
      if (exposure === "flee") return { move: 1 };
      const outcome = state.damage >= 2 ? "down" : undefined;
      if (exposure === "burn") return { damage: 1, outcome };
      if (exposure === "cloud") {
        const later = options.flees ? [{ rounds: 1, exposure: "flee", early: true }] : undefined;
        return { damage: 1, outcome, conditions: [{ name: "coughing", rounds: 1 }], later };
      }
      if (!coin(dice, "Blast")) return undefined;
      return {
        damage: shared,
        outcome,
        posture: "prone",
        move: options.pushes ? 1 : undefined,
        conditions: options.bleeds ? [{ name: "bleeding" }] : undefined,
        later: options.burns ? [{ rounds: 2, exposure: "burn" }] : undefined,
      };
    },
    moveEach: (figure, cells, { at, board }) => [
      { to: board.slide("walking", figure.at, direction(at, figure.at), cells), verb: "moves" },
    ],
    breach: {
      kinds: ["door"],
      expose: ({ nearest }, { at, options }) =>
        options.breaks && within(distance(at, nearest), 2) ? "near" : undefined,
      affect: (_wall, _exposure, { dice, shared }) => ({
        damage: 1,
        broken: shared === 2 || coin(dice, "Door"),
      }),
    },
    linger({ options, dice }) {
      if (options.cloud === "none") return undefined;
      return {
        label: "gas",
        radius: 2,
        rounds: options.cloud === "rolled" ? dice.roll("Gas", "1d2") : 3,
      };
    },
  },
  upkeep: ({ state }) =>
    state.conditions.some(({ name }) => name === "bleeding")
      ? { damage: 1, ends: state.damage >= 3 ? ["bleeding"] : undefined }
      : undefined,
});

const all = (fields) => fc.record(fields, { noNullPrototype: true });
const spot = fc.tuple(fc.integer({ min: 3, max: 7 }), fc.integer({ min: -1, max: 1 }));

/** A throws at [4, 0]. A wall with a door in it runs just behind that. */
export const everyStageScene = all({
  first: spot,
  second: spot,
  bleeding: fc.boolean(),
  options: all({
    fuse: fc.integer({ min: 0, max: 3 }),
    cloud: fc.constantFrom("none", "steady", "rolled", "spreading"),
    ...Object.fromEntries(flags.map((name) => [name, fc.boolean()])),
  }),
}).map(({ first, second, bleeding, options }) => ({
  figures: [
    { id: "A", at: [0, 0], team: "blue" },
    { id: "X", at: first, team: "red", ...(bleeding && { state: { conditions: ["bleeding"] } }) },
    { id: "Y", at: second, team: "red" },
  ],
  walls: [
    { from: [5.5, -9], to: [5.5, 9] },
    { id: "door", kind: "door", from: [5.5, -0.5], to: [5.5, 0.5] },
  ],
  throw: { by: "A", at: [4, 0] },
  rules: { all: options },
}));
