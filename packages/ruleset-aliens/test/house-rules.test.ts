import { resolve } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import aliens from "../src/index.js";

const marine = (x) => ({ id: "M", at: [x, 0] });
const alien = (x) => ({ id: "x", at: [x, 0], rules: { aliens: { kind: "alien" } } });
const blast = (figures, options, rest = {}) => ({
  figures,
  throw: { placed: true, at: [0, 0] },
  rules: { aliens: options },
  ...rest,
});

describe("every printed number is an option", () =>
  testCases(
    aliens,
    [
      {
        name: "a modifier of the range table",
        scene: blast([marine(3)], { byRange: { marine: { 3: -5 } } }),
        dice: [7],
        expect: { figures: { M: { outcome: "dead" } } },
      },
      {
        name: "who is safe and who is dead, with acid as far as Aliens die",
        scene: blast([alien(5), marine(6)], { byRange: { alien: { 5: "dead" } } }),
        dice: [5],
        expect: {
          rolls: ["Acid roll"],
          figures: { x: { outcome: "dead" }, M: { outcome: "wounded" } },
        },
      },
      {
        name: "a safe range within the table",
        scene: blast([marine(1)], { byRange: { marine: { 1: "safe" } } }),
        expect: { figures: { M: { outcome: "unharmed" } } },
      },
      {
        name: "the results table, and the die",
        scene: blast([marine(3)], { die: "1d20", results: { marine: { wounded: 15 } } }),
        dice: [15],
        expect: { figures: { M: { outcome: "wounded" } }, says: ["Needs 16 or more"] },
      },
      {
        name: "acid's −2",
        scene: blast([alien(0), marine(1)], {
          acidModifier: -9,
          byRange: { marine: { 1: "safe" } },
        }),
        dice: [9],
        expect: { figures: { M: { outcome: "dead" } } },
      },
      {
        name: "what clutter adds",
        scene: blast([marine(2)], { clutterAdds: 3 }, { clutter: [[1, 0]] }),
        expect: { says: ["Range 2, +3 for clutter, makes 5: safe"] },
      },
      {
        name: "the SADAR's −1",
        scene: blast(
          [marine(3)],
          { catalogue: { sadar: { modifier: -7 } } },
          { throw: { placed: true, at: [0, 0], grenade: "sadar" } },
        ),
        dice: [9],
        expect: { figures: { M: { outcome: "dead" } } },
      },
      {
        name: "the reach of a hand",
        scene: blast([marine(7)], { handRange: 6 }, { throw: { by: "M", at: [0, 0] } }),
        expect: { refused: "out-of-range" },
      },
    ],
    it,
  ));

it("has the thrower make the grenade rolls", () => {
  const scene = blast([marine(7), alien(1)], {}, { throw: { by: "M", at: [0, 0] } });
  expect(resolve(scene, aliens).rolls).toMatchObject([{ figure: "x", by: "M" }]);
});

it("reaches through a broken wall", () => {
  const walls = (broken) => ({ walls: [{ from: [0.5, -5], to: [0.5, 5], broken }] });
  const rollsWith = (broken) => resolve(blast([marine(2)], {}, walls(broken)), aliens).rolls.length;
  expect([rollsWith(false), rollsWith(true)]).toEqual([0, 1]);
});
