import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { MAP, SHEET } from "./files.js";
import { serve } from "./harness.js";
import { inBrowser, PLUGIN, SIZES, YARD } from "./suite.js";

async function picturesKept(): Promise<number> {
  const [found] = await indexedDB.databases();
  if (found?.name === undefined) return 0;
  const done = <V>(request: IDBRequest<V>) =>
    new Promise<V>((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open(found.name));
  return done(database.transaction("keyval").objectStore("keyval").count());
}

const alerts = (app: App) => () => app.texts(".notice[role=alert] p");
const title = (app: App) => () => app.texts(".caption .title");

inBrowser("making and keeping scenes", ({ visit, lobber, folder }) => {
  describe.each(SIZES)("on a %s", (_, size) => {
    it("draws a scene, with a third party's form for its figures", async () => {
      const app = await visit(size);
      await app.field("Ruleset").selectOption("pebbles");
      await app.press("Tables");
      expect(await app.barriers()).toEqual([]);
      await app.page.getByRole("button", { name: "New table" }).click();
      await app.tap([-3, 0]);
      await app.tap([2, 0]);
      await app.type("Grit", "9");
      await shows(() => app.texts(".field .problem"), ["Must be at most 6, not 9."]);
      await app.type("Grit", "5");
      await app.type("ID", "<b>Bo</b>");
      await shows(() => app.texts(".heading h2"), ["Figure <b>Bo</b>"]);
      expect(await app.barriers()).toEqual([]);
      await app.drag([2, 0], [3, 1]);

      await app.press("Wall");
      await app.drag([-1.4, -2.4], [1.4, -2.4]);
      await app.press("Door");
      await app.tap([1.4, -2.4]);
      await app.tap([2.6, -2.4]);
      await app.page.getByRole("checkbox", { name: "Open" }).check();
      await app.press("Sandbags");
      await app.drag([0.4, -0.4], [0.4, 1.4]);
      await app.press("Solid");
      await app.drag([-4, 3], [-2, 3]);
      await app.tap([-3, 0]);
      await shows(alerts(app), [expect.stringContaining("is in a solid cell")]);
      await app.press("Clutter");
      await app.tap([-1, 3]);
      await app.press("Erase");
      await app.tap([-3, 3]);

      expect(await app.scene()).toEqual({
        ruleset: "pebbles",
        figures: [
          { id: "A", at: [-3, 0], team: "blue" },
          { id: "<b>Bo</b>", at: [3, 1], team: "blue", rules: { pebbles: { grit: 5 } } },
        ],
        walls: [
          { from: [-1.5, -2.5], to: [1.5, -2.5] },
          { from: [1.5, -2.5], to: [2.5, -2.5], kind: "door", open: true },
          { from: [0.5, -0.5], to: [0.5, 1.5], kind: "low" },
        ],
        solid: [
          [-4, 3],
          [-2, 3],
        ],
        clutter: [[-1, 3]],
      });
    });

    it("pans, zooms and changes the grid", async () => {
      const app = await visit(size);
      const span = async () => (await app.pixelOf([6, 0]))[0] - (await app.pixelOf([2, 0]))[0];
      const target = await app.pixelOf([8, 4]);
      await app.drag([6, 5], [8, 4]);
      await shows(
        () => app.pixelOf([6, 5]),
        target.map((pixel) => expect.closeTo(pixel, -0.5)),
      );
      const before = await span();
      if ("hasTouch" in size)
        await app.touch(
          [
            [170, 250],
            [220, 250],
          ],
          [
            [150, 250],
            [240, 250],
          ],
        );
      else await app.page.mouse.wheel(0, -100);
      await shows(async () => (await span()) > before * 1.1, true);

      await app.press("Scene");
      await app.field("Grid").selectOption("hex-pointy");
      // A stands in row 3, which is odd and so lies half a cell to the right.
      expect((await app.scene()).figures?.[0]?.at).toEqual([
        1.5,
        expect.closeTo((3 * Math.sqrt(3)) / 2),
      ]);
      await app.field("Grid").selectOption("none");
      await shows(() => app.count(".map .grid"), 0);
      expect((await app.scene()).figures?.[0]?.at).toEqual([1, 3]);
    });

    it("takes a map with its picture and a sheet, turns down a bad file, and survives a reload", async () => {
      const app = await visit(size);
      await app.drop("hall.dd2vtt", MAP);
      await app.page.locator(".map image[href^=blob]").waitFor();
      await app.drop("wren.gcs", SHEET);
      await shows(async () => Object.keys(await app.outcomes()), [expect.stringMatching(/wren/i)]);
      await app.drop("bad.yaml", "figures:\n  - { id: A, at: [0, 0], skil: expert }\n");
      await shows(alerts(app), [expect.stringMatching(/bad\.yaml, line 2.*skill/)]);
      await shows(() => app.page.evaluate(picturesKept), 1);

      await app.page.reload();
      await app.page.locator(".map image[href^=blob]").waitFor();
      const { walls, figures } = await app.scene();
      expect(walls).toMatchObject([{ from: [3.5, -0.5], to: [3.5, 5.5] }]);
      expect(figures).toMatchObject([{ rules: { gurps: { st: 13 } } }]);
    });

    it("shares a throw by a link, and by files that the command reads", async () => {
      const app = await visit(size);
      await app.page.getByText("More about this throw").click();
      await app.field("Seed").fill("3");
      await app.press("Throw the grenade");
      await app.page.locator(".steps").waitFor();
      const steps = await app.texts(".steps .words");
      const result = await app.download("Result");
      expect(JSON.parse(lobber(["replay", "-", "--json"], result)).rolls).toEqual(
        JSON.parse(result).rolls,
      );
      const next = JSON.parse(lobber(["throw", "-", "--json"], await app.download("Scene")));
      expect(next.scene.state.thrown).toBe(1);
      await app.press("Share");
      await shows(() => app.field("Link").inputValue(), expect.stringContaining("#"));
      expect(await app.barriers()).toEqual([]);
      const url = await app.field("Link").inputValue();

      const friend = await visit({ ...size, url });
      await shows(() => friend.texts(".steps .words"), steps);
      expect(await friend.outcomes()).toEqual(await app.outcomes());
      await friend.open(YARD);
      await friend.page.goto(url.slice(0, -40));
      await shows(alerts(friend), [expect.stringContaining("cut short")]);
      expect(await title(friend)()).toEqual([YARD.title]);
    });
  });

  it("makes a scene with the keyboard alone", async () => {
    const app = await visit();
    await app.press("Tables");
    await app.page.getByRole("button", { name: "New table" }).press("Enter");
    const keys = async (...names: string[]) => {
      for (const name of names) await app.page.locator(".map").press(name);
    };
    await keys("ArrowLeft", "Enter");
    await app.button("Window").press("Enter");
    await keys("ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Enter");
    expect(await app.scene()).toMatchObject({
      figures: [{ at: [-1, 0] }],
      walls: [{ from: [-0.5, -0.5], to: [-0.5, 1.5], kind: "window" }],
    });
  });

  it("opens a result that the command saved, unless it has been altered", async () => {
    const app = await visit();
    const saved = JSON.parse(lobber(["throw", "corridor", "--seed", "1", "--json"]));
    await app.drop("result.json", { ...saved, detonations: [] });
    await shows(alerts(app), [expect.stringContaining("does not replay")]);
    await app.drop("result.json", saved);
    await shows(() => app.count(".steps li"), saved.events.length);
    expect(JSON.parse(await app.download("Result")).figures).toEqual(saved.figures);
  });

  it("reports storage that is full, or blocked", async () => {
    const full = await visit();
    await full.page.evaluate(() => {
      for (let size = 2 ** 23, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(String(key), "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    // This aim point takes one character more to store than the first.
    await full.tap([10, 3]);
    await shows(alerts(full), [expect.stringContaining("storage is full")]);

    const deny = (): void => {
      const get = (): never => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    };
    const blocked = await visit({ before: (page) => page.addInitScript(deny) });
    await shows(alerts(blocked), [expect.stringContaining("storage is blocked")]);
  });

  it("works with its server gone, and takes the new config when it is back", async () => {
    let server = await serve(folder, ["--plugin", PLUGIN]);
    try {
      const app = await visit({ url: server.url, serviceWorkers: "allow" });
      await shows(
        () => app.page.evaluate(() => navigator.serviceWorker.controller?.state),
        "activated",
      );
      await server.stop();
      await app.page.reload();
      await app.page.locator(".map").waitFor();
      await app.open(YARD);
      await shows(() => app.texts(".chances td b"), ["0%", "50%", "0%"]);
      await app.press("Compare");
      await shows(() => app.count(".curves .chart svg"), 2);

      writeFileSync(
        join(folder, "lobber.config.yaml"),
        "figures: { X: { rules: { pebbles: { grit: 5 } } } }",
      );
      server = await serve(folder, ["--plugin", PLUGIN], new URL(server.url).port);
      await app.page.reload();
      await shows(() => app.texts(".chances td b"), ["0%", "17%", "0%"]);
    } finally {
      await server.stop();
    }
  });
});
