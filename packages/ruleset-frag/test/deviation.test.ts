import { type Point, resolve } from "@lobber/core";
import { type Case, testCases } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import frag from "../src/index.js";
import { type Setup, shot } from "./scenes.js";

/** The shot misses on a 2; `dice` are those of its bounces. */
function miss(
  name: string,
  setup: Setup,
  dice: number[],
  at: Point,
  more: Case["expect"] = {},
): Case {
  return { name, scene: shot(setup), dice: [2, ...dice], expect: { detonations: [at], ...more } };
}

describe("a bounce", () => {
  const d8: Point[] = [
    [-1, -1],
    [0, -1],
    [1, -1],
    [-1, 0],
    [1, 0],
    [-1, 1],
    [0, 1],
    [1, 1],
  ];
  const d6: Point[] = [
    [-1, -1],
    [0, -1],
    [1, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
  ];
  const own = {
    template: [
      [0, 1],
      [1, 0],
      [1, -1],
    ],
    bySkill: { average: 2 },
    attack: { die: 6, diagonals: false },
  };
  testCases(
    frag,
    [
      ...d8.map((at, i) => miss(`follows face ${i + 1} of the d8 template`, {}, [i + 1, 1], at)),
      ...d6.map((at, i) =>
        miss(
          `follows face ${i + 1} of the d6 template`,
          { options: { template: "d6" } },
          [i + 1, 1],
          at,
          { says: ["(1d6): "], assumptions: ["skill", "attack", "template"] },
        ),
      ),
      ...[1, 1, 2, 2, 3, 3].map((steps, i) =>
        miss(`goes ${steps} on a ${i + 1}`, {}, [5, i + 1], [steps, 0]),
      ),
      miss(
        "follows the user's own template, and then assumes nothing",
        { options: own },
        [3, 3],
        [2, -2],
        { says: ["(1d3)"], assumptions: [] },
      ),
      miss("turns the template to a throw to the right", { from: [-10, 3] }, [1, 1], [1, -1]),
      miss("turns it to a throw down the page", { from: [3, -10] }, [1, 1], [1, 1]),
      miss("turns it to a throw to the left", { from: [10, 0] }, [1, 1], [-1, 1]),
      miss("takes the x axis on a tie", { from: [-5, 5] }, [2, 1], [1, 0]),
      miss(
        "happens twice by default, with the template facing the same way",
        { options: { bounces: undefined } },
        [5, 3, 2, 1],
        [2, -1],
      ),
      miss("may happen three times", { options: { bounces: 3 } }, [5, 3, 7, 5, 1, 1], [1, 2]),
    ],
    it,
  );

  it.each([0, 4])("cannot happen %i times", (bounces) => {
    expect(() => resolve(shot({ options: { bounces } }), frag)).toThrow(/bounces must be at/);
  });

  it("cannot stand still", () => {
    expect(() => resolve(shot({ options: { template: [[0, 0]] } }), frag)).toThrow(
      /neighbouring square/,
    );
  });
});

describe("contact", () => {
  const map = `
    .....
    ..Y..
    .....
    ..X..
    .....
    .....
    ..A..`;
  const options = { bounces: 3 };
  testCases(
    frag,
    [
      miss("ends the bounce, and all that would follow", { map, options }, [2, 5], [2, 1], {
        figures: { Y: { outcome: "dead" }, X: { damage: 0 } },
      }),
      miss("ends a displacement on impact too", { map, options: { impact: true } }, [2, 5], [2, 1]),
      miss("counts the thrower", { map, options }, [7, 5], [2, 6]),
      miss(
        "counts the target once the grenade has left it",
        { map, options },
        [4, 1, 5, 5],
        [2, 3],
      ),
      miss(
        "ignores the dead",
        { map, figures: [{ id: "Y", state: { outcome: "dead" } }] },
        [2, 5],
        [2, 0],
      ),
    ],
    it,
  );
});

describe("a wall", () => {
  const alongside = `
    #...
    #...
    #...
    #X..
    #...
    #...
    #A..`;
  const ahead = `
    #######
    ...*...
    .......
    .......
    ...A...`;
  const nook = `
    ####
    #*..
    #...
    #...
    #A..`;
  const nearNook = `
    ####
    #...
    #*..
    #...
    #...
    #A..`;
  const pillar = `
    #...
    .*..
    ....
    ....
    .A..`;
  const jamb = `
    ....
    #*..
    ....
    ....
    .A..`;
  const chink = `
    .#..
    #*..
    ....
    ....
    .A..`;
  const mirror = { wallBounce: "mirror" };
  const left = (kind: "window" | "low" | "door", open = false): Setup => ({
    walls: [{ from: [-0.5, -9], to: [-0.5, 9], kind, open }],
  });

  testCases(
    frag,
    [
      miss(
        "sends the article's example two squares above the target",
        { map: alongside },
        [1, 1],
        [1, 1],
      ),
      miss(
        "sends it one square up with mirror",
        { map: alongside, options: mirror },
        [1, 1],
        [1, 2],
      ),
      miss("turns the remaining steps away from itself", { map: alongside }, [1, 3], [2, 0]),
      miss("turns them with mirror too", { map: alongside, options: mirror }, [1, 5], [3, 0]),
      miss("does the same when it lies ahead", { map: ahead }, [3, 3], [6, 2]),
      miss("keeps a straight step in its square", { map: alongside }, [4, 1], [1, 3]),
      miss("reverses the steps after it", { map: alongside }, [4, 5], [3, 3]),
      miss(
        "is not contact with the target",
        { map: alongside, options: { bounces: 2 } },
        [4, 1, 2, 1],
        [1, 2],
      ),
      miss(
        "lets a slide meet a figure in its first square",
        { map: alongside, figures: [{ id: "Y", at: [1, 2] }] },
        [1, 5],
        [1, 2],
      ),
      miss(
        "or in its second",
        { map: alongside, figures: [{ id: "Y", at: [1, 1] }] },
        [1, 5],
        [1, 1],
      ),
      miss("cuts a slide short of another wall", { map: nearNook }, [1, 1], [1, 1]),
      miss("reverses a step into an inner corner", { map: nook }, [1, 3], [2, 2]),
      miss("reverses a step onto an outer corner", { map: pillar }, [1, 3], [2, 2]),
      miss("lets a step graze a corner", { map: jamb }, [1, 1], [0, 0]),
      miss("does not let it between two corners", { map: chink }, [1, 1], [1, 1]),
      miss("rebounds it if it is a window", left("window"), [4, 3], [1, 0]),
      miss("or a closed door", left("door"), [4, 3], [1, 0]),
      miss("but not an open one", left("door", true), [4, 3], [-2, 0]),
      miss("nor a low wall", left("low"), [4, 3], [-2, 0]),
      miss(
        "never takes the grenade in, end on",
        { walls: [{ from: [1, 0], to: [5, 0] }] },
        [5, 3],
        [-1, 0],
      ),
      miss(
        "stops a miss on impact, which is displaced only once",
        { map: alongside, options: { impact: true, bounces: 3 } },
        [1, 5],
        [1, 3],
      ),
      miss(
        "leaves an impact alone where it is not in the way",
        { map: alongside, options: { impact: true, bounces: 3 } },
        [3, 3],
        [3, 1],
      ),
    ],
    it,
  );

  it("leaves every square entered on the drawn path", () => {
    const { events } = resolve(shot({ map: alongside }), frag, { dice: [2, 1, 3] });
    expect(events.find(({ type }) => type === "flight")?.data.path).toEqual([
      [1, 6],
      [1, 3],
      [1, 2],
      [1, 1],
      [2, 0],
    ]);
  });

  it("keeps any two bounces inside a closed room", () => {
    const map = `
      ######
      #....#
      #.#..#
      #A...#
      ######`;
    const scene = shot({ map, at: [4, 2], options: { bounces: 2 } });
    const floor = ["1,1", "2,1", "3,1", "4,1", "1,2", "3,2", "4,2", "1,3", "2,3", "3,3", "4,3"];
    const reached = new Set<string>();
    for (let way = 0; way < 24 * 24; way++) {
      const bounce = (n: number): number[] => [(n % 8) + 1, 2 * Math.floor(n / 8) + 1];
      const dice = [2, ...bounce(way % 24), ...bounce(Math.floor(way / 24))];
      // Contact may leave the second bounce unrolled.
      const stopped = resolve({ ...scene, rules: { frag: { bounces: 1 } } }, frag, {
        dice: dice.slice(0, 3),
      });
      const result =
        String(stopped.detonations[0]?.at) === "1,3" ? stopped : resolve(scene, frag, { dice });
      reached.add(String(result.detonations[0]?.at));
    }
    expect([...reached].sort()).toEqual(floor.sort());
  });
});
