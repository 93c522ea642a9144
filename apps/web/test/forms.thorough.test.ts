import { parseScene } from "@lobber/core";
import { describe, expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { inBrowser, SIZES } from "./suite.js";

const RANGE = {
  title: "A range",
  ruleset: "gurps",
  figures: [
    { id: "A", at: [0, 0] },
    { id: "X", at: [6, 0] },
  ],
  throw: { by: "A", at: [5, 0] },
};

const sceneOf = async (app: App) => parseScene(await app.download("Scene"));
const problems = (app: App) => () => app.texts(".field .problem");
const hasFocus = (app: App, label: string) => () =>
  app.field(label).evaluate((input) => input === document.activeElement);

inBrowser("forms", ({ visit }) => {
  describe.each(SIZES)("on a %s", (_, size) => {
    it("takes DR by location, conditions and modifiers in rows", async () => {
      const app = await visit(size);
      await app.open(RANGE);
      await app.page.getByText("More about this throw").click();
      for (const [i, label, value] of [
        [1, "darkness", "-3"],
        [2, "wind", "-1"],
      ] as const) {
        await app.press("Add to Modifiers");
        await app.page.keyboard.type(label);
        await app.page.keyboard.press("Tab");
        expect(await hasFocus(app, `Modifiers ${i}: Value`)()).toBe(true);
        expect(await problems(app)()).toEqual([]);
        await app.page.keyboard.type(value);
      }
      await app.press("Remove Modifiers 1");
      await app.press("Add to Modifiers");

      await app.press("Scene");
      await app.press("X");
      await app.press("DR: In detail");
      await app.field("Add to DR").selectOption("Skull");
      await app.page.keyboard.type("6");
      await app.field("Add to DR").selectOption("Torso");
      await app.press("Torso: In detail");
      await app.type("All", "4");
      await app.type("Crushing", "2");
      await app.page.getByText("Wounds and conditions").click();
      await app.press("Add to Conditions");
      await app.page.keyboard.type("stunned");
      expect(await app.barriers()).toEqual([]);

      const scene = await sceneOf(app);
      expect(scene.throw?.rules).toEqual({ gurps: { modifiers: [{ label: "wind", value: -1 }] } });
      expect(scene.figures?.[1]).toMatchObject({
        rules: { gurps: { dr: { skull: 6, torso: { all: 4, cr: 2 } } } },
        state: { conditions: ["stunned"] },
      });
    });

    it("takes a new card and a table's row, and does not close on a card that is half made", async () => {
      const app = await visit(size);
      await app.open({ ...RANGE, ruleset: "grit" });
      await app.press("Options");
      await app.type("Matrix: new entry", "11");
      await app.page.keyboard.type("18");
      await app.field("Catalogue: new entry").fill("mine");
      await app.press("Add to Catalogue");
      await app.field("Radius").fill("15 ft");
      await app.press("Close");
      await shows(problems(app), [expect.stringContaining("This is a new grenade")]);
      await app.field("Damage").fill("2d6");
      expect(await app.barriers()).toEqual([]);
      await app.press("Close");
      expect((await sceneOf(app)).rules).toEqual({
        grit: { matrix: { 11: 18 }, catalogue: { mine: { radius: "15 ft", damage: "2d6" } } },
      });
    });
  });

  it("stops a closing dialog at a bad value, however it is closed, until that is put back", async () => {
    const app = await visit();
    await app.open({ ...RANGE, ruleset: "frag" });
    await app.press("Options");
    await app.field("Bounces").fill("lots");
    const { keyboard, mouse } = app.page;
    const byKey = () => keyboard.press("Escape");
    for (const close of [() => app.press("Close"), byKey, byKey, () => mouse.click(5, 400)]) {
      await close();
      await shows(problems(app), ['Must be a number, not "lots".']);
      await shows(hasFocus(app, "Bounces"), true);
    }
    await app.press("Bounces: Put it back");
    await app.field("Bounces").fill("3");
    await byKey();
    expect((await sceneOf(app)).rules).toEqual({ frag: { bounces: 3 } });
  });

  it("takes what is typed, and then the tick of a box beside it", async () => {
    const app = await visit();
    await app.open({ ...RANGE, ruleset: "frag" });
    await app.press("Options");
    await app.field("Bounces").fill("3");
    await app.field("Impact").click();
    await app.press("Close");
    expect((await sceneOf(app)).rules).toEqual({ frag: { bounces: 3, impact: true } });
  });

  it("says what is still assumed, and lets a dropdown's default be confirmed", async () => {
    const app = await visit();
    await app.open({ ...RANGE, ruleset: "unit9", rules: { unit9: { test: { target: 12 } } } });
    const assumed = async () => (await app.texts(".assumptions li")).join("\n");
    await shows(assumed, expect.stringMatching(/A Standard Test rolls a d10(?!.*makes? 10)/s));
    expect(await assumed()).not.toContain("makes 10");
    await app.button("Replace Test").first().click();
    for (const name of ["Die", "Mode", "Ties"]) await app.press(`${name}: Confirm`);
    await app.press("Close");
    await shows(() => app.button("Replace Test").count(), 0);
    expect((await sceneOf(app)).rules).toMatchObject({ unit9: { test: { mode: "roll-over" } } });
  });
});
