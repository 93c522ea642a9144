import { distance, handOn, inSteps, resolve } from "@lobber/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { odds } from "../src/index.js";
import { chancesOf, playedEveryWay } from "./every-way.js";

const meta = { id: "t", title: "T", version: "1", apiVersion: 1, source: "These tests" };
const gameOf = (blast) => ({ meta, grenades: () => ({ frag: {} }), throw: () => ({}), blast });

it("does not pass over a move that changes what a later effect does", async () => {
  const push = gameOf({
    expose: (figure, { at }) => (distance(at, figure.at) <= 2 ? "bang" : undefined),
    affect({ posture }, exposure) {
      if (exposure === "bang") return { move: 1, later: [{ rounds: 1, exposure: "debris" }] };
      return posture === "prone" ? {} : { damage: 5, outcome: "down" };
    },
    move: (movers) =>
      movers.map(({ figure }) => ({
        figure: figure.id,
        to: figure.at,
        posture: "prone",
        verb: "is flung",
      })),
  });
  const scene = { map: "A.....B", throw: { by: "A", at: "B" } };
  expect(resolve(scene, push).figures.B.outcome).toBe("unharmed");
  expect((await odds(scene, push)).figures.B.outcome.unharmed).toBe(1);
});

it("shows a cloud the damage that the blast did to a wall", async () => {
  const crack = gameOf({
    expose: (figure, { at, board, lingering }) =>
      lingering && board.crossings(at, figure.at)[0].every(({ obstacle }) => obstacle.damage > 0)
        ? "gas"
        : undefined,
    affect: () => ({ damage: 5, outcome: "down" }),
    breach: { kinds: ["wall"], expose: () => true, affect: () => ({ damage: 3 }) },
    linger: () => ({ label: "gas", radius: 3, rounds: 1 }),
  });
  const scene = { map: "*.B", walls: [{ from: [1, -5], to: [1, 5] }], throw: { placed: true } };
  expect(await odds(scene, crack)).toMatchObject({ method: "exact", figures: { B: { out: 1 } } });
});

/** A ruleset whose every answer is a scramble of all that its stage is shown. `has` says which stages it has. */
function scrambled(salt, has) {
  const pick = (count, ...seen) => {
    let hash = salt;
    for (const letter of JSON.stringify(seen))
      hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) >>> 3;
    return hash % count;
  };
  const coin = ({ dice }) => dice.roll("Coin", "1d2");
  const shown = ({ posture, stats, state }) => [
    posture,
    stats,
    state.outcome,
    state.damage,
    state.conditions,
    state.counters,
  ];
  const ground = ({ at, board, carry }) => [
    at,
    carry,
    board.obstacles.map(({ damage, broken }) => [damage, broken]),
  ];
  const effect = (isLast, ...seen) => ({
    damage: pick(3, "damage", seen),
    outcome: [undefined, undefined, undefined, "down", undefined, "dead"][pick(6, "out", seen)],
    posture: pick(3, "posture", seen) ? undefined : "prone",
    conditions: pick(3, "condition", seen) ? undefined : [{ name: "dazed", rounds: 1 }],
    move: pick(2, "move", seen) ? undefined : 1 + pick(2, "far", seen),
    later:
      has.later && !isLast && !pick(3, "later", seen)
        ? [{ rounds: 1, exposure: "later" }]
        : undefined,
  });
  const second = (figure, args) => effect(args.isLast, shown(figure), args);
  const stepTo = ({ at }, by) => [at[0], at[1] + by];
  return {
    meta,
    conditions: ["dazed"],
    grenades: () => ({ frag: {} }),
    throw: (context) => ({ carry: coin(context), fuse: pick(2, "fuse") }),
    deviation: ({ aim, carry }) => ({ at: stepTo({ at: aim }, carry - 1) }),
    ...(has.upkeep && {
      upkeep: (figure, { waited }) => ({ damage: pick(2, shown(figure), waited) }),
    }),
    blast: {
      intercept: (context) => ({ dud: has.dud && coin(context) === 1 }),
      ...(has.shared && {
        shared: { expose: ({ carry }) => carry, roll: (what, context) => what + coin(context) },
      }),
      expose: (figure, context) =>
        figure.id === "A"
          ? undefined
          : [undefined, "near", "far"][
              pick(3, figure.at, figure.posture, ground(context), context.lingering && context.age)
            ]?.concat(context.lingering ? " cloud" : ""),
      affect: inSteps((figure, exposure, context) => {
        const isBlast = exposure === "near" || exposure === "far";
        const args = {
          isLast: exposure === "later",
          seen: pick(3, exposure, context.shared, isBlast && coin(context)),
        };
        return pick(2, exposure) ? handOn(second, args) : second(figure, args);
      }),
      ...(has.links && {
        aftermath: {
          links: ({ figures }) => (figures.length === 3 ? [{ from: "X", to: "Y" }] : []),
          affect: (figure, source, { shared }) =>
            effect(true, shown(figure), shown(source), shared),
        },
      }),
      ...(has.moves === "each" && {
        moveEach: (figure, by, context) => [
          {
            to: stepTo(figure, by * pick(2, figure.at, figure.posture, context.at)),
            verb: "moves",
          },
        ],
      }),
      ...(has.moves === "all" && {
        move: (movers, { figures }) =>
          figures.slice(1).map((figure) => ({
            figure: figure.id,
            to: stepTo(figure, movers.length),
            posture: "kneeling",
            verb: "moves",
          })),
      }),
      ...(has.walls && {
        breach: {
          kinds: ["wall"],
          expose: (_, { carry }) => carry,
          affect: (_, exposure, context) => ({
            damage: coin(context),
            broken: !pick(3, exposure, context.shared),
          }),
        },
      }),
      ...(has.cloud && {
        linger: (context) => ({ label: "gas", radius: 3, rounds: coin(context) }),
      }),
    },
  };
}

it("holds exact odds to playing every way, for random rulesets that read all that they are shown", async () => {
  const flags = "later upkeep dud shared links walls cloud waits".split(" ");
  const stages = fc.record({
    ...Object.fromEntries(flags.map((name) => [name, fc.boolean()])),
    moves: fc.constantFrom("none", "each", "each", "all"),
  });
  const runs = process.env.LOBBER_THOROUGH ? 400 : 80;
  let exact = 0;
  const property = fc.asyncProperty(fc.nat(), stages, async (salt, has) => {
    const ruleset = scrambled(salt, has);
    const scene = {
      figures: [
        { id: "A", at: [0, 0], team: "blue" },
        { id: "X", at: [4, 0], team: "red" },
        { id: "Y", at: [5, 1], team: "red" },
      ],
      walls: [{ id: "w", from: [7.5, -9], to: [7.5, 9] }],
      actions: [{ throw: { by: "A", at: "X" } }, ...(has.waits ? [{ wait: 2 }] : [])],
    };
    const result = await odds(scene, ruleset, { seed: "1" });
    if (result.method !== "exact") return;
    exact++;
    const played = playedEveryWay(scene, ruleset);
    // Odds say nothing of posture where figures are moved together.
    if (has.moves === "all") for (const id of "XY") delete played[`${id} prone`];
    expect(chancesOf(result)).toEqual(played);
  });
  await fc.assert(property, { numRuns: runs });
  expect(exact).toBeGreaterThan(runs / 2);
});
