import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { readDocument } from "../src/files/read/document.js";
import { writeScene } from "../src/files/write.js";
import { parseScene, type Scene } from "../src/index.js";

function saved(text: string, change: (scene: Scene) => Scene = (scene) => scene): string {
  const scene = change(parseScene(text));
  const written = writeScene(scene, { over: readDocument(text, "s.yaml") });
  expect(parseScene(written)).toEqual(scene);
  return written;
}

describe("saving over a file", () => {
  it.each(["01", "1.50", "+1", "0x1F", "1e3", "0o7", ".5", "-0", "True", ".inf", "1_000"])(
    "keeps the name %s as it is spelt",
    (name) => {
      const text = `figures:\n  - {id: a, at: [0, 0], team: ${name}}\n  - {id: ${name}, at: [01, 1.50], team: ${name}} # it\n`;
      expect(saved(text)).toBe(text);
    },
  );

  it("keeps each of two comments with the same words, once", () => {
    const text = "# top\nmap: AB # check\nactions:\n  # check\n  - wait: 1 # check\n";
    const written = saved(text, ({ map }) => ({ version: 1, map }));
    expect(written.match(/# \w+/g)).toEqual(["# top", "# check", "# check", "# check"]);
  });

  it("keeps the comments of an anchor and of its alias", () => {
    const text = "figures:\n  - id: a\n    at: &p [0, 0] # one\n  - id: b\n    at: *p # two\n";
    expect(saved(text).match(/# \w+/g)).toEqual(["# one", "# two"]);
  });
});

describe("a long list", () => {
  const wall = (i: number): string => `  - {from: [${i}, 2.5], to: [${i}.5, 3]}`;
  const walls = (count: number): string[] => Array.from({ length: count }, (_, i) => wall(i));
  const ODD = [
    "  # a comment",
    "",
    '  - {id: "x y", from: [0, 0], to: [1, 1]}',
    "  - from: [0, 0]\n    to: [1, 1]",
    "  - {id: door, kind: door, open: true, from: [0, 9], to: [1, 9]}",
  ];

  it("is read as the parser reads it, and saved with only its changes", () => {
    const odd = fc.uniqueArray(fc.tuple(fc.nat(150), fc.constantFrom(...ODD)), {
      selector: ([, line]) => line,
    });
    fc.assert(
      fc.property(odd, fc.nat(149), (lines, changed) => {
        const list = lines.reduce((all, [at, line]) => all.toSpliced(at, 0, line), walls(150));
        const text = `walls:\n${list.join("\n")}\ncell: 1 m\n`;
        expect(readDocument(text, "s.yaml").value).toEqual(parse(text));
        const after = saved(text, (scene) => ({
          ...scene,
          walls: scene.walls?.map((each, i) => (i === changed ? { ...each, id: "null" } : each)),
        }));
        const kept = new Set(after.split("\n"));
        expect(text.split("\n").filter((line) => line && !kept.has(line)).length).toBeLessThan(2);
      }),
      { numRuns: 30 },
    );
  });

  it("still gives the line of a mistake in it, or after it", () => {
    const text = (list: string[], end = ""): string => `walls:\n${list.join("\n")}\n${end}`;
    expect(() => parseScene(text(walls(200).with(120, "  - {from: [0, 0]}")))).toThrow("line 122:");
    expect(() => parseScene(text(walls(200), "cell: 5"))).toThrow("line 202:");
    expect(() => parseScene(text(walls(200), "cell: 1 m\ncell: 2 m"))).toThrow("line 203:");
  });

  it("stays text inside a block of text", () => {
    const text = `title: |\n${walls(60).join("\n")}\n`;
    expect(parseScene(text)).toEqual(parse(text));
  });

  it("is written from nothing, one entry to a line", () => {
    const scene = parseScene(`walls:\n${walls(60).join("\n")}`);
    expect(writeScene(scene)).toBe(`walls:\n${walls(60).join("\n")}\n`);
  });

  it.each([
    ["JSON", `{"walls": [${"{},".repeat(300_000)}{}]}`, "walls is over the limit of 50,000 walls"],
    ["YAML", `Figures:\n${"- {}\n".repeat(300_000)}`, "figures is over the limit of 2,000 figures"],
    ["any key", `title: [${"1,".repeat(1_000_001)}1]`, "is over the limit of 1,000,000 entries"],
  ])("is refused before it is parsed, if past its limit: %s", (_, text, message) =>
    expect(() => readDocument(text, "s")).toThrow(message),
  );
});
