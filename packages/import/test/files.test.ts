import { describe, expect, it } from "vitest";
import { importFiles, recognise } from "../src/index.js";
import { character, errorOf, file, foundry, imported, library, universalVtt } from "./fixtures.js";

// In UTF-16 each of the name's letters has a quote or a backslash among its bytes.
const map = universalVtt({ name: 'Ģ∀Ŝ尀 "\\', image: `iVBORw0KGgo${"A".repeat(100_001)}` });
const text = JSON.stringify(map, null, 2);
const utf16 = (from: string) => Buffer.from(from, "utf16le");
const PNG = new Uint8Array([0x89, 0x50, 0x4e, 0x47]);

describe("a file", () => {
  it.each([
    [universalVtt(), "universal-vtt"],
    [text.slice(0, -50), "universal-vtt"],
    [foundry(), "foundry"],
    [character(), "gcs-character"],
    [library(), "gcs-library"],
    [{ version: 1, grid: "square", walls: [], rules: { profile: { rows: 1 } } }, undefined],
    [{ version: 1, title: "rows" }, undefined],
    ["version: 1\nwalls: []", undefined],
    ["<svg></svg>", "other"],
    ["%PDF-1.7", "other"],
    [PNG, "picture"],
    [{ version: 5, traits: [] }, "gcs-library"],
    [utf16("\ufeffversion: 1\r\n\twalls: []"), undefined],
    ["", undefined],
  ])("is recognised by its content (%#)", (content, kind) => {
    expect(recognise(file(content).bytes)).toBe(kind);
  });

  it.each([
    ["a byte-order mark", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["a trailing comma", text.replace(/"\n}$/, '",\n}')],
    ["UTF-16", utf16(`\ufeff${text}`)],
    ["UTF-16 and no mark", utf16(text)],
    ["big-endian UTF-16", utf16(`\ufeff${text}`).swap16()],
  ])("with %s gives the clean file's result", (_, content) => {
    expect(imported([content])).toEqual(imported([text]));
  });

  it("is refused wherever it is cut short", () => {
    const whole = JSON.stringify(foundry());
    for (let length = 1; length < whole.length; length++)
      expect(errorOf([whole.slice(0, length)])).toMatch(/^bad-syntax: file is cut short/);
  });

  it.each([
    ["", /^wrong-kind: file is empty/],
    [PNG, /^wrong-kind: file is a PNG picture.* Open it in the table app/],
    ["%PDF-1.7", /^wrong-kind: file is a PDF.* give the .gcs file/],
    ["PK\x03\x04", /^wrong-kind: file is a ZIP archive.* unpack it/],
    ['<?xml version="1.0"?>\n<svg></svg>', /is an SVG drawing.* save it as a PNG/],
    [new Uint8Array([1, 2, 3, 4]), /^wrong-kind: file is not a text file/],
    [{ name: "Orc", type: "npc", system: {} }, /is a Foundry actor.* Export Data/],
    [{ name: "Orc", type: "npc", data: {} }, /is a Foundry actor.* type in its skill/],
    ['<?xml version="1.0"?>\n<gca5>\n<character></character></gca5>', /\(GCA\).* type .*st, dx/],
    [
      utf16('\ufeff<root version="4"><character></character></root>'),
      /from Fantasy Grounds.* type/,
    ],
    [{ success: true, build: {} }, /from Pathbuilder.* type .*attack, ac/],
    [{ header: {}, world: {} }, /is Dungeondraft's own save file/],
    [{ name: "a package" }, /^wrong-kind: .*Give a Universal VTT map/],
    [text.replace('"portals":', '"portals"'), /^bad-syntax: file, line 26: this is not valid JSON/],
    [Buffer.from(JSON.stringify(foundry({ name: "Café" })), "latin1"), /^bad-encoding/],
    [`{"a":${"[".repeat(64)}`, /^limit: .* limit of 64$/],
    [`{"a":[${"0,".repeat(2_000_000)}0]}`, /^limit: .* 2,000,000 values$/],
    [foundry({ tokens: new Array(2001).fill({}) }), /^limit: .* 2,000 figures$/],
    [foundry({ walls: [{ c: [0, 0, 0, 1e8] }] }), /^limit: file: walls.0.c .* ±100,000/],
  ])("gets one message that names the cause (%#)", (content, message) => {
    expect(errorOf([content])).toMatch(message);
  });

  it("is refused past 256 MB, or 32 MB apart from its pictures", () => {
    expect(errorOf([new Uint8Array(256 * 2 ** 20 + 1)])).toContain("limit of 256 MB");
    expect(errorOf([text + " ".repeat(33 * 2 ** 20)])).toContain("limit of 32 MB");
    const thumb = "A".repeat(33 * 2 ** 20);
    expect(imported([foundry({ thumb })]).scene.walls).toHaveLength(1);
  });

  it("that is only named as a picture is called damaged", () => {
    const broken = file("<html>Not found</html>", "cellar.png");
    expect(recognise(broken.bytes, broken.name)).toBe("other");
    expect(() => importFiles([broken])).toThrow("cellar.png is named as a picture, but is damaged");
  });

  it("keeps its walls when the picture in it is damaged", () => {
    const { scene, notes, picture } = imported([universalVtt({ image: "AAAA".repeat(100) })]);
    expect([scene.walls?.length, picture]).toEqual([1, undefined]);
    expect(notes.join()).toContain("its picture is damaged");
    const cut = imported([universalVtt({ image: "iVBORw0KGgo=AB" })]).picture?.base64;
    expect(atob(cut ?? "")).toHaveLength(9);
  });

  it("cannot be a second map", () => {
    expect(errorOf([universalVtt(), foundry()])).toContain("are both maps");
  });
});
