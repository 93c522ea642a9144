import { expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { MAP, SHEET } from "./files.js";
import { inBrowser, YARD } from "./suite.js";

const chances = (app: App) => () => app.texts(".chances td b");
const ids = (app: App) => async () => Object.keys(await app.outcomes());

inBrowser("editing a table", ({ visit }) => {
  it("makes a doorway of a door on a wall, and joins a wall to the middle of another", async () => {
    const app = await visit();
    const walls = [
      { from: [2.5, -2.5], to: [2.5, 3.5] },
      { from: [3.5, 2.3], to: [6.5, 2.3] },
    ];
    await app.open({ ...YARD, solid: [], walls });
    await shows(() => app.texts(".refusal"), [expect.stringMatching(/line/)]);
    await app.press("Scene");
    await app.press("Door");
    await app.drag([2.5, -0.5], [2.5, 0.5]);
    await app.press("Wall");
    await app.drag([4.5, 0.5], [4.5, 2.4]);
    await app.press("Select");
    await app.tap([2.5, 0]);
    await app.page.getByRole("checkbox", { name: "Open" }).check();
    await app.press("Throw");
    await shows(chances(app), ["0%", "50%", "0%"]);

    await app.press("Scene");
    await app.press("Erase");
    await app.tap([2.5, 0]);
    expect((await app.scene()).walls).toEqual([...walls, { from: [4.5, 0.5], to: [4.5, 2.3] }]);
  });

  it("selects a wall with the keyboard", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.press("Scene");
    await app.field("Walls").press("ArrowDown");
    await app.button("Remove").press("Enter");
    expect((await app.scene()).walls).toEqual([]);
  });

  it("renames and deletes figures that a sequence names", async () => {
    const app = await visit();
    await app.example("Hot potato");
    await app.press("Scene");
    await app.select("veteran");
    await app.type("ID", "Vic");
    await app.select("rookie");
    await app.press("Remove");
    expect((await app.scene()).actions).toEqual([
      { wait: 4 },
      { throw: { by: "sergeant", at: "Vic", rules: { gurps: { cook: 2 } } } },
    ]);
    await app.press("Throw");
    await app.press("Play the sequence");
    await app.page.locator(".steps").waitFor();
    expect(await app.alerts()).toEqual([]);
  });

  it("keeps the grenade and declarations when the target or the thrower goes", async () => {
    const app = await visit();
    const declared = { grenade: "smoke", rules: { pebbles: { fuse: 2 } } };
    await app.open({ ...YARD, throw: { by: "A", at: "X", ...declared } });
    await app.press("Scene");
    await app.press("Erase");
    await app.tap([6, 0]);
    await app.tap([0, 0]);
    expect((await app.scene()).throw).toEqual({ by: "Y", at: [6, 0], ...declared });
  });

  it("takes a typed name and then does what comes next", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.press("Scene");
    await app.select("A");
    await app.field("ID").fill("Ann");
    await app.page.keyboard.press("Tab");
    await app.page.keyboard.type("green");
    await app.select("X");
    await app.field("ID").fill("Xan");
    await app.tap([6, 3]);
    await app.field("Grit").fill("4");
    await app.tap([6, 0]);
    await app.field("ID").fill("Gone");
    await app.press("Remove");
    expect((await app.scene()).figures).toEqual([
      { id: "Ann", at: [0, 0], team: "green" },
      { id: "Y", at: [6, 3], team: "red", rules: { pebbles: { grit: 4 } } },
    ]);
  });

  it("tells long names apart", async () => {
    const app = await visit();
    const figures = [1, 2, 3].map((n) => ({
      id: `skeleton-warrior-of-the-north-${n}`,
      at: [n, 0],
    }));
    await app.open({ ...YARD, figures, throw: { placed: true, at: [2, 1] } });
    await shows(
      async () => (await app.texts(".chances .named")).map((name) => name.at(-1)),
      ["1", "2", "3"],
    );
    const isCut = (name: Element) => name.scrollWidth > name.clientWidth;
    expect(await app.page.locator(".chances .named span").first().evaluate(isCut)).toBe(false);
  });

  it("says what a wrong file is, and changes nothing", async () => {
    const app = await visit();
    for (const [name, content, words] of [
      ["empty.json", {}, /holds no map and no figures/],
      ["lobber.config.yaml", "ruleset: frag\nrules: { frag: { bounces: 3 } }", /is a config/],
      ["party.yaml", "figures: { A: { skill: expert } }", /is a config/],
      ["map.pdf", "%PDF-1.7\n\0\x01", /is a PDF/],
      ["knight.gct", { version: 5, id: "B1", traits: [] }, /template/],
      ["map.png", "no picture\0at all", /damaged/],
    ] as const) {
      await app.drop(name, content);
      await shows(() => app.alerts(), [expect.stringMatching(words)]);
    }
    // A dropped folder is a file that cannot be read.
    await app.page.evaluate(() => {
      File.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
    });
    await app.drop("maps", "x");
    await shows(() => app.alerts(), [expect.stringMatching(/maps is a folder/i)]);
    expect(await app.tableNames()).toEqual(["Room"]);
  });

  it("opens the walls of a map whose picture is damaged", async () => {
    const app = await visit();
    await app.drop("hall.dd2vtt", { ...MAP, image: MAP.image.slice(0, 52) });
    await shows(() => app.name(), "hall");
    expect(await app.texts(".notice li")).toContainEqual(expect.stringMatching(/picture/));
    expect(await app.count(".map image")).toBe(0);
  });

  it("puts sheets in the middle of the map, and offers a second of one sheet", async () => {
    const app = await visit();
    await app.drop("hall.dd2vtt", MAP);
    await shows(() => app.name(), "hall");
    await app.drop("wren.gcs", SHEET);
    await shows(ids(app), ["wren"]);
    await app.drop("wren.gcs", SHEET);
    await app.press("Add a second wren");
    await shows(ids(app), ["wren", "wren-2"]);
    const { figures = [] } = await app.scene();
    for (const { at } of figures)
      expect(at).toEqual([expect.closeTo(3.5, -0.6), expect.closeTo(2.5, -0.6)]);
    expect(figures[1]?.rules).toEqual(figures[0]?.rules);
  });
});
