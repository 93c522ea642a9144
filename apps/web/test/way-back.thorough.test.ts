import { expect, it } from "vitest";
import { shows } from "./app.js";
import { PIXEL, SHEET } from "./files.js";
import { inBrowser, YARD } from "./suite.js";

inBrowser("nothing is lost with no way back", ({ visit }) => {
  it("brings back a removed ruleset file after a reload", async () => {
    const app = await visit();
    await app.press("Rules");
    await app.page.getByRole("button", { name: "A small starter" }).click();
    const text = await app.saved("Download");
    await app.press("Remove");
    await app.reload();
    await app.press("Undo");
    await app.press("Rules");
    expect(await app.saved("Download")).toBe(text);
  });

  it("keeps a tab's Undo through a tap in another, and a deleted table deleted", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.press("Scene");
    await app.select("Y");
    await app.press("Remove");
    const other = await app.secondTab();
    await other.tap([4, 1]);
    await shows(async () => (await app.scene()).throw?.at, [4, 1]);
    for (const _ of [1, 2]) await app.press("Undo");
    await shows(async () => Object.keys(await other.outcomes()), ["A", "X", "Y"]);

    await app.press("Tables");
    await app.press("Delete scene");
    await shows(() => other.name(), "Room");
    await other.tap([8, 2]);
    expect(await other.tableNames()).toEqual(["Room"]);
    await app.press("Bring back scene");
    expect(await other.tableNames()).toEqual(["Room", "scene"]);
  });

  it("keeps a sheet that is dropped with a picture", async () => {
    const app = await visit();
    await app.dropAll({ "wren.gcs": SHEET, "hall.png": `data:image/png;base64,${PIXEL}` });
    await app.type("Cell width", "4");
    await app.press("Start a table with it");
    await shows(() => app.name(), "hall");
    await shows(async () => Object.keys(await app.outcomes()), ["wren"]);
  });

  it("says which of the dropped files opened, and that another game does not use a sheet", async () => {
    const app = await visit();
    await app.dropAll({ "yard.json": YARD, "rules.pdf": "%PDF-1.4", "wren.gcs": SHEET });
    await shows(
      () => app.alerts(),
      [expect.stringMatching(/^Opened yard.json, wren.gcs\. .*rules\.pdf/)],
    );
    expect(await app.texts(".notice li")).toContainEqual(
      expect.stringContaining("Pebbles does not use them"),
    );
  });
});
