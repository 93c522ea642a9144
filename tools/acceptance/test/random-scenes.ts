import { LobberError } from "@lobber/core";
import aliens from "@lobber/ruleset-aliens";
import frag from "@lobber/ruleset-frag";
import grit from "@lobber/ruleset-grit";
import gurps from "@lobber/ruleset-gurps";
import unit9 from "@lobber/ruleset-unit9";
import fc from "fast-check";

export const FIVE = [gurps, frag, grit, aliens, unit9].map((ruleset) => [ruleset.meta.id, ruleset]);

const one = fc.constantFrom;
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const all = (fields) => fc.record(fields, { noNullPrototype: true });
const int = (min, max) => fc.integer({ min, max });

const CHOICES = {
  gurps: {
    grenade: one("frag", "frag", "concussion", "black-powder", "flashbang", "smoke", "incendiary"),
    options: some({
      hitLocations: fc.boolean(),
      scatterDie: one("d12"),
      enclosed: one("vented"),
      blastRoll: one("shared"),
      contactFragments: one("roll"),
      headsDown: one(true),
      proneCover: one(true),
      stunRecovery: one(true),
    }),
    stats: some({ reaction: one("flee", "throw-back", "smother", "none"), hp: int(8, 14) }),
    declared: some({ cook: int(0, 4), determined: one(true), popUp: one(true) }),
  },
  frag: {
    grenade: one("frag"),
    options: some({
      bounces: int(1, 3),
      template: one("d6"),
      travelLimit: one(true),
      impact: one(true),
      wallBounce: one("mirror"),
      unprimedContact: one("explodes"),
      damage: one("dice"),
    }),
    stats: some({ health: int(2, 5) }),
    declared: some({ primed: fc.boolean() }),
  },
  grit: {
    grenade: one("frag", "incendiary"),
    options: some({ arc: one("per-side") }),
    stats: some({ hp: int(4, 12) }),
    declared: some({ modifiers: one([{ label: "smoke", value: -8 }]) }),
  },
  aliens: {
    grenade: one("frag", "sadar"),
    options: some({ trackAmmo: one(false) }),
    stats: all({ kind: one("marine", "alien") }),
    declared: some({ modifier: int(-1, 1) }),
  },
  unit9: {
    grenade: one("frag", "frag", "flashbang", "gas", "emp"),
    options: some({
      test: one({ mode: "roll-under" }, { ties: "attacker" }),
      wallsShield: fc.boolean(),
    }),
    stats: some({
      reaction: one("instinctive", "fast-attack", "fast-attack", "none"),
      base: one(1),
    }),
    declared: some({}),
  },
};

const cell = fc.tuple(int(1, 5), int(-2, 2));
const wall = all({
  corner: fc.tuple(int(0, 7), int(-3, 3)),
  across: fc.boolean(),
  length: int(1, 3),
  kind: one("wall", "wall", "low", "window"),
}).map(({ corner: [x, y], across, length, kind }) => ({
  from: [x + 0.5, y + 0.5],
  to: across ? [x + 0.5 + length, y + 0.5] : [x + 0.5, y + 0.5 + length],
  kind,
}));

function throwOf(id, by = one("f0")) {
  const { grenade, declared } = CHOICES[id];
  // Never on a diagonal or a knight's move, where a square-counting game must break a tie.
  return all({
    by,
    at: one([3, 0], [3, 1], [4, -1], [5, 1], [5, -1]),
    grenade,
    rules: all({ [id]: declared }),
  });
}

function ground(id, most) {
  const { options, stats } = CHOICES[id];
  const figure = all({
    at: cell,
    team: one("red", "red", "blue"),
    skill: one("untrained", "average", "expert"),
    armor: one("none", "light", "heavy"),
    posture: one("standing", "standing", "kneeling", "prone"),
    reacts: one(true, true, true, false),
    rules: all({ [id]: stats }),
  });
  const thrower = { id: "f0", at: [0, 0], team: "blue" };
  return {
    cell: one("5 ft", "1 yd", "2 m"),
    figures: fc
      .array(figure, { minLength: 1, maxLength: most })
      .map((others) => [thrower, ...others.map((other, i) => ({ id: `f${i + 1}`, ...other }))]),
    walls: fc.array(wall, { maxLength: 4 }),
    clutter: fc.array(cell, { maxLength: 2 }),
    rules: all({ [id]: options }),
  };
}

/** One throw among a few figures and walls, with the ruleset's options in any mix. */
export const sceneFor = (id, most = 4) => all({ ...ground(id, most), throw: throwOf(id) });

/** Several actions of every kind. */
export function fightFor(id) {
  const who = one("f0", "f1");
  const action = fc.oneof(
    { weight: 4, arbitrary: all({ throw: throwOf(id, one("f0", "f0", "f1")) }) },
    { weight: 3, arbitrary: all({ wait: int(1, 2) }) },
    all({ move: all({ who, to: cell, posture: one("standing", "prone") }) }),
    all({ door: all({ id: one("hatch"), open: fc.boolean() }) }),
    all({ reload: who }),
    all({
      set: all({
        who,
        state: one({ outcome: "unharmed", damage: 0, conditions: [] }, { damage: 1 }),
      }),
    }),
  );
  const hatch = { id: "hatch", from: [5.5, -3], to: [5.5, 3], kind: "door" };
  return all({
    ...ground(id, 3),
    grid: one("square", "none", "hex-flat", "hex-pointy"),
    actions: fc.array(action, { minLength: 2, maxLength: 6 }),
  }).map((scene) => ({
    ...scene,
    walls: [hatch, ...scene.walls.slice(2)],
    actions: [
      scene.actions[0],
      { add: { id: "late", at: [4, 0] } },
      ...scene.actions.slice(1),
      { remove: "f1" },
    ],
  }));
}

/** The result of some work, or a discarded case if the rules refuse the random scene. */
export async function unlessRefused(work) {
  try {
    return await work();
  } catch (error) {
    fc.pre(!(error instanceof LobberError && error.kind === "refusal"));
    throw error;
  }
}
