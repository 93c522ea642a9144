import { describe, expect, it } from "vitest";
import { LobberError, type Note, worded } from "../src/errors.js";
import { withValue } from "../src/json.js";
import { parseScene } from "../src/scene/parse.js";

describe("a note", () => {
  const note: Note = {
    place: "rules.pdf, line 2",
    about: ["throw", "at"],
    text: "is behind a closed window",
    remedy: { to: "break it", set: ["throw", "smash"], value: true },
  };

  it("reads by default as a file's keys do", () => {
    expect(worded(note)).toBe(
      "rules.pdf, line 2: throw.at is behind a closed window. To break it, set throw.smash to true",
    );
    expect(worded({ about: [], text: "no list fits here" })).toBe(
      "the top level: no list fits here",
    );
  });

  it("takes a reader's own names, and leaves the rest as it is", () => {
    expect(worded(note, { name: () => "Aim", setting: () => "tick Smash" })).toBe(
      "rules.pdf, line 2: Aim is behind a closed window. To break it, tick Smash",
    );
  });

  it("is what an error in a file is made of", () => {
    const parse = () => parseScene("figures:\n  - { id: A, at: [0, 0], size: 0 }", { file: "a.b" });
    const parts = { place: "a.b, line 2", about: ["figures", 0, "size"] };
    expect(parse).toThrow(expect.objectContaining({ note: expect.objectContaining(parts) }));
    expect(parse).toThrow(/^a\.b, line 2: figures\.0\.size must /);
    expect(new LobberError("input", "usage", "plain").note).toEqual({ text: "plain" });
  });
});

describe("setting a value by its path", () => {
  const start = Object.freeze({ a: Object.freeze({ b: 1 }), list: Object.freeze([{ c: 2 }, 3]) });

  it("makes the groups and lists on the way, and changes nothing in place", () => {
    expect(withValue(start, ["a", "x", 0], 5).a).toEqual({ b: 1, x: [5] });
    expect(withValue(start, ["list", 0, "c"], 4).list).toEqual([{ c: 4 }, 3]);
  });

  it("takes a value away with the groups that it leaves empty, but keeps a list's places", () => {
    expect(withValue(start, ["a", "b"], undefined)).toEqual({ list: start.list });
    expect(withValue(start, ["list", 0, "c"], undefined).list).toEqual([{}, 3]);
    expect(withValue(start, ["list", 0], undefined).list).toEqual([3]);
  });
});
