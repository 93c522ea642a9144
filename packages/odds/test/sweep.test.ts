import { describe, expect, it } from "vitest";
import { sweepCsv, sweepView } from "../../render/src/views/index.js";
import { sweep } from "../src/index.js";
import { readValues } from "../src/sweep/index.js";
import { duel, plain, variant } from "./plain.js";

const needs = (...values) => ({ path: "rules.plain.needs", values });
const outOfX = ({ rows }) => rows.map(({ odds, refused }) => odds?.figures.X.out ?? refused.code);
const close = (values) => values.map((p) => (typeof p === "number" ? expect.closeTo(p, 10) : p));

describe("a sweep", () => {
  it("has a row for each value and ruleset, and the first value changes slowest", async () => {
    const vary = [needs(1, 4), { path: "target.grit", values: [0, 3] }];
    const found = await sweep(duel, [plain, variant("wide", { radius: 3, needs: 7 })], { vary });
    expect(found.rows.slice(0, 3).map(({ values, label }) => [...values, label])).toEqual([
      [1, 0, "plain"],
      [1, 0, "wide"],
      [1, 3, "plain"],
    ]);
    // The wide blast reaches X from a miss too.
    expect(outOfX(found)).toEqual(close([1, 1, 1 / 2, 1 / 2, 1 / 2, 1, 1 / 4, 1 / 2]));
  });

  it("makes a row of a value that the scene or the rules refuse", async () => {
    const vary = [needs(1, 9), { path: "range", values: ["30 ft", "12 yd"] }];
    const found = await sweep(duel, [plain], { vary });
    expect(outOfX(found)).toEqual([0.5, "out-of-range", "bad-value", "bad-value"]);
    expect(found.rows[0].odds.detonations).toEqual([{ at: [6, 0], p: 1 }]);
    expect(sweepView(found).notes).toEqual([
      "Refused at needs 1, range 12 yd: too far",
      expect.stringMatching(/^Refused at needs 9, range 30 ft and 1 more: .*at most 7/),
    ]);
  });

  it("names the row nearest to a figure's goal, or to a team's mean share", async () => {
    const vary = [needs(1, 2, 3, 4, 5, 6)];
    // X is out 6, 5, 4... times in 12, and Y never.
    const goalOf = async (who, p) => (await sweep(duel, [plain], { vary, goal: { who, p } })).goal;
    expect(await goalOf("X", 0.26)).toEqual({ row: 3, p: 0.25 });
    expect(await goalOf("red", 0.26)).toEqual({ row: 0, p: 0.25 });
    const far = await sweep(duel, [plain], { vary, goal: { who: "X", p: 0.9 } });
    expect(sweepView(far).goal.text).toBe(
      "Nearest to 90% for X: needs 1, with 50.0%. Every row is below the goal.",
    );
  });

  it.each([
    [{ vary: [{ path: "rules.plain.need", values: [1] }] }, /cannot vary .*"needs"/],
    [{ vary: [{ path: "rules.plane.needs", values: [1] }] }, /"plane" is no ruleset/],
    [{ vary: [{ path: "figures.Q.armor", values: ["none"] }] }, /no entry "Q"/],
    [{ vary: [{ path: "target.girt", values: [1] }] }, /"grit"/],
    [{ vary: [needs(1), needs(2)] }, /varied twice/],
    [{ vary: [needs(1)], goal: { who: "rde", p: 0.4 } }, /"red"/],
    [{ vary: [needs(1)], goal: { who: "red", p: 40 } }, /from 0 to 1/],
    [{ vary: [needs(...Array(10_001).fill(1))] }, /10,001 rows is over the limit of 10,000/],
  ])("refuses a question that no value could answer: %#", async (options, message) => {
    await expect(sweep(duel, [plain], options)).rejects.toThrow(message);
  });

  it("reports progress, and stops when it is cancelled", async () => {
    const control = new AbortController();
    const seen = [];
    const onProgress = ({ done }) => {
      if (seen.push(done) === 2) control.abort(new Error("enough"));
    };
    const vary = [{ path: "target.grit", values: Array.from({ length: 10_000 }, (_, i) => i) }];
    await expect(
      sweep(duel, [plain], { vary, onProgress, signal: control.signal }),
    ).rejects.toThrow("enough");
    expect(seen).toHaveLength(2);
    expect(seen[1]).toBeGreaterThan(seen[0]);
  });

  it("goes to a spreadsheet as numbers, and a name that looks like a formula stays text", async () => {
    const vary = [{ path: "range", values: ["20ft", "40ft"] }];
    expect(sweepCsv(await sweep(duel, [variant('=1+"1"', { needs: 4 })], { vary }))).toBe(
      [
        "range (ft),ruleset,out,hurt,on_target,friendly_risk,out A,out X,out Y,method,assumed,note",
        `20,"'=1+""1""",0.125,0.25,0.5,0,0,0.25,0,exact,false,`,
        `40,"'=1+""1""",,,,,,,,,,refused: too far`,
        "",
      ].join("\n"),
    );
  });
});

describe("typed values", () => {
  it.each([
    ["1..3", [1, 2, 3]],
    ["5..22:5", [5, 10, 15, 20]],
    ["1..-1", [1, 0, -1]],
    ["0..0.3:0.1", [0, 0.1, 0.2, 0.3]],
    ["10yd..20yd:5", ["10yd", "15yd", "20yd"]],
    ["10..20 yd:10", ["10 yd", "20 yd"]],
    ["1d6..3d6", ["1d6", "2d6", "3d6"]],
    ["2d6, dodge,true,1..2", ["2d6", "dodge", true, 1, 2]],
    ['[8, 3],"1..2",4d [2d] cr ex', [[8, 3], "1..2", "4d [2d] cr ex"]],
  ])("%s", (text, values) => expect(readValues(text)).toEqual(values));

  it.each(["", "1..", "a..b", "1..3:0", "1ft..3m", "1..2..3", "1..99999999999"])(
    "refuses %j",
    (text) => expect(() => readValues(text)).toThrow(expect.objectContaining({ kind: "input" })),
  );
});
