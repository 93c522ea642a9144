import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkScene } from "../src/files/index.js";
import { gridOf } from "../src/geometry/index.js";
import { direction, distance, parseLength, roundUp, squareAt, turn } from "../src/index.js";

const boardOf = (scene) => checkScene(scene).layout.board;
const walled = (...walls) =>
  boardOf({ walls: walls.map(([from, to, kind, open]) => ({ from, to, kind, open })) });

/** Whether A sees B in a picture. */
function sees(map) {
  const { board, figures } = checkScene({ map }).layout;
  return board.isClear("blast", figures[0].at, figures[1].at);
}

describe("the three lines", () => {
  it.each([
    ["wall", false, [false, false, false]],
    ["door", false, [false, false, false]],
    ["door", true, [true, true, true]],
    ["window", false, [false, true, false]],
    ["low", false, [true, true, false]],
  ])("%s, open %s", (kind, open, clear) => {
    const board = walled([[1, -1], [1, 1], kind, open]);
    expect(
      ["grenade", "blast", "walking"].map((line) => board.isClear(line, [0, 0], [2, 0])),
    ).toEqual(clear);
  });
});

describe("the line rule", () => {
  it.each([
    ["a solid cell", "A#B", false],
    ["a closed door", "A+B", false],
    ["an open door, clutter and a figure", "A/~B", true],
    ["one grazed corner", "A#\n.B", true],
    ["two cells that touch at a corner", "A#\n#B", false],
    ["grazes on one side", "A#..\n..#.\n...#\n...B", true],
    ["grazes on both sides", "A#..\n....\n....\n..#B", false],
  ])("%s", (_, map, clear) => expect(sees(map)).toBe(clear));

  const across = (board) => board.isClear("blast", [0, 0], [2, 0]);
  it("lets a line graze a wall's free end", () =>
    expect(
      across(
        walled([
          [1, 0],
          [1, 1],
        ]),
      ),
    ).toBe(true));
  it("blocks the joint of two walls", () =>
    expect(
      across(
        walled(
          [
            [1, 0],
            [1, 1],
          ],
          [
            [1, 0],
            [1.5, -1],
          ],
        ),
      ),
    ).toBe(false));
  it("blocks a T-joint", () =>
    expect(
      across(
        walled(
          [
            [1, -1],
            [1, 1],
          ],
          [
            [1, 0],
            [1.5, 0],
          ],
        ),
      ),
    ).toBe(false));
  it("ignores a zero-length wall", () =>
    expect(
      across(
        walled([
          [1, 0],
          [1, 0],
        ]),
      ),
    ).toBe(true));
  it("runs along a parallel wall", () =>
    expect(
      across(
        walled([
          [0.5, 0],
          [1.5, 0],
        ]),
      ),
    ).toBe(true));
  it("is immune to float noise at a joint", () => {
    const board = walled(
      [
        [0.1 + 0.2, 0.9],
        [5, 0],
      ],
      [
        [0.3, 0.3 * 3],
        [-5, 2],
      ],
    );
    expect(board.isClear("blast", [0, 0], [1, 3])).toBe(false);
  });

  const half = fc.integer({ min: -8, max: 8 }).map((n) => n / 2);
  const point = fc.tuple(half, half);
  const walls = fc.array(fc.tuple(point, point), { maxLength: 8 });

  it("is the same both ways, and agrees with two shifted lines", () => {
    const side = (a, b, c) =>
      Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
    const crosses = (a, b, [p, q]) =>
      side(a, b, p) !== side(a, b, q) && side(p, q, a) !== side(p, q, b);
    fc.assert(
      fc.property(walls, point, point, (segments, a, b) => {
        const board = walled(...segments);
        expect(board.isClear("blast", a, b)).toBe(board.isClear("blast", b, a));
        fc.pre(distance(a, b) > 0 && !board.obstacleAt(a) && !board.obstacleAt(b));
        const [nx, ny] = turn(direction(a, b), 90);
        const blocked = [1e-5, -1e-5].every((hair) => {
          const shifted = ([x, y]) => [x + hair * nx, y + hair * ny];
          return segments.some((wall) => crosses(shifted(a), shifted(b), wall));
        });
        expect(board.isClear("blast", a, b)).toBe(!blocked);
      }),
      { numRuns: 1500 },
    );
  });

  it("answers the same once a large map has been indexed", () => {
    const posts = Array.from({ length: 300 }, (_, i) => [
      [i + 0.5, i % 2 ? 1 : -1],
      [i + 0.5, 2],
    ]);
    const board = walled(...posts);
    for (let i = 0; i < 300; i++)
      expect(board.isClear("blast", [i, 0], [i + 1, 0])).toBe(i % 2 === 1);
  });

  describe("the stop rule", () => {
    const slide = (board, length) => board.slide("grenade", [0, 0], [1, 0], length);
    const at = (x) =>
      walled([
        [x, -1],
        [x, 1],
      ]);
    it("goes all the way in the open", () => expect(slide(at(5), 3)).toEqual([3, 0]));
    it("rests 0.01 short", () => expect(slide(at(2), 3)).toEqual([1.99, 0]));
    it("counts its very end", () => expect(slide(at(2), 2)).toEqual([1.99, 0]));
    it("never goes behind its start", () => expect(slide(at(0.005), 2)).toEqual([0, 0]));
    it("leaves a low wall that it starts on", () => {
      expect(walled([[0, -1], [0, 1], "low"]).slide("walking", [0, 0], [1, 0], 2)).toEqual([2, 0]);
    });
    it("stops at the second of two grazes", () => {
      expect(
        slide(
          walled(
            [
              [1, 0],
              [1, 1],
            ],
            [
              [2, 0],
              [2, -1],
            ],
          ),
          3,
        ),
      ).toEqual([1.99, 0]);
    });
    it("keeps to the open side of a wall that it runs along", () => {
      const board = walled(
        [
          [1, 0],
          [1, 5],
        ],
        [
          [1, 0],
          [9, 0],
        ],
      );
      const rest = slide(board, 3);
      expect([board.isClear("blast", rest, [3, -1]), board.isClear("blast", rest, [3, 1])]).toEqual(
        [true, false],
      );
    });
    it("always ends on the near side", () => {
      fc.assert(
        fc.property(walls, point, point, (segments, a, b) => {
          const board = walled(...segments);
          fc.pre(!board.obstacleAt(a));
          const rest = board.slide("grenade", a, direction(a, b), distance(a, b));
          expect(board.clearFor("grenade", a, rest)).toBe(Infinity);
        }),
        { numRuns: 500 },
      );
    });
  });
});

