import type { Scene, SceneAction, SceneFigure, SceneGround, SceneWall } from "@lobber/core";
import { seeded } from "@lobber/core/dice";

export const RANGE = 21;
export const TARGETS: readonly [number, number][] = [
  [RANGE, 0],
  [RANGE + 2, 1],
  [RANGE - 1, -4],
];

/** A GURPS throw of 21 yd at three figures in the open, with default options. */
export const OPEN_FIELD: Scene = {
  cell: "1 yd",
  figures: [
    { id: "thrower", at: [0, 0], team: "blue", rules: { gurps: { throwing: 12 } } },
    ...TARGETS.map((at, i): SceneFigure => ({ id: `t${i + 1}`, at, team: "red" })),
  ],
  throw: { by: "thrower", at: [RANGE, 0] },
};

const ARMORS = ["none", "light", "heavy"] as const;

/**
 * A 40 × 30 yd yard with short walls and sandbags strewn over it, and figures of mixed armour and
 * posture. The thrower's row is kept clear, so that the throw along it is always legal.
 */
export function battlefield(figures: number, walls: number): Scene {
  const random = seeded("battlefield");
  const below = (count: number): number => Math.floor(random() * count);
  const cast = Array.from(
    { length: figures - 1 },
    (_, i): SceneFigure => ({
      id: `f${i}`,
      at: i % 4 === 0 ? [2 + below(10), 8 + below(14)] : [14 + below(20), 6 + below(18)],
      team: i % 4 === 0 ? "blue" : "red",
      armor: ARMORS[i % 3],
      posture: i % 5 === 0 ? "kneeling" : "standing",
    }),
  );
  const strewn: SceneWall[] = [];
  while (strewn.length < walls - 4) {
    const [x, y, length] = [below(37) - 0.5, below(27) - 0.5, 1 + below(3)];
    const to: [number, number] = random() < 0.5 ? [x + length, y] : [x, y + length];
    if (y < 15 && to[1] > 15) continue;
    strewn.push({ from: [x, y], to, kind: strewn.length % 2 === 0 ? "low" : "wall" });
  }
  const corners: [number, number][] = [
    [-0.5, -0.5],
    [39.5, -0.5],
    [39.5, 29.5],
    [-0.5, 29.5],
  ];
  const fence = corners.map((from, i): SceneWall => ({ from, to: corners[(i + 1) % 4] ?? from }));
  return {
    cell: "1 yd",
    figures: [{ id: "thrower", at: [8, 15], team: "blue", skill: "trained" }, ...cast],
    walls: [...fence, ...strewn],
    throw: { by: "thrower", at: [24, 15] },
  };
}

/** The open field fought over again and again, with the targets patched up in between. */
export function longFight(length: number): Scene {
  const patchUp = (who: string): SceneAction => ({
    set: { who, state: { outcome: "unharmed", damage: 0, conditions: [] } },
  });
  const round: SceneAction[] = [
    { throw: OPEN_FIELD.throw },
    { wait: 4 },
    ...["t1", "t2", "t3"].map(patchUp),
  ];
  const { cell, figures } = OPEN_FIELD;
  return {
    cell,
    figures,
    actions: Array.from({ length }, (_, i) => round[i % round.length] as SceneAction),
  };
}

/** A user's own card that both explodes and leaves a cloud for a minute. */
export const PHOSPHORUS: Scene = {
  cell: "1 yd",
  figures: [
    { id: "a", at: [0, 0], team: "blue" },
    { id: "b", at: [15, 0], team: "red" },
    { id: "c", at: [16, 2], team: "red" },
  ],
  throw: { by: "a", at: "b", grenade: "wp" },
  rules: {
    gurps: { catalogue: { wp: { damage: "2d burn ex [1d]", cloud: { radius: 5, seconds: 60 } } } },
  },
};

/** A direct throw of the largest frag, with a shared roll, twelve directions and two figures ready to smother it. */
export const MANY_OPTIONS: Scene = {
  ...OPEN_FIELD,
  figures: OPEN_FIELD.figures?.map((figure) =>
    figure.id === "t1" || figure.id === "t2"
      ? { ...figure, rules: { gurps: { reaction: "smother" } } }
      : figure,
  ),
  throw: { by: "thrower", at: "t1", grenade: "frag-tl7", rules: { gurps: { direct: true } } },
  rules: { gurps: { blastRoll: "shared", scatterDie: "d12" } },
};

/** An empty hall of 100 × 100 cells, with two figures in one corner. */
export const HALL: Scene = {
  map: [
    "#".repeat(100),
    `${"#A...B".padEnd(99, ".")}#`,
    ...Array(97).fill(`#${".".repeat(98)}#`),
    "#".repeat(100),
  ].join("\n"),
  throw: { by: "A", at: "B" },
};

/** A shared concussion roll, and a door that it may break. */
export const BREACH: Scene = {
  cell: "1 yd",
  rules: { gurps: { blastRoll: "shared" } },
  figures: [
    { id: "a", at: [0, 0], team: "blue" },
    { id: "b", at: [6, 0], team: "red" },
    { id: "c", at: [6, 2], team: "red" },
  ],
  walls: [{ kind: "door", from: [8.5, 0], to: [8.5, 1], rules: { gurps: { dr: 1, hp: 9 } } }],
  throw: { by: "a", at: "b", grenade: "concussion-tl7" },
};

/** A figure of 15 × 15 squares, each of which a blast may reach. */
export const LARGE_FIGURE: Scene = {
  figures: [
    { id: "a", at: [0, 0], team: "blue" },
    { id: "ship", at: [30, 0], size: 15, team: "red" },
  ],
  walls: [{ from: [3.5, 2], to: [3.5, 9] }],
  throw: { by: "a", at: [5, 0] },
};

/** A flask of fire, and sixty rounds in which it burns. */
export const LONG_WAIT: Scene = {
  figures: [
    { id: "a", at: [0, 0], team: "blue" },
    { id: "b", at: [3, 0], team: "red" },
  ],
  actions: [{ throw: { by: "a", at: "b", grenade: "alchemists-fire" } }, { wait: 60 }],
};

/** The yard, with so many rectangles of raised and sunken ground in place of its walls. */
export function terraces(count: number): Scene {
  const random = seeded("terraces");
  const below = (most: number): number => Math.floor(random() * most);
  const ground = Array.from({ length: count }, (): SceneGround => {
    const [x, y] = [below(37) - 0.5, below(27) - 0.5];
    return {
      from: [x, y],
      to: [x + 1 + below(3), y + 1 + below(3)],
      elevation: `${below(9) - 4} ft`,
    };
  });
  return { ...battlefield(12, 4), ground };
}
