import { describe, expect, it } from "vitest";
import { type Case, type Expected, runCase, testCases } from "../src/index.js";
import { sound, withBlast } from "./sound.js";

// A throws at B: 4 hits, and B takes 5.
const hit = { name: "a hit", map: "A...B", scene: "throw: { by: A, at: B }", dice: [4, 5] };
const far = { ...hit, map: `A${".".repeat(20)}B`, dice: [] };
const running = (entry: Case) => () => runCase(sound, entry);

describe("cases that hold", () => {
  testCases(
    sound,
    [
      {
        ...hit,
        expect: {
          detonations: [[4, 0]],
          figures: { A: { outcome: "unharmed" }, B: { outcome: "wounded", damage: 5, at: [4, 0] } },
          rolls: ["Throw", "Damage"],
          assumptions: ["reach"],
          says: ["Rolls 4", /B: Damage/],
        },
      },
      {
        name: "a scene as a value, with a spot to three decimals",
        scene: {
          figures: [{ id: "A", at: [0, 0] }],
          throw: { by: "A", at: [4, 4] },
        },
        dice: [1, 1],
        expect: { detonations: [[6.121, 6.121]] },
      },
      { ...far, name: "a refusal", expect: { refused: "out-of-range", says: ["20 cells"] } },
    ],
    it,
  );
});

it.each<[Expected, string]>([
  [{ detonations: [[4.002, 0]] }, "detonations: expected [[4.002,0]], got [[4,0]]"],
  [{ detonations: [] }, "detonations: expected [], got [[4,0]]"],
  [{ figures: { B: { damage: 4 } } }, "B's damage: expected 4, got 5"],
  [{ figures: { B: { conditions: ["dazed"] } } }, `B's conditions: expected ["dazed"], got []`],
  [{ figures: { C: {} } }, "there is no figure C"],
  [{ figures: { B: { damge: 5 } as object } }, "B's damge: expected 5, got none"],
  [{ rolls: ["Damage", "Throw"] }, "rolls: expected"],
  [{ assumptions: [] }, 'assumptions: expected [], got ["reach"]'],
  [{ says: ["a dud"] }, "it does not say: a dud"],
  [{ refused: "no-line" }, 'the refusal: expected "no-line", got none'],
  [{}, "expect takes one or more of"],
  [{ damage: 5 } as Expected, "expect takes one or more of"],
])("fails a case that expects %j", (expected, message) => {
  expect(running({ ...hit, expect: expected })).toThrow(message);
});

it.each([
  [[4], /too few dice: roll 2 is Damage for B/],
  [[4, 5, 6], /too many dice/],
  [[4, 7], /cannot come to 7/],
])("fails a case with the dice %j", (dice, message) => {
  expect(running({ ...hit, dice, expect: { detonations: [[4, 0]] } })).toThrow(message);
});

it("fails a refusal that was not expected, or not with that code", () => {
  expect(running({ ...far, expect: { detonations: [] } })).toThrow('got "out-of-range"');
  expect(running({ ...far, expect: { refused: "no-line" } })).toThrow('got "out-of-range"');
});

it("lists every difference, then shows the working", () => {
  const entry = { ...hit, expect: { detonations: [], figures: { B: { damage: 1 } } } };
  expect(running(entry)).toThrow(/^a hit: detonations.*\nB's damage.*\n\nA: A throws/);
});

it("takes conditions in any order", () => {
  const dazing = withBlast({
    affect: () => ({ conditions: [{ name: "dazed" }, { name: "deaf" }] }),
  });
  const expected = { figures: { B: { conditions: ["deaf", "dazed"] } } };
  expect(() => runCase(dazing, { ...hit, dice: [4], expect: expected })).not.toThrow();
});
