import { expect, it } from "vitest";
import { shows } from "./app.js";
import { inBrowser, SIZES } from "./suite.js";

const [, [, PHONE]] = SIZES;

inBrowser("Quick", ({ visit }) => {
  it("is first on a phone, answers in five taps, and a second time in two", async () => {
    let taps = 0;
    const app = await visit({
      ...PHONE,
      view: "quick",
      before: async (page) => {
        await page.exposeFunction("tapped", () => taps++);
        await page.addInitScript(`addEventListener("pointerdown", () => tapped(), true)`);
      },
    });
    const tapAndType = async (label: string, text: string): Promise<void> => {
      await app.field(label).tap();
      await app.page.keyboard.type(text);
    };
    await tapAndType("Throwing", "12");
    await tapAndType("How far", "15");
    for (const _ of [2, 3]) await app.press("One foe more");
    // Throwing 12, +4 at a spot, and -5 for 15 yards.
    await shows(() => app.texts(".needs"), ["Roll 11 or less on 3d6"]);
    await shows(() => app.texts(".chances tbody th"), ["thrower", "t1", "t2", "t3"]);
    expect(await app.texts(".answer .aside")).toContainEqual(
      expect.stringContaining("On target 63%"),
    );
    await app.press("Throw it");
    await shows(() => app.count(".outcomes li"), 4);
    expect(taps).toBe(5);
    expect(await app.barriers()).toEqual([]);

    const answer = await app.texts(".short-answer");
    await app.reload();
    expect(await app.texts(".short-answer")).toEqual(answer);
    await tapAndType("How far", "20");
    await shows(() => app.texts(".needs"), ["Roll 10 or less on 3d6"]);
    await tapAndType("Your roll", "13\n");
    await shows(
      () => app.texts(".short-answer .roll"),
      [expect.stringMatching(/rolls 13: misses by 3/)],
    );
    expect(taps).toBe(7);
    const foot = await app.page
      .locator(".short-answer")
      .evaluate((one) => one.getBoundingClientRect().bottom);
    expect(foot).toBeLessThanOrEqual(PHONE.viewport.height);
  });
});
