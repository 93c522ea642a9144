import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseScene } from "@lobber/core";
import { expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { MAP, PIXEL } from "./files.js";
import { serve } from "./harness.js";
import { inBrowser, PLUGIN, YARD } from "./suite.js";
import { LINK_V1, STORED_V1 } from "./version-1.js";
import WRITTEN_V1 from "./version-1.json" with { type: "json" };
import WRITTEN_V2 from "./version-2.json" with { type: "json" };

const ids = (app: App) => async () => Object.keys(await app.outcomes());
const chances = (app: App) => () => app.texts(".chances td b");

const storing = (text: string) => ({
  before: (page: App["page"]) =>
    page.addInitScript(
      (kept) => localStorage.length || localStorage.setItem("lobber.table", kept),
      text,
    ),
});

async function addFigure(app: App, cell: [number, number]): Promise<void> {
  await app.press("Scene");
  await app.press("Figure");
  await app.tap(cell);
}

inBrowser("many tables", ({ visit, folder, lobber }) => {
  it("keeps two tabs on one table in step", async () => {
    const older = await visit();
    await older.open(YARD);
    const newer = await older.secondTab();
    await addFigure(newer, [2, 2]);
    await shows(ids(older), ["A", "X", "Y", "B"]);
    await older.tap([4, 1]);
    await shows(async () => (await newer.scene()).throw?.at, [4, 1]);
    await older.reload();
    expect(await ids(older)()).toEqual(["A", "X", "Y", "B"]);
  });

  it("keeps both changes if a tab has missed another's, and each tab's own table", async () => {
    const deaf = await visit({
      before: (page) =>
        page.addInitScript(() => {
          for (const type of ["storage", "focus"])
            addEventListener(type, (event) => event.stopImmediatePropagation());
        }),
    });
    await deaf.open(YARD);
    const other = await deaf.secondTab();
    await addFigure(other, [2, 2]);
    await deaf.tap([4, 1]);
    await shows(() => deaf.texts(".notice p"), [expect.stringContaining("Both are kept")]);
    for (const tab of [deaf, other]) await tab.reload();
    expect([await deaf.name(), await other.name()]).toEqual(["scene (this tab)", "scene"]);
    expect((await deaf.scene()).throw?.at).toEqual([4, 1]);
    expect(await ids(other)()).toEqual(["A", "X", "Y", "B"]);
  });

  it("makes, renames, copies and deletes tables, each with its picture", async () => {
    const app = await visit();
    await app.drop("hall.dd2vtt", MAP);
    await app.page.locator(".map image").waitFor();
    await app.press("Tables");
    await app.press("Rename hall");
    await app.type("Name of the table", "<b>Hall</b>");
    await app.press("Copy <b>Hall</b>");
    await app.press("Delete <b>Hall</b>");
    expect(await app.barriers()).toEqual([]);
    await app.page.getByRole("button", { name: /^New table/ }).click();
    await shows(() => app.name(), "New table");
    expect(await app.count(".map image")).toBe(0);

    await app.reload();
    expect(await app.tableNames()).toEqual(["<b>Hall</b> (copy)", "New table", "Room"]);
    await app.press("Tables");
    await app.page.locator(".tables .name", { hasText: "(copy)" }).click();
    await app.page.locator(".map image").waitFor();

    const friend = await visit();
    await friend.drop("hall.table.json", await app.download("Table"));
    await friend.page.locator(".map image").waitFor();
    await friend.reload();
    await friend.page.locator(".map image").waitFor();
  });

  it("opens a link as another table, once", async () => {
    const sender = await visit();
    const link = await sender.link();
    const app = await visit();
    await app.open(YARD);
    for (const _ of [1, 2]) {
      await app.page.goto(link);
      await shows(async () => [await app.name(), app.page.url().includes("#")], ["Room 2", false]);
    }
    await app.tap([9, 3]);
    await app.reload();
    expect(await app.tableNames()).toEqual(["Room", "Room 2", "scene"]);
    await app.press("Tables");
    await app.page.locator(".tables .name", { hasText: "scene" }).click();
    await shows(ids(app), ["A", "X", "Y"]);
  });

  it("gives a link the sender's odds, whichever side has a config", async () => {
    const plain = await visit();
    const elsewhere = join(folder, "elsewhere");
    mkdirSync(elsewhere);
    writeFileSync(
      join(elsewhere, "lobber.config.yaml"),
      "figures: { X: { rules: { pebbles: { grit: 5 } } } }",
    );
    const server = await serve(elsewhere, ["--plugin", join(folder, PLUGIN)]);
    try {
      const tough = await visit({ url: server.url });
      const links: string[] = [];
      for (const app of [plain, tough]) {
        await app.open(YARD);
        links.push(new URL(await app.link()).hash);
      }
      await shows(chances(tough), ["0%", "17%", "0%"]);
      await tough.page.goto(server.url + links[0]);
      await shows(chances(tough), ["0%", "50%", "0%"]);
      await plain.page.goto(plain.page.url() + links[1]);
      await shows(chances(plain), ["0%", "17%", "0%"]);
    } finally {
      await server.stop();
    }
  });

  it("leaves a table that it cannot open, goes on saving, and reads its download", async () => {
    for (const [cause, text] of [
      ["from a newer Lobber", '{"version":3,"name":"Later"}'],
      ["damaged", STORED_V1.slice(0, 80)],
      ["not loaded", STORED_V1.replaceAll("pebbles", "marbles")],
    ] as const) {
      const app = await visit(storing(text));
      await shows(() => app.alerts(), [expect.stringContaining(cause)]);
      const started = app.page.waitForEvent("download");
      await app.press("Download it");
      const file = readFileSync(await (await started).path(), "utf8");
      expect(file).toBe(text);
      await app.press("Dismiss");
      await app.tap([9, 3]);
      await app.reload();
      expect((await app.scene()).throw?.at).toEqual([9, 3]);
      expect(await app.page.evaluate(() => localStorage.getItem("lobber.table"))).toBe(text);
      if (cause !== "not loaded") continue;
      await app.drop("kept.table.json", file.replaceAll("marbles", "pebbles"));
      await shows(() => app.outcomes(), { A: "unharmed", X: "down" });
    }
  });

  it("opens the first release's work and links, as two tables", async () => {
    const app = await visit({ ...storing(STORED_V1), url: LINK_V1 });
    await shows(() => app.name(), "Linked");
    expect(await app.texts(".steps .words")).toContainEqual(expect.stringContaining("Rolls 6"));
    await app.press("Tables");
    await app.page.locator(".tables .name", { hasText: "Kept" }).click();
    await shows(() => app.outcomes(), { A: "unharmed", X: "down" });
    await app.press("Start again");
    await app.reload();
    expect(await app.outcomes()).toEqual({ A: "unharmed", X: "unharmed" });
  });

  it("shows the first release's fights as it left them, and plays them on", async () => {
    for (const { stored, link, outcomes } of [WRITTEN_V1.oneThrow, WRITTEN_V1.midFight])
      for (const way of [storing(stored), { url: link }]) {
        const app = await visit(way);
        await shows(() => app.outcomes(), outcomes);
        const old = JSON.parse(stored).scene;
        const { figures, state } = await app.scene();
        expect({ figures, state }).toEqual({ figures: old.figures, state: old.state });
        await app.press("End round");
        await shows(() => app.texts(".facts b"), [`Round ${old.state.round + 1}`]);
        expect(await app.alerts()).toEqual([]);
        await app.page.context().close();
      }
  });

  it("opens the second release's tables and links whole", async () => {
    for (const { stored, link, scene } of Object.values(WRITTEN_V2))
      for (const way of [storing(stored), { url: link }]) {
        const app = await visit(way);
        // The stats in these scenes came from a config, which storage does not hold.
        const { figures: all = [], walls, state } = parseScene(scene);
        const figures = all.map(({ rules, ...figure }) => figure);
        expect(await app.scene()).toMatchObject({ figures, state, ...(walls && { walls }) });
        const { steps, files, drafts, compare, asked } = JSON.parse(await app.download("Table"));
        const { name, start, ruleset, version, savedAt, realDice, roundByRound, ...rest } =
          JSON.parse(stored);
        expect({ steps, files, drafts, compare, asked }).toEqual(rest);
        expect(await app.alerts()).toEqual([]);
      }
  });

  it("shows an earlier release's result whole, though the rules now give another", async () => {
    const app = await visit();
    const { state: _, ...saved } = JSON.parse(
      lobber(["throw", "room", "-r", "gurps", "--seed", "3", "--json"]),
    );
    const figures = { ...saved.figures, A: { ...saved.figures.A, outcome: "dead", damage: 70 } };
    const ruleset = { id: "gurps", version: "0.1.0" };
    await app.drop("old.json", { ...saved, lobber: "0.1.0", ruleset, figures });
    await shows(() => app.name(), "old");
    await app.reload();
    expect((await app.outcomes()).A).toBe("dead");
    expect(await app.count(".steps li")).toBe(saved.events.length);
    expect(await app.texts(".report > .aside")).toEqual([expect.stringContaining("have changed")]);
  });

  it("keeps a map's picture over a reload that comes as soon as it is shown", async () => {
    const app = await visit();
    await app.holdUpPictures(3_000);
    await app.drop("hall.dd2vtt", MAP);
    await app.page.locator(".map image").waitFor();
    await app.reload();
    await shows(() => app.count(".map image"), 1);
  });

  it("keeps the first release's picture", async () => {
    const { stored, picture } = WRITTEN_V1.withPicture;
    const app = await visit();
    await app.page.evaluate(
      async ([text, { mime, ...place }, base64]) => {
        const done = <V>(request: IDBRequest<V>) =>
          new Promise<V>((resolve) =>
            request.addEventListener("success", () => resolve(request.result)),
          );
        const blob = new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], {
          type: mime,
        });
        const database = await done(indexedDB.open("keyval-store"));
        const shelf = database.transaction("keyval", "readwrite").objectStore("keyval");
        await done(shelf.put({ ...place, blob }, "lobber.picture"));
        for (const storage of [localStorage, sessionStorage]) storage.clear();
        localStorage.setItem("lobber.table", text);
      },
      [stored, picture, PIXEL] as const,
    );
    await app.reload();
    // Another tab, which starts by freeing the pictures that no table has.
    await (await app.secondTab()).page.close();
    await app.holdUpPictures(20_000);
    await addFigure(app, [1, 1]);
    for (const _ of [1, 2]) {
      await app.reload();
      expect(await app.page.locator(".map image").getAttribute("width")).toBe("8");
    }
  });
});
