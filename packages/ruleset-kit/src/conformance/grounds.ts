import type { Point, Scene, SceneWall } from "@lobber/core";

/** A sealed box. Its sides lie along the edges of cells. */
export interface Room {
  readonly madeOf: string;
  readonly low: Point;
  readonly high: Point;
}

/** Where a test throw is made: from [0, 0], at the point [range, 0]. */
export interface Ground {
  readonly name: string;
  readonly range: number;
  readonly scene: Pick<Scene, "grid" | "cell" | "ceiling" | "walls" | "solid" | "clutter">;
  /** Holds both the thrower and the aim point, so the grenade must stay inside. */
  readonly room?: Room;
}

function room(range: number, kind: "wall" | "door" | "window" | "solid"): Ground {
  const low: Point = [-1.5, -1.5];
  const high: Point = [range + 1.5, 1.5];
  const madeOf = kind === "solid" ? "solid cells" : `${kind}s`;
  const scene = kind === "solid" ? { solid: solidRing(range) } : { walls: sides(low, high, kind) };
  return { name: `in a room of ${madeOf}`, range, scene, room: { madeOf, low, high } };
}

function sides([left, top]: Point, [right, bottom]: Point, kind: SceneWall["kind"]): SceneWall[] {
  return [
    { from: [left, top], to: [right, top], kind },
    { from: [right, top], to: [right, bottom], kind },
    { from: [right, bottom], to: [left, bottom], kind },
    { from: [left, bottom], to: [left, top], kind },
  ];
}

function solidRing(range: number): [number, number][] {
  const cells: [number, number][] = [];
  for (let x = -2; x <= range + 2; x++)
    for (let y = -2; y <= 2; y++)
      if (x === -2 || x === range + 2 || Math.abs(y) === 2) cells.push([x, y]);
  return cells;
}

const open = (range: number): Ground => ({ name: "in the open", range, scene: {} });

/** The rulesets work at very different ranges, so there is a room for each of them. */
export const GROUNDS: readonly Ground[] = [
  room(4, "wall"),
  room(7, "solid"),
  {
    name: "over sandbags and clutter",
    range: 5,
    scene: {
      ceiling: "10 ft",
      walls: [{ from: [5.5, -2.5], to: [5.5, 2.5], kind: "low" }],
      clutter: [
        [3, 0],
        [5, 1],
      ],
    },
  },
  room(2, "door"),
  room(6, "window"),
  room(12, "wall"),
  room(30, "wall"),
  {
    name: "from behind a wall",
    range: 4,
    scene: {
      walls: [
        { from: [1.5, -0.5], to: [1.5, 0.5] },
        { from: [-2.5, 2], to: [8.5, 2] },
      ],
    },
  },
  open(0),
  open(3),
  open(10),
  open(200),
  { name: "on a hex grid", range: 4, scene: { grid: "hex-pointy", cell: "1 yd" } },
  { name: "with no grid", range: 3, scene: { grid: "none", cell: "2 m" } },
];
