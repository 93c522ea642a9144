import { describe, expect, it } from "vitest";
import { shows } from "./app.js";
import { inBrowser, SIZES } from "./suite.js";

const STREET = {
  title: "A street",
  ruleset: "gurps",
  cell: "1 yd",
  figures: [
    { id: "A", at: [0, 0], team: "blue", rules: { gurps: { throwing: 12 } } },
    { id: "X", at: [7, 0], team: "red" },
    { id: "Y", at: [7, 4], team: "red" },
  ],
  walls: [{ from: [3.5, -1.5], to: [3.5, 1.5] }],
  throw: { by: "A", at: [7, 0] },
};

inBrowser("height", ({ visit }) => {
  describe.each(SIZES)("on a %s", (_, size) => {
    it("gives a wall a top, raises and sinks ground, and lifts a figure", async () => {
      const app = await visit(size);
      await app.open(STREET);
      await shows(() => app.texts(".odds .problem"), [expect.stringMatching(/height/i)]);
      expect(await app.count(".side-view")).toBe(0);
      await app.press("Scene");
      await app.tap([3.5, 1]);
      await app.type("Height", "8");
      await shows(() => app.texts(".field .problem"), [expect.stringContaining("not a length")]);
      await app.type("Height", "8 ft");
      await app.press("Throw");
      // Throwing 12, +4 at a spot, -3 for 7 yards, and -4 unseen.
      await shows(() => app.texts(".needed"), ["7 yd away. Roll 9 or less on 3d6"]);
      expect(await app.texts(".side-view text")).toContain("8 ft");
      expect(await app.barriers()).toEqual([]);

      await app.press("Scene");
      await app.press("Raise");
      await app.drag([5.6, 2.6], [8.4, 4.4]);
      await app.type("Elevation", "12 ft");
      await app.press("Sink");
      for (const corner of [
        [5.6, -0.4],
        [7.4, 0.4],
      ] as const)
        await app.tap(corner);
      await app.select("A");
      await app.type("Elevation", "-2 ft");
      await shows(() => app.count(".field .problem"), 1);
      await app.type("Elevation", "30 ft");
      const trench = { from: [5.5, -0.5], to: [7.5, 0.5], elevation: "-4 ft" };
      expect(await app.scene()).toMatchObject({
        figures: [{ elevation: "30 ft" }, {}, {}],
        ground: [{ from: [5.5, 2.5], to: [8.5, 4.5], elevation: "12 ft" }, trench],
      });
      await app.press("Erase");
      await app.tap([5.9, 2.9]);
      await app.reload();
      expect((await app.scene()).ground).toEqual([trench]);
    });
  });
});
