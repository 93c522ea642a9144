import { resolve } from "@lobber/core";
import { odds } from "@lobber/odds";
import { expect, it } from "vitest";
import { GAMES } from "../src/index.js";
import { sceneFor } from "./cases.js";

// Faults that other programs have shipped.

const play = async (id, given, dice) =>
  resolve(sceneFor(id, given), await GAMES[id].load(), { dice, seed: "1" });
const beside = { b: { at: [4, 0], hp: 99 }, c: { at: [5, 0] } };

it("does not double Pathfinder's splash on a critical hit", async () => {
  const { figures } = await play(
    "pf2e",
    { figures: beside, throw: { at: "b", grade: 2 } },
    [20, 9],
  );
  expect([figures.b.damage, figures.c.damage]).toEqual([20, 2]);
});

it("splashes with a bomb that has no damage dice", async () => {
  const { figures } = await play(
    "pf2e",
    { figures: beside, throw: { at: "b", grenade: "acid-flask" } },
    [10],
  );
  expect(figures.c.damage).toBe(1);
});

it("needs the same roll in Starfinder whoever stands there", async () => {
  for (const figures of [
    {},
    { b: { at: [8, 0] } },
    { b: { at: [8, 0], armor: "heavy", posture: "prone" } },
  ]) {
    const { events } = await play(
      "starfinder",
      { figures, throw: { at: figures.b ? "b" : [8, 0] } },
      ["auto"],
    );
    // 40 ft is 2 off, and an average thrower has +3, against 5.
    expect(events.find(({ type }) => type === "roll").data.need.atLeast).toBe(4);
  }
});

it.each([
  ["dnd5e", "bomb", 2],
  ["starfinder", "incendiary", 2],
  ["d20modern", "dynamite", 2],
])("catches a large figure by one corner square, and once, in %s", async (id, grenade, x) => {
  const saves = async (at) => {
    const given = {
      thrower: { at: [-9, 0] },
      figures: { b: { at, size: 3 } },
      throw: { at: [0.5, 0.5], placed: true, grenade },
    };
    return (await play(id, given, ["auto"])).rolls.filter(({ label }) => label.endsWith("save"))
      .length;
  };
  expect([await saves([x, x]), await saves([x + 1, x + 1])]).toEqual([1, 0]);
});

it("splashes a large figure by one corner square, and once, in pf2e", async () => {
  const given = { figures: { b: { at: [4, 0] }, c: { at: [6, 2], size: 3 } }, throw: { at: "b" } };
  expect((await play("pf2e", given, [10, 1])).figures.c.damage).toBe(1);
});

it.each([
  ["starfinder", [1, 1, 1], [8.5, 0]],
  ["d20modern", [1, 1], [10, 1]],
  ["cepheus", [2, 12], [24, 0]],
  ["cwn", [1, 12, 1], [11, 0]],
  ["savage", [1, 12, 1], [12, 0]],
])("sets off a miss where it lands, in %s", async (id, miss, at) => {
  const figures = { b: { at: [Math.floor(at[0]), at[1]], reacts: false } };
  const result = await play(id, { figures, throw: { at: [10, 0] } }, [...miss, "auto"]);
  expect(result.detonations).toHaveLength(1);
  expect(result.rolls.map(({ label }) => label)).toContain("Damage");
});

it.each(Object.keys(GAMES))(
  "lets a blast through an open door, and not a shut one, in %s",
  async (id) => {
    const harmed = async (open) => {
      const walls = [{ from: [4.7, -9], to: [4.7, 9], kind: "door", open }];
      const given = {
        thrower: { at: [-30, 0] },
        figures: { b: { at: [5, 0] } },
        throw: { at: [4.4, 0.2], placed: true },
        scene: { walls },
      };
      return (
        (await odds(sceneFor(id, given), await GAMES[id].load())).figures.b.outcome.unharmed < 1
      );
    };
    expect([await harmed(true), await harmed(false)]).toEqual([true, false]);
  },
);
