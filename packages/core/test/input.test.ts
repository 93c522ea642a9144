import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDocument, readNumber, writeScene } from "../src/files/index.js";
import { shorten } from "../src/files/read/long-lists.js";
import { LobberError, parseDice, parseLength, parseScene, resolve } from "../src/index.js";
import { toy } from "./toy.js";

const YAML = `cell: 1.5 m
figures:
  - id: Ann
    at: [0, -2]
    armor: light
    reacts: false
    rules:
      toy: { hp: 7 }
walls:
  - { from: [1.5, 0], to: [1.5, 4], kind: low }
throw: { by: Ann, at: [3, 0] }
`;
const CLEAN = {
  cell: "1.5 m",
  figures: [{ id: "Ann", at: [0, -2], armor: "light", reacts: false, rules: { toy: { hp: 7 } } }],
  walls: [{ from: [1.5, 0], to: [1.5, 4], kind: "low" }],
  throw: { by: "Ann", at: [3, 0] },
};
const JSON_TEXT = JSON.stringify(CLEAN, null, 2);

const read = (input: unknown) => parseScene(input, { file: "s", rulesets: [toy] });
const utf16 = (text: string) => Buffer.from(text, "utf16le");
const lines = (count: number, line: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");

function errorOf(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (!(error instanceof LobberError) || error.kind !== "input") throw error;
    return `${error.code}: ${error.message}`;
  }
  return "no error";
}
const faultIn = (input: unknown): string => errorOf(() => read(input));

