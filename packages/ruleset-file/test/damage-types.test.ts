// biome-ignore-all lint/suspicious/noThenProperty: It is the file's own word, and never a function.
import { expect, it } from "vitest";
import { play, toy } from "./files.js";

const parts = {
  damageTypes: ["fire", "acid", "piercing"],
  stats: {
    hp: 50,
    immune: { byType: true, default: false },
    weakness: { byType: true, default: 0 },
  },
  grenades: { frag: { radius: "5 m", type: "piercing" }, blank: { radius: "5 m" } },
  blast: [{ damage: 7 }, { condition: "burning" }],
  injury: [{ if: "immune", then: "unharmed" }, { damage: "weakness" }],
  conditions: { burning: { type: "fire", damage: 2 } },
};

it.each([
  [{}, 7 + 2],
  [{ immune: ["piercing"] }, 2],
  [{ immune: ["fire", "acid"] }, 7],
  [{ immune: "fire" }, 7],
  [{ weakness: { fire: 5 } }, 7 + 2 + 5],
  [{ weakness: { piercing: 1, acid: 9 } }, 7 + 1 + 2],
])("reads %j for the type of each blow", (b, damage) => {
  expect(play(parts, [], { b, after: [{ wait: 1 }] }).b.damage).toBe(damage);
});

it("gives a grenade with no type the defaults", () => {
  const scene = { b: { immune: ["piercing"] }, order: { grenade: "blank" } };
  expect(play(parts, [], scene).b.damage).toBe(7);
});

it("refuses a type that the game lacks", () => {
  expect(() => play(parts, [], { b: { immune: ["fier"] } })).toThrow('Did you mean "fire"?');
  expect(() => toy({ ...parts, conditions: { burning: { type: "fier" } } })).toThrow('"fire"?');
});

it("leaves type an ordinary figure in a file with no damage types", () => {
  const grenades = { frag: { radius: "5 m", type: 3 } };
  expect(play({ grenades, blast: { damage: "grenade.type" } }).b.damage).toBe(3);
});

it("asks about the target's conditions and state", () => {
  const rules = {
    blast: [
      { condition: "dazed" },
      { damage: "5 if target.has(dazed)" },
      { damage: "target.isDown" },
    ],
  };
  const again = { throw: { by: "a", at: "b" } };
  // Nothing, then 5 twice, which puts it down, and then 6.
  expect(play(rules, [], { after: [again, again, again] }).b.damage).toBe(16);
});

it("refuses a grade that one grenade lacks", () => {
  const grenades = { frag: { radius: [1, 2] }, big: { radius: [3, 4, 5] } };
  const order = { rules: { toy: { grade: 3 } } };
  expect(play({ grenades }, [4], { order: { ...order, grenade: "big" } }).b.damage).toBe(4);
  expect(() => play({ grenades }, [4], { order })).toThrow("frag has 2 grades");
});
