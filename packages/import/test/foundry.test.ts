import { distance, type Point, resolve } from "@lobber/core";
import { gridOf } from "@lobber/core/geometry";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fromFoundry } from "../src/index.js";
import { errorOf, foundry, imported, RULESETS, token, universalVtt } from "./fixtures.js";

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
        { id: "огр", at: [1.5, 3.5], size: 2, team: "secret" },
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
    [{ move: 20, sight: 20, door: 2, ds: 2 }, "door"],
    [{ move: 20, sight: 10, door: 1 }, "door"],
    [{ move: 0, sight: 20, door: 1 }, "door"],
    [{ move: 20, sight: 0, door: 1, ds: 0 }, "window"],
    [{ move: 20, sight: 0, door: 1, ds: 1 }, "open window"],
    [{ move: 20, sense: 10 }, "low"],
    [{ move: 20, sense: 20 }, "wall"],
    [{ move: 20, sense: 30 }, "window"],
    [{ move: 20, sight: 20, door: 0, ds: 1 }, "wall"],
  ])("reads the wall %j as: %s, whichever grid fields it comes with", (wall, expected) => {
    for (const grid of [{}, OLD]) {
      const [found] = sceneOf({ ...grid, walls: [{ c: [0, 0, 90, 0], ...wall }] }).walls ?? [];
      const kind = found ? `${found.open ? "open " : ""}${found.kind ?? "wall"}` : "left out";
      expect(kind).toBe(expected);
    }
  });

  it("lets a blast through a see-through door, which an action can open", () => {
    const walls = [{ c: [600, 0, 600, 1200], door: 1, sight: 0 }];
    const scene = sceneOf({ walls, tokens: [token("A", 300, 300), token("B", 600, 300)] });
    const gurps = RULESETS[0];
    const placed = { ...scene, throw: { placed: true, at: [2, 1] } };
    expect(resolve(placed, gurps, { seed: "1" }).figures.b.damage).toBeGreaterThan(0);
    const actions = [{ door: { id: "door-1", open: true } }, { throw: { by: "a", at: "b" } }];
    expect(resolve({ ...scene, actions }, gurps, { seed: "1" }).detonations).toHaveLength(1);
    expect(() => resolve({ ...scene, actions: actions.slice(1) }, gurps)).toThrow(/window/);
  });

  it("says what it guessed and left out", () => {
    const walls = [{ move: 0 }, { dir: 2 }, { sight: 30 }, { door: 1, move: 0 }].map((wall, i) => ({
      c: [0, 100 * i, 90, 100 * i],
      ...wall,
    }));
    const grid = { type: 4, size: 100, distance: 1, units: "squares" };
    const { scene, notes } = imported([foundry({ ...guardhouse, walls, grid })]);
    expect([scene.cell, scene.grid]).toEqual(["5 ft", "hex-flat"]);
    for (const words of [
      "walked through",
      "one-way",
      "proximity",
      "1 squares",
      "1 hidden",
      "kept 1 door",
    ])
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

describe("a token", () => {
  it.each([
    [{ width: 3, height: 3 }, { at: [2, 2], size: 3 }, ""],
    [{ width: 0.5, height: 0.5 }, { at: [0.75, 0.75] }, ""],
    [{ width: 1, height: 2 }, { at: [1.5, 1.5], size: 2 }, '"rat" is 1 by 2 cells'],
    [{ elevation: 120 }, { at: [1, 1], elevation: "120 m" }, ""],
    [{ elevation: -4 }, { at: [1, 1] }, '"rat" is 4 m below the floor'],
  ])("with %j becomes %j", (fields, figure, note) => {
    const { scene, notes } = imported([foundry({ tokens: [token("Rat", 400, 300, fields)] })]);
    expect(scene.figures).toEqual([{ id: "rat", team: "hostile", ...figure }]);
    expect(notes).toEqual(note ? [expect.stringContaining(note)] : []);
  });

  it("of an even size moves off a wall to the next corner", () => {
    const tokens = [token("Ogre", 400, 100, { width: 2, height: 2 })];
    const { scene, notes } = imported([foundry({ tokens })]);
    expect(scene.figures?.[0]?.at).toEqual([2.5, 0.5]);
    expect(notes.join()).toContain('"ogre" stood on a wall');
  });
});

describe("a scene of hexes", () => {
  it("keeps a wall on the same side of a token", () => {
    // Six rows pad the top, so the first centre is at 500 by 577.35 pixels.
    const grid = { type: 2, size: 100, distance: 1, units: "yd" };
    const walls = [{ c: [830, 500, 830, 1500] }];
    const scene = sceneOf({
      width: 2000,
      height: 2000,
      grid,
      walls,
      tokens: [token("A", 750, 693)],
    });
    expect(scene.figures?.[0]?.at).toEqual([3, expect.closeTo(Math.sqrt(3), 5)]);
    expect(scene.walls?.[0]?.from[0]).toBe(3.3);
  });

  // Each hex is [column, row] from the token's corner, in a grid of rows. Rows are 86.6 pixels apart.
  it.each([
    [
      { width: 2, height: 2 },
      [
        [0, 0],
        [1, 0],
        [0.5, 1],
      ],
    ],
    [
      { width: 2, height: 2, hexagonalShape: 1 },
      [
        [0.5, 0],
        [0, 1],
        [1, 1],
      ],
    ],
    [
      { width: 3, height: 3, shape: 2 },
      [
        [0, 0],
        [1, 0],
        [2, 0],
        [0.5, 1],
        [1.5, 1],
        [1, 2],
      ],
    ],
    [
      { width: 3, height: 2, shape: 4 },
      [
        [0, 0],
        [1, 0],
        [2, 0],
        [0.5, 1],
        [1.5, 1],
      ],
    ],
  ])("stands the token %j on the mean of its hexes", ({ width, height, ...shape }, hexes) => {
    for (const type of [2, 4]) {
      const turned = (pair: number[]) => (type === 2 ? pair : pair.toReversed());
      const placed = (column: number, row: number, cells: number[]) => {
        const [x, y] = turned([150 + 100 * (column - hexes[0][0]), Math.round(86.6 * (2 + row))]);
        return { x, y, width: turned(cells)[0], height: turned(cells)[1], ...shape };
      };
      const tokens = [
        placed(0, 0, [width, height]),
        ...hexes.map(([c, r]) => placed(c, r, [1, 1])),
      ];
      const [large, ...small] = sceneOf({ padding: 0, grid: { type, size: 100 }, tokens }).figures;
      const mean = (axis: number) =>
        small.reduce((sum, { at }) => sum + at[axis], 0) / small.length;
      expect(large.at).toEqual([expect.closeTo(mean(0), 5), expect.closeTo(mean(1), 5)]);
    }
  });

  it("puts a token on the centre of a hex, whatever the grid, padding and version", () => {
    const cases = fc.record({
      type: fc.constantFrom(2, 3, 4, 5),
      size: fc.integer({ min: 50, max: 200 }),
      width: fc.integer({ min: 500, max: 4000 }),
      height: fc.integer({ min: 500, max: 4000 }),
      padding: fc.constantFrom(0, 0.05, 0.1, 0.25, 0.5),
      row: fc.nat(30),
      column: fc.nat(30),
      cells: fc.constantFrom(1, 3),
      form: fc.constantFrom("present", "flagged", "old"),
    });
    fc.assert(
      fc.property(cases, ({ type, size, row, column, cells, form, ...fields }) => {
        const flats = form === "present" ? size : (size * Math.sqrt(3)) / 2;
        const points = (2 * flats) / Math.sqrt(3);
        // Types 2 and 4 start with half a hex, and their rows or columns 1, 3... with a whole one.
        const along = (column + ((row + type) % 2) / 2) * flats;
        const across = (0.75 * row + 0.5) * points;
        const corner = [along - (cells * flats) / 2, across - ((0.75 * cells + 0.25) * points) / 2];
        const turned = (pair: number[]) =>
          (type < 4 ? pair : pair.toReversed()) as [number, number];
        const [x, y] = turned(corner.map(Math.round));
        const { scene, pixelsOf } = fromFoundry({
          ...fields,
          ...(form === "old" ? { grid: size, gridType: type } : { grid: { type, size } }),
          flags: { core: { legacyHex: form === "flagged" } },
          tokens: [{ x, y, width: cells, height: cells }],
        });
        const at = scene.figures?.[0]?.at as Point;
        expect(gridOf(type < 4 ? "hex-pointy" : "hex-flat").cellAt(at)).toEqual(at);
        const back = pixelsOf(at);
        expect(distance([back.x, back.y], turned([along, across]))).toBeLessThan(0.02);
      }),
      { numRuns: 300 },
    );
  });
});

describe("a scene with levels", () => {
  const house = foundry({
    levels: [
      { _id: "up", name: "First Floor", elevation: { bottom: 3, top: 6 } },
      { _id: "down", name: "Ground", elevation: { bottom: 0, top: 3 } },
    ],
    walls: [["up"], ["down"], ["up", "down"], []].map((levels, i) => ({
      c: [300, 200 + 100 * i, 400, 200 + 100 * i],
      levels,
    })),
    tokens: [
      token("Cook", 600, 300, { level: "down" }),
      token("Maid", 600, 300, { level: "up", elevation: 3 }),
    ],
  });

  it.each([
    [undefined, [0.5, 1.5, 2.5], "cook", 'level "Ground", and left out 1 wall and 1 token'],
    ["first floor", [-0.5, 1.5, 2.5], "maid", 'on "Ground". To take another, set level'],
    ["up", [-0.5, 1.5, 2.5], "maid", 'level "First Floor"'],
  ])("gives one floor for the level %s", (level, rows, id, note) => {
    const { scene, notes } = imported([house], { level });
    expect(scene.walls?.map(({ from }) => from[1])).toEqual(rows);
    expect(scene.figures?.map((figure) => figure.id)).toEqual([id]);
    expect(notes).toEqual([expect.stringContaining(note)]);
  });

  it("refuses a level that is not there", () => {
    expect(errorOf([house], { level: "Grund" })).toContain('Did you mean "Ground"?');
    for (const flat of [foundry(), universalVtt()])
      expect(errorOf([flat], { level: "Ground" })).toContain("has no levels");
  });

  it("takes heights from the Wall Height module, and leaves out other floors' walls", () => {
    const flags = [
      { "wall-height": { top: 3, bottom: null } },
      { wallHeight: { wallHeightTop: 2, wallHeightBottom: 0 } },
      { "wall-height": { top: null, bottom: 0 } },
      { "wall-height": { top: 20, bottom: 10 } },
      { "wall-height": { top: 0, bottom: -10 } },
    ];
    const walls = flags.map((own, i) => ({ c: [0, 100 * i, 90, 100 * i], flags: own }));
    const { scene, notes } = imported([foundry({ walls })]);
    expect(scene.walls.map(({ height }) => height)).toEqual(["3 m", "2 m", undefined]);
    expect(notes.join()).toContain("2 walls wholly above or below");
  });
});

it("the way back to Foundry gives pixels and tokens", () => {
  const tokens = [token("Guard", 400, 300, { _id: "a" }), token("Guard", 500, 300, { _id: "b" })];
  const { pointAt, pixelsOf, tokenOf, figureOf } = fromFoundry({ ...foundry(), tokens });
  expect([pointAt({ x: 575, y: 350 }), pixelsOf([2.25, 1])]).toEqual([
    [2.25, 1],
    { x: 575, y: 350 },
  ]);
  expect(tokenOf("guard-2")).toBe(tokens[1]);
  expect([figureOf("b"), figureOf("c"), tokenOf("rat")]).toEqual(["guard-2", undefined, undefined]);
});