describe.each([
  ["YAML", YAML],
  ["JSON", JSON_TEXT],
])("%s gives the clean scene", (_, text) => {
  it.each([
    ["as it is", text],
    ["with a byte-order mark", Buffer.from(`\ufeff${text}`)],
    ["in UTF-16", utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["in UTF-16 with no mark", utf16(text)],
    ["in big-endian UTF-16", utf16(`\ufeff${text}`).swap16()],
    ["with CRLF", text.replaceAll("\n", "\r\n")],
    ["with CR", text.replaceAll("\n", "\r")],
    ["with the hard spaces of a web page", text.replaceAll("  ", "\u00a0\u00a0")],
    [
      "with keys and choices in capitals",
      text.replace(/figures|armor|light|low|toy|hp|by|false/g, (word) =>
        word === "false" && text !== YAML ? '"FALSE"' : word.toUpperCase(),
      ),
    ],
    ["with armour", text.replace("armor", "Armour")],
    ["with numbers in quotes", text.replace("7", '"7"').replace("-2", '" -2"')],
    ["with a typographic minus", text.replace("-2", '"−2"')],
  ])("%s", (_form, input) => {
    expect(read(input)).toEqual(CLEAN);
  });
});

describe("forms that people type", () => {
  it("allows comments and trailing commas in JSON", () => {
    expect(read(`// A scene\n${JSON_TEXT.replace(/\n}$/, ", /* done */\n}")}`)).toEqual(CLEAN);
  });

  it("allows YAML that opens with a brace", () => {
    expect(read("{cell: 2 m}")).toEqual({ cell: "2 m" });
  });

  it.each(["5ft", "5 feet", "5'", "5 FT.", "1,5240 m", "1.524 metres"])(
    "reads %s as five feet",
    (text) => expect(parseLength(text).feet).toBeCloseTo(5, 9),
  );

  it("reads a decimal comma, but not one that may group thousands", () => {
    expect(parseLength("1,5 m").amount).toBe(1.5);
    expect(["1,500", "", "0x10", "1e999", "1 2"].map(readNumber)).toEqual(Array(5).fill(undefined));
  });

  it.each([
    ["2D6", "2d6"],
    ["2d", "2d6"],
    ["5dx2", "5d6x2"],
    ["5d×2", "5d6x2"],
    ["1d20 − 5", "1d20-5"],
    ["1d20+-5", "1d20-5"],
  ])("reads the dice %s as %s", (typed, clean) => {
    expect(parseDice(typed)).toEqual(parseDice(clean));
  });

  it.each(["Ann", "ANN", "兵士", "Ёж", "007", "1.50", "1e3", "True", "__proto__", "constructor"])(
    "keeps the id %s as it is, through a throw and a save",
    (id) => {
      const scene = read(YAML.replaceAll("Ann", id));
      expect(Object.keys(resolve(scene, toy, { seed: "1" }).figures)).toEqual([id]);
      expect(read(writeScene(scene))).toEqual(scene);
    },
  );

  it("takes __proto__ for an ordinary key", () => {
    const scene = read(`${YAML}rules: { toy: { cards: { __proto__: { burns: true } } } }`);
    const thrown = { ...scene, throw: { ...scene.throw, grenade: "__proto__" } };
    expect(resolve(thrown, toy, { seed: "1" }).detonations[0]?.grenade).toBe("__proto__");
    expect(faultIn("__proto__: { cell: 1 m }")).toMatch(/^unknown-key/);
  });

  it("passes the rules of a ruleset that is not loaded, with one warning", () => {
    const warnings: string[] = [];
    const onWarning = (message: string) => void warnings.push(message);
    const scene = parseScene("rules: { tyo: { a: 1 } }", { rulesets: [toy], onWarning });
    expect(scene.rules).toEqual({ tyo: { a: 1 } });
    expect(warnings).toEqual([expect.stringContaining('Did you mean "toy"?')]);
  });
});

describe("an error names the line and the cause", () => {
  const walls = `walls:\n${lines(60, (i) => `  - {from: [${i}, 9], to: [${i}, 10]}`)}`;
  it.each([
    [YAML.replace("armor", "amror"), /^unknown-key: s, line 5: .*Did you mean "armor"\?/],
    [YAML.replace("hp", "hpp"), /^unknown-key: s, line 8: .*Did you mean "hp"\?/],
    [YAML.replace("low", "lwo"), /^bad-value: s, line 10: .*Did you mean "low"\?/],
    [YAML.replace("armor: light", "ARMOUR: 3"), /^bad-value: s, line 5:/],
    [YAML.replace("toy: { hp: 7 }", "TOY:\n        hp: 0"), /^bad-value: s, line 9:/],
    [YAML.replace("reacts: false", "armor: none"), /^duplicate-key: s, line 6:/],
    [YAML.replace("reacts: false", "Armour: none"), /^duplicate-key: s, line 6:/],
    [YAML.replace("[0, -2]", "[0,5, 2]"), /^bad-value: s, line 4: .*list of 3/],
    [YAML.replace("by: Ann", "by: ann"), /^unknown-id: s, line 11: .*Did you mean "Ann"\?/],
    [YAML.replace("    armor", "\tarmor"), /^bad-syntax: s, line 5: .*tab/],
    [`${YAML}---\ncell: 2 m`, /^bad-syntax: s, line 12: .*second document/],
    [`${YAML}title: *nowhere`, /^bad-syntax: s/],
    ["version: { toString: 1 }", /^bad-value: s, line 1: version must be a number/],
    ["map: |\n  ...\n  .?.\n", /^bad-map: s, line 3:/],
    [JSON_TEXT.replace("armor", "amror"), /^unknown-key: s, line 10:/],
    [JSON_TEXT.replace("figures", "FIGURES").replace("-2", '"up"'), /^bad-value: s, line 8:/],
    [JSON_TEXT.replace("low", "lwo"), /^bad-value: s, line 29:/],
    [JSON_TEXT.replace("reacts", "armor"), /^duplicate-key: s, line 11:/],
    [JSON_TEXT.slice(0, 18), /^bad-syntax: s, line 2:/],
    [JSON_TEXT.slice(0, -1), /cut short$/],
    [Buffer.from(YAML.replace("Ann", "Zoë"), "latin1"), /^bad-encoding: s, line 3:/],
    [walls.replace("to: [56", "too: [56"), /^unknown-key: s, line 58:/],
    [`${walls}cell: wide`, /^bad-value: s, line 62:/],
    [`${walls}cell: 1 m\ncell: 2 m`, /^duplicate-key: s, line 63:/],
  ])("(%#)", (input, message) => {
    expect(faultIn(input)).toMatch(message);
  });
});

describe("a limit is refused with its number", () => {
  const many = (count: number, item: (i: number) => object) =>
    Array.from({ length: count }, (_, i) => item(i));
  const figures = (count: number) => ({
    figures: many(count, (i) => ({ id: `f${i}`, at: [i, 0] })),
  });
  const walls = (count: number) => ({ walls: many(count, (i) => ({ from: [i, 0], to: [i, 1] })) });
  const actions = (count: number) => ({ actions: many(count, () => ({ wait: 1 })) });
  const nested = (depth: number, open: string, close = "") =>
    `rules:\n  other:\n    ${open.repeat(depth - 2)}0${close.repeat(depth - 2)}`;
  const indented = (depth: number) =>
    `rules:\n${lines(depth - 1, (i) => `${" ".repeat(i + 1)}a:`).trimEnd()} 1`;

  it.each<[string, (size: number) => unknown, number]>([
    ["2,000 figures", figures, 2_000],
    ["50,000 walls", walls, 50_000],
    ["10,000 actions", actions, 10_000],
    ["1,000 × 1,000", (width) => ({ map: ".".repeat(width) }), 1_000],
    ["1,000 × 1,000", (height) => ({ map: ".\n".repeat(height) }), 1_000],
    ["±100,000", (x) => ({ solid: [[-x, 0]] }), 100_000],
    ["16 MB", (bytes) => `{}${" ".repeat(bytes - 2)}`, 16 * 2 ** 20],
    ["limit of 64", (depth) => nested(depth, "[", "]"), 64],
    ["limit of 64", (depth) => nested(depth, "[1, ", "]"), 64],
    ["limit of 64", (depth) => nested(depth, "- "), 64],
    ["limit of 64", indented, 64],
    ["limit of 64", (depth) => `{"rules":${'{"a":'.repeat(depth - 1)}1${"}".repeat(depth)}`, 64],
  ])("%s (%#)", (words, make, limit) => {
    expect(faultIn(make(limit))).toBe("no error");
    expect(faultIn(make(limit + 1))).toMatch(new RegExp(`^limit: .*${words}`));
  });

  it("1,000 dice in a roll", () => {
    expect(parseDice("1000d6").count).toBe(1000);
    expect(errorOf(() => parseDice("1001d6"))).toContain("limit of 1,000 dice");
  });

  const chain = (count: number, link: (alias: string) => string) =>
    `rules:\n  a0: &a0 { k: 1 }\n${lines(count, (i) => `  a${i + 1}: &a${i + 1} ${link(`*a${i}`)}`)}`;

  // Any of these would outlast the test, or the memory, if it were refused only once it was built.
  it.each([
    [nested(2_000_000, "[1, ", "]"), "64"],
    [nested(2_000_000, "? "), "64"],
    [indented(4_000), "64"],
    ["rules: &a { a: *a }", "64"],
    [chain(3_000, (alias) => `[${alias}]`), "64"],
    [chain(20, (alias) => `[${Array(9).fill(alias)}]`), "16 MB"],
    [chain(20, (alias) => `{ <<: [${Array(9).fill(alias)}] }`), "16 MB"],
    [`rules:\n  a: &a { ${"k".repeat(1000)}: 1 }\n  b: [${Array(20_000).fill("*a")}]`, "16 MB"],
  ])("at once (%#)", (text, words) => {
    expect(faultIn(text)).toMatch(new RegExp(`^limit: .*limit of ${words}`));
  });

  it("allows aliases and merges that stay small", () => {
    const text = "figures:\n  - &a { id: a, at: [0, 0], armor: heavy }\n  - { <<: *a, id: b }";
    expect(read(text).figures?.[1]).toEqual({ id: "b", at: [0, 0], armor: "heavy" });
  });
});

describe("the fast path for long lists", () => {
  const words =
    "0 7 -3 1.5 1.50 007 -0 1e3 1e-7 1. 0x1F 0.0000001 12345678901234567890 1_0 a door-1 a_b true True false null Null NULL x- __proto__".split(
      " ",
    );
  const word = fc.constantFrom(...words);
  const { flow } = fc.letrec<{ flow: string; item: string }>((tie) => ({
    item: fc.oneof({ maxDepth: 2 }, word, tie("flow")),
    flow: fc.oneof(
      fc.array(tie("item"), { maxLength: 2 }).map((items) => `[${items.join(", ")}]`),
      fc
        .array(fc.tuple(word, fc.constantFrom(": ", ": ", ":", " : "), tie("item")), {
          maxLength: 2,
        })
        .map((pairs) => `{${pairs.map((pair) => pair.join("")).join(", ")}}`),
    ),
  }));
  const broken = fc.constantFrom(
    ["[1", "[2]], [3]"],
    ["[1], [[2]", "[3]]"],
    ["[1],", "[2]"],
    ["[a b]"],
  );
  const filler = lines(50, (i) => `  - {id: door-${i}, from: [${i}, -0.5], open: true}`);
  const outcome = (text: string): unknown => {
    try {
      return readDocument(text, "s").value;
    } catch (error) {
      return (error as LobberError).code;
    }
  };
  // A marker of its own leaves the whole file to the YAML parser.
  const slowly = (text: string): string => text.replace("walls:", "walls: # lobber-stretch-");

  it("is taken for walls as they are written", () => {
    const wall = { id: "door-1", from: [0.000001, -2.123456789], to: [1e-9, 4], kind: "door" };
    const text = writeScene({ walls: Array(50).fill(wall) });
    expect(shorten(text, "s").stretches.size).toBe(1);
    expect(shorten(slowly(text), "s").stretches.size).toBe(0);
  });

  it("gives the same scene however the ends of its walls are spelt", () => {
    const text = `walls:\n${lines(50, (i) => `  - { from: [${i}.0, -0], to: [1e1, 2.50] }`)}`;
    expect(shorten(text, "s").stretches.size).toBe(1);
    expect(read(text)).toEqual(read(slowly(text)));
  });

  it("gives exactly what the YAML parser gives", () => {
    const odd = fc.oneof({ arbitrary: flow.map((item) => [item]), weight: 9 }, broken);
    const tail = fc.constantFrom("", "cell: 1 m", "# note\n  - [1]", "    x: 1", "walls: []");
    fc.assert(
      fc.property(odd, fc.oneof(fc.constant(""), tail), (items, after) => {
        const text = `walls:\n${filler}${items.map((item) => `  - ${item}\n`).join("")}${after}`;
        expect(outcome(text)).toEqual(outcome(slowly(text)));
      }),
      {
        numRuns: 500,
        examples: [
          [["{id: 1.50}"], ""],
          [["[Null]"], ""],
          [["[1", "[2]], [3]"], ""],
        ],
      },
    );
  });
});
