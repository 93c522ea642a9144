import { describe, expect, it } from "vitest";
import { mistakesIn } from "../src/files/mistakes.js";
import { readDocument } from "../src/files/read/document.js";
import { parseScene, type Ruleset, z } from "../src/index.js";

const RULES = {
  meta: { id: "toy" },
  conditions: ["stunned", "on-fire"],
  schemas: { figure: z.object({ hp: z.number().optional() }), options: z.looseObject({}) },
} as unknown as Ruleset;

function warningsOf(input: unknown): string[] {
  const warnings: string[] = [];
  const onWarning = (message: string): number => warnings.push(message);
  parseScene(input, { file: "s.yaml", rulesets: [RULES], unloaded: ["later"], onWarning });
  return warnings;
}

describe("text that YAML takes for a comment", () => {
  it.each([
    ["map:\n  #####\n  #A.B#\n", 2, "Write map: |"],
    ["map:\n  A..B\n  ####\n", 3, "Write map: |"],
    ["map: #A..B#\n", 1, "Write map: |"],
    ["map: | ####\n  A..B\n", 1, "Write map: |"],
    ["map: |\n  ####\n  #AB#\n ####\n", 4, "Indent every row"],
    ["map: |\n####\n#AB#\ncell: 1 m\n", 2, "Indent every row"],
    ["map: |\n  #AB#\n####\ncell: 1 m\n", 3, "Indent every row"],
    ["title: Room #3\n", 1, 'only "Room"'],
    ["figures:\n  - id: a\n    at: [0, 0]\n    team: squad #2\n", 4, 'only "squad"'],
  ])("is named in %j", (text, line, words) => {
    const [warning, ...others] = warningsOf(text);
    expect(warning).toContain(`s.yaml, line ${line}: `);
    expect(warning).toContain(words);
    expect(others).toEqual([]);
  });

  it.each([
    "map: | # The cellar\n  ####\n  #AB#\n# Who is there\n#TODO\ncell: 1 m\n",
    "map: |\n  #AB#\n\n########\ncell: 1 m\n",
    "########\nmap: |\n  #AB#\ncell: 1 m\n########\n",
    'title: "Room #3" # 2nd floor\n',
    "title: |\n  id: Room #3\n",
  ])("is not seen in %j", (text) => expect(warningsOf(text)).toEqual([]));
});

describe("teams", () => {
  const of = (...teams: string[]): string[] =>
    warningsOf({ figures: teams.map((team, i) => ({ id: `f${i}`, at: [i, 0], team })) });

  it.each([
    ["blue", "Blue"],
    ["blue", "“blue”"],
    ["blue", "blue "],
    ["blue", "bleu"],
    ["orcs", "orc"],
    ["guards", "gards"],
    ["red team", "red-team"],
    ["élite", "elite"],
    ["01", "1"],
  ])("%s and %s get one warning", (a, b) => {
    expect(of(a, b, b)).toEqual([expect.stringContaining("figures.1.team")]);
  });

  it("that are plainly meant to differ get none", () => {
    const teams =
      "red blue cats rats squad-a squad-b squad team1 team10 team11 1 -1 1.1 11 + ? 赤 青";
    expect(of(...teams.split(" "))).toEqual([]);
  });
});

describe("a condition", () => {
  const of = (name: string, rules = {}): string[] =>
    warningsOf({ figures: [{ id: "a", at: [0, 0], state: { conditions: [name] } }], rules });

  it("that the rules lack gets the nearest, or the posture", () => {
    expect(of("stuned")).toEqual([expect.stringContaining('Did you mean "stunned"?')]);
    expect(of("Prone")).toEqual([expect.stringContaining("Write posture: prone")]);
  });

  it("is checked in an action too", () => {
    const set = { who: "a", state: { conditions: [{ name: "stuned", until: 2 }] } };
    expect(warningsOf({ map: "a", actions: [{ set }] })).toEqual([
      expect.stringContaining("actions.0.set.state.conditions.0"),
    ]);
  });

  it("passes in another letter case, or when a house rule gives it", () => {
    expect(of("On Fire")).toEqual([]);
    expect(of("soaked", { toy: { condition: "soaked" }, later: { anything: 1 } })).toEqual([]);
  });
});

it.each(["cell: 1,524 m", "figures: [{ id: a, at: ['1,524', 0] }]"])(
  "%s could be either of two numbers",
  (text) => expect(() => parseScene(text)).toThrow("could be either 1.524 or 1524"),
);

describe("all the mistakes of a scene", () => {
  const mistakes = (text: string) =>
    mistakesIn(readDocument(text, "s.yaml").value, { rulesets: [RULES] });
  const paths = (text: string): string[] =>
    mistakes(text)
      .map(({ path }) => String(path?.join(".")))
      .sort();

  it("come from every stage of the check, each at its own place", () => {
    const text = `
      cell: 5
      map: "#A?\\n.!."
      Figures:
        - { id: ann, at: [7, x], Postur: lying, rules: { toy: { hp: many, xp: 1 } } }
        - 3
        - { id: ann, at: [9, 0] }
        - { id: cy, at: [0, 0] }
      actions:
        - throw: { by: zed, at: nobody }
        - wait: -1`;
    expect(paths(text)).toEqual([
      "actions.0.throw.at",
      "actions.0.throw.by",
      "actions.1.wait",
      "cell",
      "figures.0.Postur",
      "figures.0.at.1",
      "figures.0.posture",
      "figures.0.rules.toy.hp",
      "figures.0.rules.toy.xp",
      "figures.1",
      "figures.2.id",
      "figures.3.at",
      "map.0",
      "map.1",
    ]);
    for (const { message } of mistakes(text)) expect(message).not.toContain("\0");
  });

  it.each([
    "{ figurs: [{ id: a, at: [0, 0] }], throw: { by: a, at: a } }",
    "{ figures: [{ idd: a, at: [0, 0] }], throw: { by: a, at: a } }",
    "{ figures: [{ id: a }], throw: { by: a, at: a } }",
    "{ figures: [{ id: a, at: 3 }], throw: { by: a, at: a } }",
    "{ grid: hexes, figures: [{ id: a, at: { hex: [0, 0] } }] }",
    "{ map: A?*, throw: { by: A } }",
    "{ walls: [{ id: d, kind: gate, open: true, from: [0, 0], to: [1, 0] }], actions: [{ door: { id: d, open: false } }] }",
    "{ map: A, actions: [{ move: { who: A, to: here } }] }",
    "{ map: A, actions: [{ add: { id: b } }, { remove: b }] }",
  ])("leave out those that follow from another: %s", (text) => expect(paths(text)).toHaveLength(1));
});
