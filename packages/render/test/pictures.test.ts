import { type Point, parseScene, play, resolve, type Scene } from "@lobber/core";
import { checkScene } from "@lobber/core/files";
import { gridOf } from "@lobber/core/geometry";
import { EXAMPLES } from "@lobber/examples";
import { aim, compare, odds } from "@lobber/odds";
import aliens from "@lobber/ruleset-aliens";
import frag from "@lobber/ruleset-frag";
import grit from "@lobber/ruleset-grit";
import gurps from "@lobber/ruleset-gurps";
import unit9 from "@lobber/ruleset-unit9";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toy } from "../../core/test/toy.js";
import { gridLayer, LIGHT, landingLayer, percent, storyOf } from "../src/layers/index.js";
import { areaOf } from "../src/layers/zones.js";
import { drawAim, drawComparison, drawOdds, drawResult, drawScene } from "../src/pictures/index.js";
import { toMarkup } from "../src/shape.js";

const RULESETS = [gurps, frag, grit, aliens, unit9];
const PEN = { scale: 100, palette: LIGHT };
const room = parseScene(EXAMPLES.room);
const duel: Scene = {
  figures: [
    { id: "A", at: [0, 0] },
    { id: "X", at: [5, 0] },
  ],
  throw: { by: "A", at: "X" },
};

