import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readPlainWalls } from "../src/files/plain-walls.js";
import { validate } from "../src/files/read/validate.js";
import { sceneSchema } from "../src/scene/schema.js";

describe("the check of plain walls", () => {
  const number = fc.constantFrom(0, -0, 1.5, -100_000, 7, 2, 3, 100_001, "2", Number.NaN);
  const point = fc.oneof({ weight: 9, arbitrary: fc.tuple(number, number) }, fc.array(number));
  const wall = fc.record(
    {
      id: fc.constantFrom("door", "", 7),
      to: point,
      from: point,
      kind: fc.constantFrom("wall", "door", "window", "low", "Door", "solid", undefined),
      open: fc.constantFrom(true, false, "yes"),
      colour: fc.constant("red"),
    },
    { requiredKeys: ["from", "to"] },
  );

  it("gives what the schema gives, or nothing", () => {
    let taken = 0;
    fc.assert(
      fc.property(wall, (each) => {
        const walls = readPlainWalls([each]);
        if (walls === undefined) return;
        taken++;
        const { written, value } = validate(sceneSchema, { walls: [each] });
        expect(JSON.stringify({ walls: walls.written })).toBe(JSON.stringify(written));
        expect(walls.filled).toStrictEqual(value.walls);
      }),
      { numRuns: 20_000 },
    );
    expect(taken).toBeGreaterThan(20);
  });
});
