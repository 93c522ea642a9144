import { describe, expect, it } from "vitest";
import { recognise } from "../src/index.js";
import { character, errorOf, file, foundry, imported, library, universalVtt } from "./fixtures.js";

// In UTF-16 each of the name's letters has a quote or a backslash among its bytes.
const map = universalVtt({ name: 'Ģ∀Ŝ尀 "\\', image: `iVBORw0KGgo${"A".repeat(100_001)}` });
const text = JSON.stringify(map, null, 2);
const utf16 = (from: string) => Buffer.from(from, "utf16le");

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
    ["<svg></svg>", undefined],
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
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47]), /^wrong-kind: .*Give a Universal VTT map/],
    [{ name: "a package" }, /^wrong-kind/],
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

  it("cannot be a second map", () => {
    expect(errorOf([universalVtt(), foundry()])).toContain("are both maps");
  });
});
