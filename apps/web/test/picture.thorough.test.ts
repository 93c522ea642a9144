import { describe, expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { inBrowser, SIZES, YARD } from "./suite.js";

/** Drops a picture of 500 by 300 pixels. */
function dropPicture(app: App, name: string, type: string): Promise<void> {
  return app.page.evaluate(
    async ([name, type]) => {
      const canvas = new OffscreenCanvas(500, 300);
      canvas.getContext("2d")?.fillRect(0, 0, 500, 300);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([await canvas.convertToBlob({ type })], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, type] as const,
  );
}

/** Where the picture lies on the map, in cells. */
const placeOf = (app: App) => () =>
  app.page
    .locator(".map image")
    .evaluate((image) =>
      ["x", "y", "width", "height"].map((key) => Number(image.getAttribute(key))),
    );

const near = (numbers: readonly number[]) => numbers.map((one) => expect.closeTo(one, 0.7));

inBrowser("a picture as the map", ({ visit }) => {
  describe.each(SIZES)("on a %s", (_, size) => {
    it("is lined up by marking cells, is kept, and can be lined up again", async () => {
      const app = await visit(size);
      await dropPicture(app, "crypt.png", "image/png");
      const box = await app.page.locator(".marking image").boundingBox();
      const { x = 0, y = 0, width = 0 } = box ?? {};
      const at = (across: number, down: number) =>
        [x + (across * width) / 500, y + (down * width) / 500] as const;
      // Its cells are 50 pixels wide, and their lines start 10 from the left and 20 from the top.
      const { mouse, touchscreen } = app.page;
      if ("hasTouch" in size)
        for (const end of [at(60, 70), at(260, 270)]) await touchscreen.tap(...end);
      else {
        await mouse.move(...at(260, 270));
        await mouse.down();
        await mouse.move(...at(60, 70), { steps: 2 });
        await mouse.up();
      }
      await app.field("Cells marked").fill("4");
      expect(await app.barriers()).toEqual([]);
      await app.press("Start a table with it");
      await shows(placeOf(app), near([-0.7, -0.9, 10, 6]));

      await app.page.reload();
      await shows(placeOf(app), near([-0.7, -0.9, 10, 6]));
      await app.press("Scene");
      await app.press("Line up");
      for (const [label, pixels] of Object.entries({ "Cell width": "25", Left: "0", Top: "0" }))
        await app.type(label, pixels);
      await app.press("Line it up");
      // The marked cell had its centre at y = -0.65, so it goes to the row at -1.
      await shows(placeOf(app), [-0.5, -1.5, 20, 12]);
      await app.press("Remove the picture");
      await shows(() => app.count(".map image"), 0);
    });
  });

  it("is kept under the open table over a reload that comes as soon as it is shown", async () => {
    const app = await visit();
    await dropPicture(app, "yard.png", "image/png");
    await app.field("Cell width").fill("100");
    await app.holdUpPictures(3_000);
    await app.press("Put it under this table");
    await app.page.locator(".map image").waitFor();
    await app.reload();
    await shows(() => app.count(".map image"), 1);
  });

  it("goes under the open table as JPEG or WebP, and changes nothing if it is damaged", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.drop("torn.png", "\x89PNG");
    await shows(
      () => app.texts(".notice[role=alert] p"),
      [expect.stringMatching(/torn\.png.*picture/)],
    );
    for (const [kind, side] of [
      ["jpeg", 100],
      ["webp", 50],
    ] as const) {
      await dropPicture(app, `yard.${kind}`, `image/${kind}`);
      await app.field("Cell width").fill(String(side));
      await app.press("Put it under this table");
      await shows(placeOf(app), [-0.5, -0.5, 500 / side, 300 / side]);
    }
    expect(Object.keys(await app.outcomes())).toEqual(["A", "X", "Y"]);
  });
});
