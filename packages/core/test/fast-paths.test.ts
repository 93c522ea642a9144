import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseDocument, stringify, visit } from "yaml";
import { readPlainYaml } from "../src/input/plain-yaml.js";
import { validate } from "../src/input/validate.js";
import { readPlainWalls } from "../src/scene/plain-walls.js";
import { sceneSchema } from "../src/scene/schema.js";

const SCENE = `# A comment
title: Three, behind sandbags - it's 20 yd
map: |
  #A.#
   .B#
cell: 1.50
figures:
- id: 007
  at: [0, -1.5] # here
  rules:
    gurps: { st: 12, name: "a: b", other: 'c' }

- {
    id: 手榴弾,
    reacts: false,
  }
actions:
  - throw: {by: A, at: [[1], {}]}
  - 3
empty:
last: null
`;

/** The parser's value, with a scalar that would not be written back the same left as text. */
function parsed(text: string): unknown {
  const document = parseDocument(text, { merge: true, logLevel: "error" });
  if (document.errors.length + document.warnings.length > 0) return "refused";
  visit(document, {
    Scalar(_, node) {
      const isWord = ["number", "boolean"].includes(typeof node.value);
      if (isWord && String(node.value) !== node.source) node.value = node.source;
    },
  });
  return document.toJS();
}

function expectSameOrNothing(text: string): void {
  const value = readPlainYaml(text);
  if (value !== undefined) expect(value, JSON.stringify(text)).toEqual(parsed(text));
}

describe("the reader of plain YAML", () => {
  it("reads the forms that scenes are written in", () => {
    expect(readPlainYaml(SCENE)).toEqual(parsed(SCENE));
  });

  it("agrees with the parser or gives up, however a scene is damaged", () => {
    const marks = [
      ..."-?:,[]{}#&*!|>'\"%@`~<\\ \n\t0a.",
      "- ",
      ": ",
      " #",
      "\n  ",
      "\n\n",
      "---",
      "true",
      "",
    ];
    const edit = fc.tuple(fc.nat(SCENE.length), fc.nat(3), fc.constantFrom(...marks));
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) =>
        expectSameOrNothing(
          edits.reduce(
            (text, [at, cut, mark]) => text.slice(0, at) + mark + text.slice(at + cut),
            SCENE,
          ),
        ),
      ),
      { numRuns: 4000 },
    );
  });

  it("agrees with the parser or gives up, on whatever the parser's own writer writes", () => {
    const value = fc.dictionary(fc.constantFrom("a", "b", "null", "c-d"), fc.jsonValue());
    fc.assert(
      fc.property(value, (each) => expectSameOrNothing(stringify(each))),
      { numRuns: 500 },
    );
  });
});

describe("the check of plain walls", () => {
  const number = fc.constantFrom(0, -0, 1.5, -100_000, 7, 2, 3, 100_001, "2", Number.NaN);
  const point = fc.oneof({ weight: 9, arbitrary: fc.tuple(number, number) }, fc.array(number));
  const wall = fc.record(
    {
      id: fc.constantFrom("door", "", 7),
      to: point,
      from: point,
      kind: fc.constantFrom("wall", "door", "window", "low", "Door", "solid", undefined),
      open: fc.constantFrom(true, false, "yes"),
      colour: fc.constant("red"),
    },
    { requiredKeys: ["from", "to"] },
  );

  it("gives what the schema gives, or nothing", () => {
    let taken = 0;
    fc.assert(
      fc.property(wall, (each) => {
        const walls = readPlainWalls([each]);
        if (walls === undefined) return;
        taken++;
        const { written, value } = validate(sceneSchema, { walls: [each] });
        expect(JSON.stringify({ walls: walls.written })).toBe(JSON.stringify(written));
        expect(walls.filled).toStrictEqual(value.walls);
      }),
      { numRuns: 20_000 },
    );
    expect(taken).toBeGreaterThan(20);
  });
});
