import { describe, expect, it } from "vitest";
import { describeRequest, readTotal } from "../src/dice/index.js";
import { defineRuleset, resolve } from "../src/index.js";
import { toy } from "./toy.js";

describe("a typed total", () => {
  it.each([
    ["3d6", " 12 ", 12],
    ["3d6", "3+4+5", 12],
    ["3d6", "3 + 4 + 5", 12],
    ["3d6", "3 4 5", 12],
    ["8d6", "10 14", 24],
    ["4d6kh3", "1 4 5 6", 15],
    ["5d6>=5", "1 5 6 2 3", 2],
    ["4dF", "1 -1 -1 0", -1],
    ["4dF", "1-1-1+0", -1],
    ["1d8-1d4", "5 3", 2],
    ["1d8-1d4", "5-3", 2],
    ["2d6!", "6+3+2", 11],
    ["2d6!", "9 2", 11],
  ])("for %s, %j is %i", (dice, text, total) => expect(readTotal(text, { dice })).toBe(total));

  it.each([
    ["3d6", "twelve", "is not a total"],
    ["3d6", "", "is not a total"],
    ["3d6", "3+", "is not a total"],
    ["3d6", "1 2", "is 2 numbers"],
    ["3d6", "3+4+5+2", "without any add"],
    ["3d6", "3 4 9", "is not how 3d6 can fall"],
    ["5d6>=5", "5 6", "Type every die"],
  ])("for %s, %j is refused", (dice, text, message) =>
    expect(() => readTotal(text, { dice })).toThrow(message),
  );
});

describe("who rolls", () => {
  const game = defineRuleset({
    ...toy,
    blast: {
      expose: ({ id }) => (id === "A" ? undefined : 1),
      affect(_, __, { dice, log }) {
        log?.byThrower();
        const damage = dice.roll("Damage", "1d6");
        return { damage: Math.max(0, damage - dice.roll("Soak", "1d4")) };
      },
    },
  });
  const scene = {
    map: "A...BC",
    figures: [{ id: "B", team: "players" }],
    throw: { by: "A", at: "B" },
  };
  const promptsOf = ({ rolls }) => rolls.map(describeRequest);

  it("is the thrower for the attack, and the victim for its own", () => {
    expect(promptsOf(resolve(scene, game, { dice: [6, "auto"] })).slice(0, 3)).toEqual([
      "A rolls 1d6: Throw",
      "A rolls 1d6: Damage, against B",
      "B rolls 1d4: Soak",
    ]);
  });
  it("is nobody for a placed grenade", () => {
    const placed = resolve({ ...scene, throw: { placed: true, at: "B" } }, game);
    expect(promptsOf(placed)[0]).toBe("Roll 1d6: Damage, against B");
  });
  it("decides what askFor asks for", () => {
    const typedBy = (askFor, dice) =>
      resolve(scene, game, { askFor, dice, seed: "s" })
        .rolls.filter(({ faces }) => faces === undefined)
        .map(({ by, label, total }) => `${by} ${label} ${total}`);
    expect(typedBy(["players"], [4])).toEqual(["B Soak 4"]);
    expect(typedBy(["A", "C"], [6, 1, 2, 3])).toEqual([
      "A Throw 6",
      "A Damage 1",
      "A Damage 2",
      "C Soak 3",
    ]);
    expect(() => typedBy(["B"], [])).toThrow("roll 1 is Soak for B");
    expect(() => typedBy(["D"], [])).toThrow(expect.objectContaining({ code: "unknown-id" }));
  });
});
