import { expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { PIXEL } from "./files.js";
import { inBrowser, SIZES } from "./suite.js";

const [, [, PHONE]] = SIZES;

/** So wide that a phone shows a cell in about 15 pixels. */
const HALL = {
  title: "A hall",
  ruleset: "gurps",
  cell: "1 yd",
  figures: [
    { id: "A", at: [0, 0], team: "blue", skill: "expert" },
    { id: "X", at: [11, 0], team: "red" },
    { id: "Y", at: [20, 0], team: "red" },
  ],
  walls: [{ from: [10.5, -4.5], to: [10.5, 4.5] }],
  throw: { by: "A", at: [5, 0] },
};
const DOOR = { from: [10.5, -0.5], to: [10.5, 0.5], kind: "door" };

/** A number of pixels, in cells. */
async function pixels(app: App, count: number): Promise<number> {
  const [[left], [right]] = [await app.pixelOf([0, 0]), await app.pixelOf([1, 0])];
  return count / (right - left);
}

inBrowser("fingers and hexes", ({ visit }) => {
  it("puts a door drawn 6 pixels off into its wall, and erases it and not its neighbour", async () => {
    const app = await visit(PHONE);
    await app.open(HALL);
    await app.press("Scene");
    await app.press("Door");
    const x = 10.5 - (await pixels(app, 6));
    await app.drag([x, -0.5], [x, 0.5]);
    expect((await app.scene()).walls).toEqual([...HALL.walls, DOOR]);
    await app.press("Erase");
    await app.tap([10.5, 0]);
    expect(await app.scene()).toMatchObject({ figures: HALL.figures, walls: HALL.walls });
  });

  it("puts a charge against a door by a tap", async () => {
    const app = await visit(PHONE);
    await app.open({ ...HALL, walls: [DOOR], throw: { placed: true, at: [5, 0] } });
    await app.tap([10.35, 0]);
    expect((await app.scene()).throw?.at).toEqual([10.4, expect.closeTo(0, 0)]);
  });

  it("keeps every button of a fight on a narrow screen", async () => {
    for (const viewport of [
      { width: 360, height: 640 },
      { width: 667, height: 375 },
    ]) {
      const app = await visit({ ...PHONE, viewport });
      await app.field("Ruleset").selectOption("aliens");
      await app.press("Throw the grenade");
      await app.button("Start again").waitFor();
      expect(await app.collisions(".actions button")).toEqual([]);
    }
  });

  it("keeps the focus, shows the total just typed, and follows a figure that flees", async () => {
    const app = await visit(PHONE);
    const [A, X] = HALL.figures;
    await app.open({ ...HALL, figures: [A, X], walls: [], throw: { by: "A", at: [10, 0] } });
    await app.field("Round by round").check();
    await app.field("Real dice").check();
    await app.press("Throw the grenade");
    await app.type("Total on the dice", "9");
    await app.field("X, 1 yd away").focus();
    await app.field("X, 1 yd away").selectOption("flee");
    await shows(() => app.focused(), "X, 1 yd away");
    for (const _ of [1, 2, 3]) await app.press("End round");
    expect(await app.collisions(".map .figure[data-id=X]")).toEqual([]);
    await app.button("Start again").press("Enter");
    await shows(() => app.focused(), expect.any(String));

    await app.field("Round by round").uncheck();
    await app.press("Throw the grenade");
    await app.type("Total on the dice", "17");
    const { y = -1 } = (await app.page.locator(".ask .die").boundingBox()) ?? {};
    expect([await app.texts(".ask .die"), y > 0 && y < PHONE.viewport.height]).toEqual([
      ["17"],
      true,
    ]);
  });

  it("starts a table of hexes from a picture, and draws them over it", async () => {
    const app = await visit();
    await app.drop("cave.png", `data:image/png;base64,${PIXEL}`);
    await app.type("Cell width", "4");
    const squares = await app.page.locator(".marking").innerHTML();
    await app.field("Its grid").selectOption("hex-pointy");
    expect(await app.page.locator(".marking").innerHTML()).not.toBe(squares);
    await app.press("Start a table with it");
    await shows(() => app.name(), "cave");
    expect((await app.scene()).grid).toBe("hex-pointy");
  });
});
