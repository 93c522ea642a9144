import { advance, type Point, turn } from "@lobber/core";
import { checkScene, readDocument, writeScene } from "@lobber/core/files";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf, imported, line, universalVtt } from "./fixtures.js";

const sceneOf = (...line_of_sight: object[]) => imported([universalVtt({ line_of_sight })]).scene;

/** Whether a blast passes between two points of the file, once the scene has been saved and read. */
function passes(polylines: object[], from: Point, to: Point): boolean {
  const { value } = readDocument(writeScene(sceneOf(...polylines)), "saved");
  const [a, b] = [advance(from, [1, 1], -0.5), advance(to, [1, 1], -0.5)];
  return checkScene(value).layout.board.isClear("blast", a, b);
}

describe("joining the ends of walls", () => {
  it("closes a gap of 0.02 between two ends, and leaves one of 0.03", () => {
    const gap = (width: number) => [line(1, 2, 3, 2), line(3 + width, 2, 6, 2)];
    expect(sceneOf(...gap(0.02)).walls).toHaveLength(2);
    expect(passes(gap(0.02), [3.01, 1], [3.01, 3])).toBe(false);
    expect(passes(gap(0.03), [3.01, 1], [3.01, 3])).toBe(true);
  });

  it("puts an end on the wall that it falls short of", () => {
    expect(sceneOf(line(1, 2, 6, 2), line(3, 5, 3, 2.01)).walls).toEqual([
      { from: [0.5, 1.5], to: [5.5, 1.5] },
      { from: [2.5, 4.5], to: [2.5, 1.5] },
    ]);
  });

  it("does not shrink a curve of very short walls", () => {
    const curve = line(...Array.from({ length: 301 }, (_, i) => [1 + i / 100, 2]).flat());
    for (const x of [1.05, 1.5, 2.515, 3.95]) expect(passes([curve], [x, 1], [x, 3])).toBe(false);
  });

  it("leaves no way through any narrow gap among slanting walls", () => {
    const real = (min: number, max: number) =>
      fc.integer({ min: min * 1e6, max: max * 1e6 }).map((n) => n / 1e6);
    const side = fc.record({
      short: real(-0.014, 0.014),
      over: fc.oneof(real(0, 0.013), real(0, 1)),
    });
    // A pinwheel: each side of a room runs on past one corner, and ends near the next side.
    const room = fc.tuple(real(0, 90), fc.array(side, { minLength: 4, maxLength: 4 }));
    fc.assert(
      fc.property(room, ([angle, sides]) => {
        const centre: Point = [5, 4];
        const at = (x: number, y: number, i: number) =>
          advance(centre, turn([x, y], angle + 90 * i), 1);
        const walls = sides.map(({ short, over }, i) =>
          line(...at(-2 - over, -2, i), ...at(2 - short, -2, i)),
        );
        const { board } = checkScene(sceneOf(...walls)).layout;
        const inside = advance(centre, [1, 1], -0.5);
        for (const [i, { short }] of sides.entries()) {
          for (const share of [0, 0.5, 1]) {
            const beyond = advance(at(2 * (2 - short * share), -4, i), [1, 1], -0.5);
            expect(board.isClear("blast", inside, beyond)).toBe(false);
          }
        }
        for (const end of board.obstacles.flatMap(({ from, to }) => [from, to])) {
          const beyond: Point = [2 * end[0] - inside[0], 2 * end[1] - inside[1]];
          expect(board.isClear("blast", inside, beyond)).toBe(false);
        }
      }),
      { numRuns: 200 },
    );
  });

  it("takes 50,000 walls, and refuses one more", () => {
    const zigzag = (count: number) =>
      Array.from({ length: count }, (_, i) => {
        const [x, y] = [i % 250, Math.floor(i / 250)];
        return line(x, y + (x % 2) / 2, x + 0.99, y + ((x + 1) % 2) / 2);
      });
    const resolution = { map_size: { x: 300, y: 300 } };
    const map = (count: number) => universalVtt({ resolution, line_of_sight: zigzag(count) });
    expect(imported([map(50_000)]).scene.walls).toHaveLength(50_000);
    expect(errorOf([map(50_001)])).toBe("limit: file is over the limit of 50,000 walls");
  });

  it("refuses a heap of walls that would take minutes", () => {
    const heap = Array.from({ length: 5_000 }, (_, i) => line(i / 1e4, 1, 5 + i / 1e4, 1));
    expect(errorOf([universalVtt({ line_of_sight: heap })])).toContain("on top of one another");
  });
});
