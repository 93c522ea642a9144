import { describe, expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { inBrowser, SIZES, YARD } from "./suite.js";

const chancesIn = (app: App, name: string) => () =>
  app.page.getByRole("article", { name, exact: true }).locator(".fates b").allTextContents();

async function comparingPebbles(app: App): Promise<void> {
  await app.press("Compare");
  await app.page.getByText("Games and variants").click();
  await app.press("None");
  await app.press("Pebbles");
}

inBrowser("Compare", ({ visit }) => {
  // X is 1 cell from the aim point and has a grit of 3. Y is 3.16 cells away and has none.
  describe.each(SIZES)("on a %s", (_, size) => {
    it("has the switch to a sweep on the screen, beside the first example's title", async () => {
      const app = await visit(size);
      await app.press("Compare");
      for (const name of ["This throw", "Sweep a value"]) {
        const box = await app.page.getByRole("button", { name }).boundingBox();
        expect(box ? box.x + box.width : Infinity).toBeLessThanOrEqual(size.viewport.width);
      }
    });

    it("keeps and shares named variants, starts with the verdict, and offers the best aim", async () => {
      const app = await visit(size);
      await app.open(YARD);
      await comparingPebbles(app);
      for (const [name, reach] of [
        ["Big", "4"],
        ["Dud", "0.5"],
      ] as const) {
        await app.field("Add a variant").selectOption("Pebbles");
        await app.type("Name", name);
        await app.page.getByRole("dialog").getByText("The blast").click();
        await app.field("Reach").fill(reach);
        await app.press("Close");
      }
      await shows(chancesIn(app, "Dud"), ["0%", "0%", "0%"]);
      expect(await chancesIn(app, "Big")()).toEqual(["0%", "50%", "100%"]);
      expect(await chancesIn(app, "Pebbles")()).toEqual(["0%*", "50%*", "0%*"]);
      expect(await app.texts(".ranking b")).toEqual(["1.50", "0.50*", "0.00"]);
      expect((await app.texts(".awards > div"))[0]).toMatch(/^Deadliest hereBig1\.50/);
      expect(await app.barriers()).toEqual([]);

      // A reach of 2 takes in both from between them, and one of 0.5 does best on Y.
      await app.field("Each at its own best aim").check();
      await shows(() => app.texts(".ranking b"), ["1.50*", "1.50", "1.00"]);
      expect(await app.saved("Download CSV")).toMatch(/^Dud,throw,2,1,/m);
      expect(await app.saved("Download SVG")).toMatch(/<svg.*Dud/s);

      await app.page.reload();
      await app.press("Share");
      await shows(() => app.field("Link").inputValue(), expect.stringContaining("#"));
      const friend = await visit({ url: await app.field("Link").inputValue() });
      await friend.press("Compare");
      await shows(() => friend.texts(".ranking b"), ["1.50*", "1.50", "1.00"]);
    });

    it("sweeps a value", async () => {
      const app = await visit(size);
      await app.open(YARD);
      await comparingPebbles(app);
      await app.press("Sweep a value");
      await app.field("Under").selectOption("Pebbles");
      await app.field("Vary").selectOption("target.grit");
      await app.type("Values", "1 to");
      await app.type("Values", "1 to x");
      await shows(() => app.texts(".field .problem"), [expect.stringContaining("5 to 50 by 5")]);
      await app.type("Values", "0 to 6 by 3, 7");
      // Only X is reached, and the mean is over X and Y.
      await shows(() => app.texts(".swept td"), ["50.0%*", "25.0%*", "0%*", "refused"]);
      await shows(() => app.count(".swept .chart svg"), 1);
      expect(await app.barriers()).toEqual([]);
      expect(await app.saved("Download CSV")).toMatch(/^3,Pebbles,0\.25,/m);
      expect(await app.saved("Download SVG")).toContain("<svg");
    });
  });

  it("shows all of 21 figures, and tells long names apart", async () => {
    const app = await visit();
    const skeletons = Array.from({ length: 20 }, (_, i) => ({
      id: `skeleton archer of the lower crypt, number ${i + 1}`,
      at: [4 + (i % 5), Math.floor(i / 5)],
      team: "undead",
    }));
    await app.open({ ...YARD, figures: [YARD.figures[0], ...skeletons] });
    await comparingPebbles(app);
    await shows(() => app.count(".contender"), 1);
    expect(new Set(await app.texts(".fates li > span")).size).toBe(21);
  });
});
