import { testCases } from "@lobber/ruleset-kit";
import { describe, it } from "vitest";
import gurps from "../src/index.js";

export const run = (title, cases) => describe(title, () => testCases(gurps, cases, it));

/** A case about what becomes of the figure `t`. */
export const does = (name, scene, dice, t, more = {}) => ({
  name,
  scene,
  dice,
  expect: { figures: { t }, ...more },
});

/** Too big to be crippled, knocked down or knocked back, so that damage is all there is to see. */
export const giant = { st: 900, hp: 1000 };

/** A thrower `a` at the origin, on a map of one-yard cells. */
export function throwing(stats, at, declared = {}, more = {}) {
  const { figures = [], options, order, skill, ...rest } = more;
  return {
    cell: "1 yd",
    figures: [{ id: "a", at: [0, 0], team: "blue", skill, rules: { gurps: stats } }, ...figures],
    throw: { by: "a", at, rules: { gurps: declared }, ...order },
    rules: { gurps: options },
    ...rest,
  };
}

/** A figure `t`, this many yards to the right of a placed grenade. It does not react unless told to. */
export function placed(damage, yards, stats = {}, more = {}) {
  const { figure, figures = [], options, order, ...rest } = more;
  return {
    cell: "1 yd",
    figures: [
      { id: "t", at: [yards, 0], reacts: false, rules: { gurps: stats }, ...figure },
      ...figures,
    ],
    throw: {
      placed: true,
      at: [0, 0],
      rules: { gurps: damage && { grenade: { damage } } },
      ...order,
    },
    rules: { gurps: options },
    ...rest,
  };
}

export const figure = (id, at, stats = {}, more = {}) => ({
  id,
  at,
  team: "red",
  rules: { gurps: stats },
  ...more,
});

/** A grenade that hurts nobody, so that a case about the throw rolls nothing else. */
export const dud = { grenade: { fuse: 4 } };

export const wallAt = (x, kind = "wall", dr = undefined) => ({
  from: [x, -20],
  to: [x, 20],
  kind,
  rules: { gurps: { dr } },
});
