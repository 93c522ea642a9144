import { resolve } from "@lobber/core";
import { describe, expect, it } from "vitest";
import { errorOf, foundry, imported, RULESETS, token } from "./fixtures.js";

const OLD = { grid: 75, gridType: 1, gridDistance: 1, gridUnits: "yd", width: 2100, height: 750 };
const sceneOf = (fields: object) => imported([foundry(fields)]).scene;

describe("a Foundry scene", () => {
  const guardhouse = {
    tokens: [
      token("Guard", 400, 300),
      token("Guard", 500, 300, { hidden: true }),
      token("Élise d'Or", 700, 300, { disposition: 1 }),
      token("Огр", 400, 500, { width: 2, height: 2, disposition: -2 }),
      token("", 900, 900, { disposition: 0 }),
    ],
  };

  it("takes the padding off walls and tokens", () => {
    expect(sceneOf(guardhouse)).toEqual({
      version: 1,
      title: "Guardhouse",
      cell: "2 m",
      grid: "square",
      figures: [
        { id: "guard", at: [1, 1], team: "hostile" },
        { id: "guard-2", at: [2, 1], team: "hostile" },
        { id: "elise-dor", at: [4, 1], team: "friendly" },
        { id: "огр", at: [1.5, 3.5], team: "secret" },
        { id: "token", at: [6, 7], team: "neutral" },
      ],
      walls: [{ from: [-0.5, -0.5], to: [4.5, -0.5] }],
    });
  });

  it.each(RULESETS)("can be thrown in under $meta.id", (ruleset) => {
    const scene = { ...sceneOf(guardhouse), throw: { by: "elise-dor", at: "guard" } };
    expect(resolve(scene, ruleset, { seed: "1" }).detonations).toHaveLength(1);
  });

  it("pads as Foundry does, by the reciprocal", () => {
    const scene = sceneOf({ ...OLD, walls: [{ c: [600, 225, 675, 225] }] });
    expect([scene.cell, scene.walls]).toEqual(["1 yd", [{ from: [-0.5, -0.5], to: [0.5, -0.5] }]]);
  });

  it("tells a padding of 0 from a missing one", () => {
    expect(sceneOf({ padding: 0 }).walls?.[0]?.from).toEqual([2.5, 1.5]);
    expect(sceneOf({ padding: undefined }).walls?.[0]?.from).toEqual([-0.5, -0.5]);
  });

  it.each([
    [{}, "wall"],
    [{ move: 1, sense: 1 }, "wall"],
    [{ move: 1, sense: 0 }, "window"],
    [{ move: 1, sense: 2 }, "low"],
    [{ move: 0, sense: 1 }, "left out"],
    [{ move: 20, sight: 20, dir: 1 }, "wall"],
    [{ move: 20, sight: 0 }, "window"],
    [{ move: 20, sight: 10 }, "low"],
    [{ move: 20, sight: 30 }, "window"],
    [{ move: 20, sight: 40 }, "window"],
    [{ move: 0, sight: 20 }, "left out"],
    [{ move: 20, sight: 20, door: 1, ds: 0 }, "door"],
    [{ move: 20, sight: 20, door: 1, ds: 1 }, "open door"],
    [{ move: 20, sight: 0, door: 2, ds: 2 }, "door"],
    [{ move: 20, sight: 20, door: 0, ds: 1 }, "wall"],
  ])("reads the wall %j as: %s, whichever grid fields it comes with", (wall, expected) => {
    for (const grid of [{}, OLD]) {
      const [found] = sceneOf({ ...grid, walls: [{ c: [0, 0, 90, 0], ...wall }] }).walls ?? [];
      const kind = found ? `${found.open ? "open " : ""}${found.kind ?? "wall"}` : "left out";
      expect(kind).toBe(expected);
    }
  });

  it("says what it guessed and left out", () => {
    const walls = [{ move: 0 }, { dir: 2 }, { sight: 30 }].map((wall, i) => ({
      c: [0, 100 * i, 90, 100 * i],
      ...wall,
    }));
    const grid = { type: 4, size: 100, distance: 1, units: "squares" };
    const { scene, notes } = imported([foundry({ ...guardhouse, walls, grid })]);
    expect([scene.cell, scene.grid]).toEqual(["5 ft", "hex-flat"]);
    for (const words of ["walked through", "one-way", "proximity", "hex", "1 squares", "1 hidden"])
      expect(notes.join()).toContain(words);
  });

  it.each([
    [0, "none"],
    [2, "hex-pointy"],
    [3, "hex-pointy"],
    [5, "hex-flat"],
  ])("reads grid type %i as %s", (gridType, grid) => {
    expect(sceneOf({ ...OLD, gridType }).grid).toBe(grid);
  });

  it("nudges a token off a crossing of walls, and says so", () => {
    const walls = [{ c: [300, 250, 400, 250] }, { c: [350, 200, 350, 300] }];
    const { scene, notes } = imported([foundry({ walls, tokens: [token("Rat", 300, 200)] })]);
    expect(Math.hypot(...((scene.figures?.[0]?.at ?? []) as number[]))).toBeLessThan(0.1);
    expect(notes.join()).toContain('"rat" stood on a wall');
  });

  it("says how to export a scene that is in a compendium pack", () => {
    const oneLine = JSON.stringify(foundry());
    expect(errorOf([`${oneLine}\n${oneLine}\n`])).toContain("Export Data");
    expect(errorOf([foundry({ walls: ["e0pjOL82c1cIV2ig"] })])).toContain("Export Data");
  });
});