describe("grids", () => {
  it("rounds halves up to a square", () => expect(squareAt([-0.5, 2.5])).toEqual([0, 3]));
  it("takes 40 ft as 8 steps in either unit", () =>
    expect(roundUp((8 * parseLength("1.524 m").feet) / 5)).toBe(8));

  describe.each(["hex-flat", "hex-pointy"])("%s", (kind) => {
    const grid = gridOf(kind);
    const cells = Array.from({ length: 81 }, (_, i) =>
      grid.centreOf((i % 9) - 4, Math.floor(i / 9) - 4),
    );

    it("has a centre on the origin, with six neighbours 1 away", () => {
      expect(grid.centreOf(0, 0)).toEqual([0, 0]);
      expect(cells.filter((cell) => Math.abs(distance(cell, [0, 0]) - 1) < 1e-6)).toHaveLength(6);
    });
    it("counts as many steps as a walk from neighbour to neighbour takes", () => {
      let ring = [[0, 0]];
      const reached = new Set();
      for (let steps = 0; steps < 5; steps++) {
        for (const cell of ring) expect(grid.steps([0, 0], cell)).toBe(steps);
        for (const cell of ring) reached.add(String(cell));
        ring = cells.filter(
          (cell) => !reached.has(String(cell)) && ring.some((near) => distance(near, cell) < 1.01),
        );
      }
    });
    it("puts a point in the cell with the nearest centre", () => {
      const coordinate = fc.integer({ min: -300, max: 300 }).map((n) => n / 101);
      fc.assert(
        fc.property(coordinate, coordinate, (x, y) => {
          const nearest = Math.min(...cells.map((cell) => distance(cell, [x, y])));
          expect(distance(grid.cellAt([x, y]), [x, y])).toBeCloseTo(nearest, 6);
        }),
      );
    });
    it("is sealed by a ring of solid hexes", () => {
      const board = boardOf({ grid: kind, solid: grid.sides });
      for (let degrees = 0; degrees < 360; degrees += 15)
        expect(board.isClear("blast", [0, 0], turn([4, 0], degrees))).toBe(false);
    });
  });
});
