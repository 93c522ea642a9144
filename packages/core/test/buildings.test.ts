import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkScene } from "../src/files/index.js";
import { distance, eventsOf, play, resolve, squaresOf } from "../src/index.js";
import { toy } from "./toy.js";

const boardOf = (walls) => checkScene({ walls }).layout.board;
const lines = (board, from, to) =>
  ["grenade", "blast", "walking"].filter((kind) => board.isClear(kind, from, to));
const wall = { from: [2.5, -5], to: [2.5, 5] };
const gap = { id: "gap", from: [2.5, -0.5], to: [2.5, 0.5] };
const figures = [
  { id: "A", at: [0, 0] },
  { id: "X", at: [4, 0] },
];

describe("an opening in a wall", () => {
  it.each([
    [{ kind: "door" }, []],
    [{ kind: "door", open: true }, ["grenade", "blast", "walking"]],
    [{ kind: "window" }, ["blast"]],
    [{ kind: "window", open: true }, ["grenade", "blast"]],
    [{ kind: "window", broken: true }, ["grenade", "blast", "walking"]],
  ])("%j lets through %j", (state, clear) => {
    const board = boardOf([wall, { ...gap, ...state }]);
    expect(lines(board, [0, 0], [4, 0])).toEqual(clear);
    expect(lines(board, [0, 1], [4, 1])).toEqual([]);
  });

  it("may span two walls, or overlap another opening", () => {
    const halves = [
      { ...wall, to: [2.5, 0] },
      { ...wall, from: [2.5, 0] },
    ];
    const doors = [gap, { from: [2.5, 1], to: [2.5, 0.2] }].map((door) => ({
      ...door,
      kind: "door",
      open: true,
    }));
    const board = boardOf([...halves, ...doors]);
    const isOpenAt = (y) => board.isClear("walking", [0, y], [4, y]);
    expect([-0.6, -0.4, 0, 0.4, 0.9, 1.1].map(isOpenAt)).toEqual([
      false,
      true,
      true,
      true,
      true,
      false,
    ]);
  });

  it("is not made by a door that crosses the wall, nor in sandbags by a window", () => {
    const across = { kind: "door", open: true, from: [2, 0], to: [3, 0] };
    expect(lines(boardOf([wall, across]), [0, 0.1], [4, 0.1])).toEqual([]);
    const sill = boardOf([
      { ...wall, kind: "low" },
      { ...gap, kind: "window", open: true },
    ]);
    expect(sill.crossings([0, 0], [4, 0])[0].map(({ obstacle }) => obstacle.kind)).toEqual(["low"]);
  });

  it("leaks nothing when it is shut, even if it lies a little off the wall", () => {
    const between = (min, max) =>
      fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
    const off = between(-0.009, 0.009);
    const property = fc.property(off, off, between(-5, 4), between(-3, 3), (a, b, y, slope) => {
      const door = { kind: "door", from: [2.5 + a, y], to: [2.5 + b, y + 1] };
      const board = boardOf([wall, door]);
      for (const [x, at] of [door.from, door.to].filter(([, end]) => Math.abs(end) < 4.9))
        expect(board.isClear("blast", [x - 1, at - slope], [x + 1, at + slope])).toBe(false);
    });
    fc.assert(property);
  });
});

describe("a closed window", () => {
  const scene = { figures, walls: [wall, { ...gap, kind: "window" }] };

  it("refuses a throw, and names the two ways through", () => {
    expect(() => resolve({ ...scene, throw: { by: "A", at: "X" } }, toy)).toThrow(
      /made open.*smash/,
    );
    expect(() => resolve({ ...scene, throw: { by: "A", at: [4, 3], smash: true } }, toy)).toThrow(
      /it is blocked after/,
    );
  });

  it("is open from when it is smashed, in a saved game too", () => {
    const { result, after } = play({ ...scene, throw: { by: "A", at: "X", smash: true } }, toy, {
      dice: [6, 2],
    });
    expect(result.figures.X.damage).toBe(2);
    expect(eventsOf(result, "wall")).toMatchObject([
      { text: "The window gap is smashed.", data: { wall: 1, open: true } },
    ]);
    expect(result.state.walls).toEqual([
      { wall: 1, id: "gap", open: true, broken: false, damage: 0 },
    ]);
    expect(
      resolve({ ...after, throw: { by: "A", at: "X" } }, toy, { dice: [6, 1] }).figures.X.damage,
    ).toBe(3);
  });

  it("is opened by the door action", () => {
    const actions = [{ door: { id: "gap", open: true } }, { throw: { by: "A", at: "X" } }];
    expect(resolve({ ...scene, actions }, toy, { dice: [6, 2] }).figures.X.damage).toBe(2);
  });
});