/** The words of a picture. It fails unless all else is tags that close in order. */
function wordsOf(svg: string): string[] {
  const open: string[] = [];
  const words: string[] = [];
  const rest = svg.replace(
    /<(\/?)(\w+)(?: [\w-]+="[^"<]*")*(\/?)>([^<>]*)/g,
    (_, closes, tag, isEmpty, text: string) => {
      expect(tag).toMatch(/^(svg|g|title|text|path|rect|circle|line)$/);
      if (closes) expect(open.pop()).toBe(tag);
      else if (!isEmpty) open.push(tag);
      if (text.trim())
        words.push(text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)));
      return "";
    },
  );
  expect([rest, open]).toEqual(["", []]);
  expect(svg).not.toMatch(/NaN|Infinity|undefined|&(?!#\d+;)/);
  return words;
}

function holds(polygon: readonly Point[], [x, y]: Point): boolean {
  const crossed = polygon.filter(([ax, ay], i) => {
    const [bx, by] = polygon.at(i - 1) as Point;
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossed.length % 2 === 1;
}

describe("pictures", () => {
  it.each(RULESETS.map((ruleset) => [ruleset.meta.id, ruleset] as const))(
    "show each figure's outcome under %s",
    (_, ruleset) => {
      const result = resolve(room, ruleset, { seed: "1" });
      const words = wordsOf(drawResult(result));
      for (const [id, { team, outcome }] of Object.entries(result.figures))
        expect(words).toContain(`${id} (${team}): ${outcome}`);
      expect(words.filter((line) => line.startsWith("Assumed:"))).toHaveLength(
        result.assumptions.length,
      );
    },
  );

  it("keep names as text", async () => {
    const id = '</text><script>"&amp;';
    const scene: Scene = {
      title: `${id}\u0007\ud800`,
      figures: [
        { id, at: [0, 0], team: id },
        { id: "__proto__", at: [4, 0] },
      ],
      throw: { by: id, at: "__proto__" },
    };
    for (const svg of [
      drawScene(scene),
      drawResult(resolve(scene, toy, { seed: id })),
      drawOdds(scene, await odds(scene, toy)),
      drawAim(scene, await aim(scene, toy)),
      drawComparison(scene, await compare(scene, [{ label: id, ruleset: toy }])),
    ])
      expect(wordsOf(svg)).toContain(`${id}\ufffd\ufffd`);
  });

  it("give a figure's chance of being out", async () => {
    // Hit or miss, it goes off within 2 cells of X, and only a 6 downs it.
    expect(wordsOf(drawOdds(duel, await odds(duel, toy)))).toContain("17% out");
  });

  it("mark assumed numbers in a comparison, and give a refusal's reason", async () => {
    const far: Scene = { ...duel, throw: { by: "A", at: "X", grenade: "flash" } };
    const words = wordsOf(drawComparison(far, await compare(far, [toy, aliens])));
    expect(words).toContain("Refused");
    expect(words.join(" ")).toContain('has no "flash" grenade');
    expect(words).toContain("0%");
    expect(wordsOf(drawComparison(duel, await compare(duel, [toy])))).toContain("17%*");
  });

  it("draw an empty scene, and 5,000 walls in a few elements", () => {
    expect(wordsOf(drawScene({}))).toContain("0 figures. A cell is 5 ft.");
    const walls = Array.from({ length: 5000 }, (_, i) => {
      const [x, y] = [(i % 70) + 0.5, Math.floor(i / 70) + 0.5];
      return { from: [x, y], to: [x + 0.4, y + 0.4] } as NonNullable<Scene["walls"]>[number];
    });
    const scene: Scene = {
      walls,
      throw: { placed: true, at: [30, 30] },
      rules: { toy: { radius: 30 } },
    };
    for (const svg of [drawScene(scene), drawResult(resolve(scene, gurps))]) {
      expect(/class="wall" d="([^"]*)"/.exec(svg)?.[1]?.split("M")).toHaveLength(5001);
      expect(svg.split("<").length).toBeLessThan(200);
    }
  });
});

describe("layers", () => {
  it("shade just those points that a blast line reaches", () => {
    const end = fc
      .tuple(fc.integer({ min: -5, max: 4 }), fc.integer({ min: -5, max: 4 }))
      .map(([x, y]): [number, number] => [x + 0.5, y + 0.5]);
    const wall = fc.record({
      from: end,
      to: end,
      kind: fc.constantFrom("wall", "window", "low", "door"),
    });
    const centre: Point = [0.013, 0.171];
    fc.assert(
      fc.property(fc.array(wall, { maxLength: 4 }), (walls) => {
        const { board } = checkScene({ walls }).layout;
        const { reached } = areaOf(board, centre, { label: "blast", radius: 6 });
        for (let i = 0; i < 49; i++) {
          const point: Point = [(i % 7) - 2.893, Math.floor(i / 7) - 3.211];
          // A point at the very edge of a shadow may be drawn on either side of it.
          const around = [-0.05, 0.05].flatMap((dx) =>
            [-0.05, 0.05].map((dy) =>
              board.isClear("blast", centre, [point[0] + dx, point[1] + dy]),
            ),
          );
          if (new Set(around).size === 1) expect(holds(reached, point)).toBe(around[0]);
        }
      }),
      { numRuns: 40 },
    );
  });

  it("cover whole cells with a zone that counts them", () => {
    const { board } = checkScene({}).layout;
    const zone = (shape: "square" | "diamond") =>
      areaOf(board, [0, 0], { label: "", radius: 2, shape }).reached;
    const points: Point[] = [
      [2.4, 2.4],
      [2.6, 0.1],
      [1, 1.01],
      [2, 1],
    ];
    expect(points.map((point) => holds(zone("square"), point))).toEqual([true, false, true, true]);
    expect(points.map((point) => holds(zone("diamond"), point))).toEqual([
      false,
      false,
      true,
      false,
    ]);
  });

  it("follow the logged path, and count down fuses and clouds", () => {
    const story = (scene: Scene, dice: number[]) =>
      storyOf(play(scene, toy, { dice, wait: false }).result, checkScene(scene).layout);
    // A miss, which slides 2 cells to the right of the throw.
    const missed = story(
      { ...duel, throw: { by: "A", at: [9, 0], rules: { toy: { fuse: 3 } } } },
      [1, 2],
    );
    expect(missed.flights[0]?.path).toEqual([
      [0, 0],
      [9, 0],
      [9, 2],
    ]);
    expect([missed.live, missed.bursts]).toEqual([[{ at: [9, 2], rounds: 3 }], []]);
    const gas: Scene = {
      actions: [{ throw: { placed: true, at: [0, 0], grenade: "gas" } }, { wait: 1 }],
    };
    expect(story(gas, []).clouds).toMatchObject([{ label: "gas", rounds: 1 }]);
  });

  it("size a landing dot's area by its chance", () => {
    const { children } = landingLayer(PEN, [
      { at: [0, 0], p: 0.8 },
      { at: [3, 0], p: 0.2 },
    ]);
    const [large = 0, small = 0] = children.flatMap((child) =>
      typeof child === "object" && child.tag === "circle" ? Number(child.attributes.r) : [],
    );
    expect(large / small).toBeCloseTo(2);
  });

  it.each([
    ["square", "50 -200L50 200"],
    ["hex-flat", "57.74 0L28.87 50"],
    ["hex-pointy", "50 -28.87L50 28.87"],
  ] as const)("draw a side of the cell at the origin on a %s grid", (kind, side) => {
    expect(toMarkup(gridLayer(PEN, gridOf(kind), { x: -2, y: -2, width: 4, height: 4 }))).toContain(
      side,
    );
  });

  it("never round a chance to impossible or certain", () => {
    expect([0, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
  });
});
