import { compare, sweep } from "@lobber/odds";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { duel, plain, variant } from "../../odds/test/plain.js";
import { comparisonView, sweepCsv, sweepView, toldApart } from "../src/views/index.js";

const awardsFor = async (variants, scene = duel) =>
  Object.fromEntries(
    comparisonView(await compare(scene, variants)).awards.map(
      ({ name, winners, because, unless }) => [
        name,
        [winners.map((winner) => winner.name).join(), because, ...(unless ? [unless] : [])],
      ],
    ),
  );

describe("a comparison", () => {
  it("gives the range of the verdict over a decisive stat", async () => {
    const [{ verdict }] = comparisonView(await compare(duel, [plain])).contenders;
    expect(verdict).toMatchObject({
      low: expect.closeTo(1 / 9, 10),
      high: expect.closeTo(2 / 3, 10),
    });
    expect(verdict.restsOn).toEqual(["0.11 if their grit is 5", "0.67 if their grit is 0"]);
  });

  it("names the stats of the figure in the blast", async () => {
    const target = { rules: { plain: { grit: 5 } } };
    const { blastCaption } = comparisonView(await compare(duel, [plain], { target }));
    expect(blastCaption).toContain("a figure with grit 5");
  });
});

describe("awards", () => {
  it("go to a clear winner, unless a stat could turn them", async () => {
    // With other grit, either game could put out more than the other.
    expect(await awardsFor([plain, variant("sure", { needs: 1, radius: 1 })])).toEqual({
      "Most accurate": ["sure", "100% on target at 30 ft"],
      "Widest blast": ["sure", "still hurts at 5 ft"],
    });
  });

  it("are not given to the best of the inaccurate, or for a throw that cannot hit", async () => {
    const variants = [variant("poor", { needs: 6 }), variant("blind", { needs: 7 })];
    expect(Object.keys(await awardsFor(variants))).toEqual(["Deadliest here"]);
  });

  it("are not given when most would share them", async () => {
    const settled = { ...plain, meta: { ...plain.meta, decisive: [] } };
    const variants = [{}, {}, { needs: 6 }].map((options, i) => ({
      label: `${i}`,
      ruleset: settled,
      options,
    }));
    expect(Object.keys(await awardsFor(variants))).toEqual(["Most survivable"]);
  });
});

describe("long names", () => {
  it("keep the part that differs", () => {
    expect(
      toldApart(["skeleton archer 1", "skeleton archer 2", "the necromancer", "orc"], 10),
    ).toEqual(["ske…cher 1", "ske…cher 2", "the necro…", "orc"]);
  });

  it("are short, and never alike", () => {
    const name = fc.string({
      unit: fc.constantFrom("a", "a", "a", "b", "😀"),
      maxLength: 30,
      size: "max",
    });
    fc.assert(
      fc.property(fc.array(name, { maxLength: 9 }), (names) => {
        const short = toldApart(names, 10);
        expect(new Set(short).size).toBe(names.length);
        for (const each of short)
          expect([...each].length).toBeLessThanOrEqual("1234567890 (2)".length);
      }),
      { seed: 13 },
    );
  });
});

describe("a sweep", () => {
  const needs = (...values) => ({ path: "rules.plain.needs", values });

  it("gives each reason for a refusal once", async () => {
    const vary = [needs(1, 9), { path: "range", values: ["30 ft", "12 yd"] }];
    expect(sweepView(await sweep(duel, [plain], { vary })).notes).toEqual([
      "Refused at needs 1, range 12 yd: too far",
      expect.stringMatching(/^Refused at needs 9, range 30 ft and 1 more: .*at most 7/),
    ]);
  });

  it("says when no row comes near its goal", async () => {
    const options = { vary: [needs(1, 2, 3)], goal: { who: "X", p: 0.9 } };
    expect(sweepView(await sweep(duel, [plain], options)).goal.text).toBe(
      "Nearest to 90% for X: needs 1, with 50.0%. Every row is below the goal.",
    );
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
