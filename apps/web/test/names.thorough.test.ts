import { expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { SHEET } from "./files.js";
import { inBrowser, YARD } from "./suite.js";

const MINES = `id: mines
title: Mines
options: { bonus: 0 }
stats: { hp: 4 }
grenades:
  frag: { radius: 2 m, damage: 1d6 }
blast:
  - damage: grenade.damage + bonus
outcome:
  down: damage >= hp
`;

const [A, X] = YARD.figures;

async function rewrite(app: App, text: string): Promise<void> {
  await app.press("Rules");
  await app.field("The ruleset file").press("ControlOrMeta+a");
  await app.page.keyboard.insertText(text);
  await app.press("Throw");
}

async function withMines(app: App): Promise<void> {
  await app.open({ ...YARD, figures: [A, X] });
  await app.drop("mines.ruleset.yaml", MINES);
  await shows(() => app.field("Ruleset").inputValue(), "mines");
}

inBrowser("a name is not an identity", ({ visit }) => {
  it("gives a copy of a game the stats that the game has", async () => {
    const app = await visit();
    const tough = { ...X, rules: { dnd5e: { hp: 59 } } };
    await app.open({ ...YARD, ruleset: "dnd5e", figures: [A, tough] });
    await app.press("Rules");
    await app.page.locator(".choice", { hasText: /^Fifth edition/ }).click();
    // 5d6 cannot come to 59.
    await shows(
      () => app.texts(".preview .fates b"),
      [expect.anything(), expect.stringMatching(/^0%/)],
    );
  });

  it("changes only the name as a file's id is typed", async () => {
    const app = await visit();
    await withMines(app);
    await app.press("Options");
    await app.type("Bonus", "1");
    await app.press("Close");
    await app.press("Scene");
    await app.select("X");
    await app.type("HP", "2");
    await app.press("Throw");
    await app.press("Throw the grenade");
    for (const id of ["minesx", "minesxy"]) await rewrite(app, MINES.replace("mines", id));
    expect(await app.scene()).toMatchObject({
      rules: { minesxy: { bonus: 1 } },
      figures: [{}, { rules: { minesxy: { hp: 2 } }, state: { outcome: "down" } }],
      state: { ruleset: "minesxy" },
    });
  });

  it("keeps a team together when the figure that it is named after is renamed", async () => {
    const app = await visit();
    await app.open({ title: "Empty", ruleset: "gurps" });
    await app.drop("wren.gcs", SHEET);
    await app.press("Scene");
    await app.select("wren");
    await app.press("Figure");
    await app.tap([3, 2]);
    await app.select("wren");
    await app.type("ID", "robin");
    const { figures = [] } = await app.scene();
    expect(figures.map(({ id, team }) => [id, team])).toEqual([
      ["robin", "wren"],
      ["A", "wren"],
    ]);
  });

  it("makes a second new table after the first is renamed, and Escape gives a rename up", async () => {
    const app = await visit();
    const startNew = async (): Promise<void> => {
      await app.page.locator(".choice", { hasText: /^New table/ }).click();
      await shows(() => app.name(), "New table");
      await app.press("Tables");
    };
    await app.press("Tables");
    await startNew();
    await app.press("Rename New table");
    await app.type("Name of the table", "Crypt");
    await shows(() => app.focused(), expect.stringContaining("Crypt"));
    await app.press("Rename Crypt");
    await app.field("Name of the table").fill("Slip");
    await app.page.keyboard.press("Escape");
    await startNew();
    expect((await app.texts(".tables .name b")).sort()).toEqual(["Crypt", "New table", "Room"]);
  });

  it("fails only the variant whose option is gone, by name, and lets it be mended", async () => {
    const app = await visit();
    await withMines(app);
    await app.press("Compare");
    await app.page.getByText("Games and variants").click();
    await app.press("None");
    await app.press("Mines");
    await app.field("Add a variant").selectOption("Mines");
    await app.type("Name", "Big");
    await app.type("Bonus", "2");
    await app.press("Close");
    await rewrite(app, MINES.replace(/options.*\n| \+ bonus/g, ""));
    await app.press("Compare");
    await shows(() => app.texts(".ranking b"), ["0.50", "failed"]);
    expect(await app.texts("[aria-label=Big] .problem")).toEqual([expect.stringMatching(/bonus/i)]);
    await app.page.getByText("Change its options").click();
    await app.page.getByText("Remove it").click();
    await shows(() => app.texts(".ranking b"), ["0.50", "0.50"]);
  });

  it("keeps a form on its figure when another tab deletes an earlier one", async () => {
    const app = await visit();
    await app.open(YARD);
    const other = await app.secondTab();
    for (const tab of [app, other]) await tab.press("Scene");
    await app.select("X");
    await other.select("A");
    await other.press("Remove");
    await shows(() => app.outcomes(), { X: "unharmed", Y: "unharmed" });
    expect(await app.texts(".heading h2")).toEqual(["Figure X"]);
  });

  it("starts a new tab on the table that was opened last, though another was changed since", async () => {
    const app = await visit();
    await app.open(YARD);
    const [follower, opener] = [await app.secondTab(), await app.secondTab()];
    await opener.example("Sandbags");
    await app.press("Scene");
    await app.select("A");
    await app.press("Remove");
    await shows(() => follower.outcomes(), { X: "unharmed", Y: "unharmed" });
    expect(await (await app.secondTab()).name()).toBe("Sandbags");
  });
});
