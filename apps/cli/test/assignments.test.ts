import { LobberError, type Scene } from "@lobber/core";
import { checkScene, readAssignment, readAssignments, spellScene } from "@lobber/core/files";
import gurps from "@lobber/ruleset-gurps";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Draft } from "../src/input/draft.js";

describe("a list of key=value", () => {
  it.each([
    ["st=12,dx=11", { st: 12, dx: 11 }],
    [" st = 12 , ok=true,", { st: 12, ok: true }],
    ["a.b=[1, 2],c={x: 1, y: [2, 3]},d=4", { "a.b": [1, 2], c: { x: 1, y: [2, 3] }, d: 4 }],
    ["ceiling=2,5 m,cell=5',who=Sam's", { ceiling: "2,5 m", cell: "5'", who: "Sam's" }],
    [`a="x, y=]",b='007',c=007`, { a: "x, y=]", b: "007", c: "007" }],
    ['m=[{label: "wind, rain]", value: -1}]', { m: [{ label: "wind, rain]", value: -1 }] }],
    ["damage=4d [2d] cr ex,list[0]=", { damage: "4d [2d] cr ex", "list.0": null }],
  ])("reads %s", (text, expected) => {
    const entries = readAssignments(text).map(({ keys, value }) => [keys.join(".").trim(), value]);
    expect(Object.fromEntries(entries)).toEqual(expected);
  });
});

describe("--set", () => {
  const scene = (): Scene => ({
    map: "..C",
    figures: [
      { id: "Dr. No", at: [0, 0] },
      { id: "0", at: [1, 0] },
    ],
    walls: [{ id: "hatch", from: [5, 5], to: [6, 5], kind: "door" }],
    throw: { by: "0", at: "C" },
  });
  function after(text: string, start = scene()): Scene {
    const draft = new Draft(start);
    const { keys, value } = readAssignment(text);
    draft.set("--set", keys, value);
    return draft.scene;
  }

  it("finds an entry by its id, dots and all, before its index", () => {
    expect(after("figures.Dr. No.skill=expert").figures?.[0]?.skill).toBe("expert");
    expect(after("figures.0.skill=expert").figures?.[1]?.skill).toBe("expert");
    expect(after("walls.hatch.open=true").walls?.[0]?.open).toBe(true);
    expect(after("WALLS[0].To.1=9").walls?.[0]?.to).toEqual([6, 9]);
  });

  it("adds an entry at the end, and takes away what is set to nothing", () => {
    expect(after("walls.1={from: [0, 1], to: [2, 1]}").walls).toHaveLength(2);
    expect(after("walls.hatch=").walls).toEqual([]);
    expect(after("throw.at=").throw).toEqual({ by: "0" });
  });

  const piece = fc.constantFrom(
    ...["figures", "walls", "throw", "rules", "gurps", "actions", "map", "at", "id", "st", "state"],
    ...[
      "__proto__",
      "constructor",
      "prototype",
      "length",
      "toString",
      "Dr. No",
      "C",
      "0",
      "1",
      "-1",
    ],
  );
  const noise = fc.string({
    unit: fc.constantFrom(..."=,.[]{}:\"' \\\n&*!#-1a−é\u202e"),
    maxLength: 12,
  });
  const value = fc.oneof(piece, noise, fc.json({ maxDepth: 2 }));
  const typed = fc.oneof(
    noise,
    fc
      .tuple(fc.array(piece, { maxLength: 5 }), value)
      .map(([keys, text]) => `${keys.join(".")}=${text}`),
  );

  function onlyOurErrors(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof LobberError) || error.kind !== "input") throw error;
    }
  }

  it("gives a scene or one of our errors for any text, and changes nothing else", () => {
    const shared = (): string[] =>
      [Object.prototype, Array.prototype, Object].flatMap((each) =>
        Object.getOwnPropertyNames(each),
      );
    const before = shared();
    fc.assert(
      fc.property(fc.array(typed, { minLength: 1, maxLength: 3 }), (texts) => {
        const start = scene();
        onlyOurErrors(() => readAssignments(texts.join(",")));
        onlyOurErrors(() => {
          const changed = texts.reduce((each, text) => spellScene(after(text, each)), start);
          checkScene(changed, { rulesets: [gurps] });
        });
        expect(start).toEqual(scene());
      }),
      { numRuns: 3000 },
    );
    expect(shared()).toEqual(before);
  });
});