describe("breaking", () => {
  /** A door within 2 cells takes a d6, and breaks at 6 in all. */
  const breaker = {
    ...toy,
    blast: {
      ...toy.blast,
      breach: {
        kinds: ["door"],
        expose: ({ nearest }, { at }) => (distance(at, nearest) <= 2 ? {} : undefined),
        affect({ damage: before }, _, { dice }) {
          const damage = dice.roll("Door", "1d6");
          return { damage, broken: before + damage >= 6 };
        },
      },
    },
  };
  const charge = { throw: { placed: true, at: [2.2, 0] } };
  const scene = { figures, walls: [wall, { ...gap, kind: "door" }] };

  it("adds up over a saved game, shields against the blast that does it, and then leaves a gap", () => {
    const first = play({ ...scene, ...charge }, breaker, { dice: [4] });
    expect(first.after.walls[1]).toEqual({ ...gap, kind: "door", damage: 4 });
    const second = play({ ...first.after, ...charge }, breaker, { dice: [2] });
    expect(second.result.figures.X.damage).toBe(0);
    expect(eventsOf(second.result, "wall")[0].text).toBe(
      "The door gap takes 2 damage (6 in all) and breaks.",
    );
    expect(resolve({ ...second.after, ...charge }, breaker, { dice: [5] }).figures.X.damage).toBe(
      5,
    );
    const shut = { ...second.after, actions: [{ door: { id: "gap", open: false } }] };
    expect(() => resolve(shut, breaker)).toThrow("gap cannot be shut: it is broken");
  });

  it("needs a blast line to the wall", () => {
    const screened = {
      ...scene,
      walls: [...scene.walls, { from: [2.3, -2], to: [2.3, 2] }],
      ...charge,
    };
    expect(resolve(screened, breaker, { dice: [] }).state.walls).toEqual([]);
  });
});

describe("a large figure", () => {
  const placed = (figure, rest = {}) =>
    resolve({ figures: [{ id: "O", ...figure }], actions: [], ...rest }, toy).figures.O;

  it("covers its squares", () => {
    expect(squaresOf({ at: [0.5, 1.5], size: 2 })).toEqual([
      [0, 1],
      [1, 1],
      [0, 2],
      [1, 2],
    ]);
    expect(squaresOf({ at: [5, 5], size: 3 })).toHaveLength(9);
    expect(squaresOf({ at: [5.2, 4.6] })).toEqual([[5, 5]]);
  });

  it("of even size stands on the nearest free corner, on squares alone", () => {
    expect(placed({ at: [1.2, 0.9], size: 2 })).toMatchObject({ at: [1.5, 0.5], size: 2 });
    expect(placed({ at: [2, 0.2], size: 2 }, { walls: [wall] }).at).toEqual([1.5, 0.5]);
    expect(placed({ at: [1, 1], size: 3 }).at).toEqual([1, 1]);
    expect(placed({ at: [1, 1], size: 2 }, { grid: "none" }).at).toEqual([1, 1]);
    expect(
      placed({ at: [0, 0], size: 2 }, { actions: [{ move: { who: "O", to: [7, 7] } }] }).at,
    ).toEqual([7.5, 7.5]);
  });

  it("stays where it was pushed when a game that counts squares is saved", () => {
    const pushing = {
      ...toy,
      snap: (point) => point.map((n) => Math.floor(n + 0.5)),
      blast: {
        expose: () => ({}),
        affect: () => ({ move: 1 }),
        moveEach: ({ at: [x, y] }) => [{ to: [x + 1, y], verb: "is pushed" }],
      },
    };
    const { result, after } = play(
      { figures: [{ id: "O", at: [1.5, 1.5], size: 2 }], throw: { placed: true, at: [0, 0] } },
      pushing,
    );
    expect(result.figures.O.at).toEqual([3, 2]);
    expect(resolve({ ...after, actions: [] }, pushing).figures.O.at).toEqual([3, 2]);
  });
});
