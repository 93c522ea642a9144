import type { Result } from "@lobber/core";
import { expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { inBrowser, YARD } from "./suite.js";

const FIELD = {
  title: "A field",
  ruleset: "gurps",
  cell: "1 yd",
  figures: [
    { id: "A", at: [0, 0], team: "blue", skill: "expert" },
    { id: "X", at: [12, 0], team: "red" },
  ],
  throw: { by: "A", at: [11, 0] },
};

const more = (app: App) => app.page.getByText("More about this throw").click();
const words = (app: App) => () => app.texts(".steps .words");

inBrowser("playing in a building", ({ visit, lobber }) => {
  it("lets a figure choose to run while the fuse burns, for this fight only", async () => {
    const app = await visit();
    await app.open(FIELD);
    await app.field("Round by round").check();
    await app.field("Real dice").check();
    await app.press("Throw the grenade");
    await app.type("Total on the dice", "3+3+3");
    await app.field("X, 1 yd away").selectOption("flee");
    await shows(
      () => app.texts(".odds .aside"),
      expect.arrayContaining([expect.stringContaining("already live")]),
    );
    expect(await app.barriers()).toEqual([]);
    for (const _ of [1, 2]) await app.press("End round");
    // It runs in the round after the landing, and its Move is (DX 10 + HT 10) / 4 yards.
    expect((await app.scene()).figures?.[1]?.at).toEqual([17, 0]);
    await app.press("Start again");
    expect((await app.scene()).figures).toEqual(FIELD.figures);
  });

  it("asks only for the players' rolls, and shows the landing meanwhile", async () => {
    const app = await visit();
    await app.open(FIELD);
    await app.field("Real dice").check();
    await app.field("Only the players' own rolls").check();
    await app.press("Throw the grenade");
    await shows(() => app.texts("#asked h2"), [expect.stringMatching(/^A rolls 3d6/)]);
    await app.type("Total on the dice", "9");
    const dot = await app.page.locator(".map .landed").boundingBox();
    expect(dot && dot.x + dot.width / 2).toBeCloseTo((await app.pixelOf([11, 0]))[0], -0.5);
    while (await app.field("Total on the dice").isVisible()) {
      expect(await app.texts("#asked h2")).toEqual([expect.stringMatching(/^A rolls/)]);
      await app.button("Roll this one").press("Enter");
    }
    const { rolls }: Result = JSON.parse(await app.download("Result"));
    expect(rolls.filter(({ by }) => by === "X").length).toBeGreaterThan(0);
  });

  it("throws through a window that is smashed, or opened", async () => {
    const app = await visit();
    await app.open({ ...YARD, walls: [{ from: [2.5, -0.5], to: [2.5, 0.5], kind: "window" }] });
    await shows(() => app.texts(".refusal"), [expect.stringContaining("window")]);
    await more(app);
    await app.field("Smash").selectOption("yes");
    await app.press("Throw the grenade");
    expect((await app.scene()).walls?.[0]).toMatchObject({ open: true });
    await app.press("Undo");
    await app.press("Undo");
    await app.press("Scene");
    await app.tap([2.5, 0]);
    await app.page.getByRole("checkbox", { name: "Open" }).check();
    await app.press("Throw");
    await shows(() => app.texts(".chances td b"), ["0%", "50%", "0%"]);
  });

  it("gives a door's chance of breaking, and breaks it with a charge on a fuse", async () => {
    const app = await visit();
    const door = { id: "front", kind: "door", from: [6.5, -0.5], to: [6.5, 0.5] };
    // A frag's 4d cannot come to less than the 1 HP of this door.
    const walls = [{ ...door, rules: { gurps: { dr: 0, hp: 1 } } }];
    await app.open({ ...FIELD, walls, throw: { placed: true, at: [6.4, 0] } });
    await shows(() => app.texts(".breaches li"), ["Door “front” breaks: 100%"]);
    await app.field("Round by round").check();
    await more(app);
    await app.type("Fuse", "1");
    await app.press("Set it off");
    await shows(() => app.count(".map .live"), 1);
    await app.field("Round by round").waitFor({ state: "detached" });
    await app.press("End round");
    expect((await app.scene()).walls?.[0]).toMatchObject({ broken: true });
    await app.press("Start again");
    expect((await app.scene()).walls).toEqual(walls);
  });

  it("fires a launcher as the command does, and gives the odds of going prone", async () => {
    const app = await visit();
    const far = {
      ...FIELD,
      figures: [FIELD.figures[0], { id: "X", at: [40, 0] }],
      throw: { by: "A", at: "X" },
    };
    await app.open(far);
    await app.field("Delivery").selectOption("launcher");
    await shows(
      async () => (await app.texts(".conditions p")).at(-1),
      expect.stringMatching(/^X: prone \d+%/),
    );
    await more(app);
    await app.field("Seed").fill("7");
    await app.press("Fire the grenade");
    const scene = JSON.stringify({ ...far, throw: { ...far.throw, delivery: "launcher" } });
    const { events }: Result = JSON.parse(lobber(["throw", "-", "--seed", "7", "--json"], scene));
    await shows(
      words(app),
      events.map(({ text }) => text),
    );
  });

  it("takes a large figure by its edge, and stands it on a corner", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.press("Scene");
    await app.tap([6, 0]);
    await app.type("Size", "4");
    await app.drag([7.7, 0.5], [3.3, 2.3]);
    expect((await app.scene()).figures?.[1]).toMatchObject({ size: 4, at: [3.5, 2.5] });
  });

  it("gives the rules' warning, and shows no damage where a game has none", async () => {
    const app = await visit();
    await app.open({ ...YARD, throw: { by: "A", at: [200, 0] } });
    await shows(() => app.texts(".odds .warning"), ["Nobody throws that far."]);
    await app.example("Hive");
    await shows(
      () => app.texts(".chances thead th"),
      ["Figure", "Outcomes", expect.stringMatching(/^Out/)],
    );
  });
});
