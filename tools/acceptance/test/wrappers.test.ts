import { resolve } from "@lobber/core";
import { verifyRuleset } from "@lobber/core/plugins";
import gurps from "@lobber/ruleset-gurps";
import { expect, it } from "vitest";

// House rules as they were written over GURPS 0.1.0.

it("a plugin may hand judge the figure alone", () => {
  const wrapped = { ...gurps, judge: (figure) => gurps.judge(figure) };
  // With 10 HP, 60 damage is −5 × HP.
  const scene = { figures: [{ id: "A", at: [0, 0], state: { damage: 60 } }], actions: [] };
  expect(resolve(scene, wrapped).figures.A.outcome).toBe("dead");
});

it("a plugin's own move replaces the moves that it inherits", () => {
  const move = (movers) =>
    movers.map(({ figure }) => ({ figure: figure.id, to: [9, 9], verb: "flies" }));
  const ruleset = verifyRuleset({ ...gurps, blast: { ...gurps.blast, move } }, "the plugin");
  const scene = { cell: "1 yd", map: "*...A", throw: { placed: true } };
  // A 3 always passes the roll to dive, which asks for a move.
  expect(resolve(scene, ruleset, { dice: [3, "auto"], seed: "1" }).figures.A.at).toEqual([9, 9]);
});
