import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { SHEET } from "./files.js";
import { inBrowser, SIZES, YARD } from "./suite.js";

const needs = (app: App) => () => app.texts(".needs");
const outs = (app: App) => () => app.texts(".chances td b");

async function addMember(app: App, name: string, throwing: string): Promise<void> {
  await app.press("Party");
  await app.press("New member");
  await app.type("ID", name);
  await app.page.getByRole("dialog").getByLabel("Throwing", { exact: true }).fill(throwing);
  await app.press("Close");
}

inBrowser("Quick and the party", ({ visit, lobber, folder }) => {
  describe.each(SIZES)("on a %s", (_, size) => {
    it("takes a length for that length, and gives each foe its own place and stats", async () => {
      const app = await visit({ ...size, view: "quick" });
      await app.field("Game").selectOption("pf2e");
      await app.type("Attack", "12");
      await app.type("How far", "15yd");
      // 45 ft is the third increment of 20 ft, at -4, against armour class 13.
      await shows(needs(app), ["Roll 5 or more on 1d20"]);

      // A pebble reaches 2 cells, and downs on a d6 over the figure's grit.
      await app.field("Game").selectOption("pebbles");
      for (const _ of [2, 3]) await app.press("One foe more");
      await app.press("t2");
      await app.type("Distance", "3");
      expect(await app.barriers()).toEqual([]);
      await app.press("Close");
      await app.press("t3");
      await app.type("Grit", "7");
      await shows(() => app.texts(".field .problem"), ["Must be at most 6, not 7."]);
      await app.type("Grit", "0");
      await app.press("Close");
      await shows(outs(app), ["0%", "50%", "0%", "100%"]);
      await app.press("One foe fewer");
      await app.press("One foe more");
      await app.reload();
      await shows(outs(app), ["0%", "50%", "0%", "100%"]);
      expect(
        await app.collisions(".choices :is(select, input, button), .bar :is(img, button):visible"),
      ).toEqual([]);
    });
  });

  it("says why a throw cannot be made, and turns down a total that the dice cannot show", async () => {
    const app = await visit({ view: "quick" });
    await app.type("Your roll", "19");
    await shows(() => app.texts(".ask .problem"), [expect.stringContaining("cannot come to 19")]);
    await app.type("How far", "300");
    await shows(
      () => app.texts(".answer .problem"),
      [expect.stringContaining("longest throw is 35 yd")],
    );
    await app.type("How far", "far");
    await shows(() => app.texts(".answer .problem"), [expect.stringContaining('"far"')]);
    expect(await app.button("Put it on a map").isDisabled()).toBe(true);
  });

  it("leaves the table alone, and puts its throw on a map with the result", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.press("Throw the grenade");
    const fight = await app.scene();
    await app.press("Quick");
    await app.field("Game").selectOption("dnd5e");
    await app.type("Your roll", "30");
    // Even half of 30 is more than 11 hit points.
    await shows(
      () => app.texts(".outcomes .badge"),
      ["unharmed", expect.stringMatching(/down|dead/)],
    );
    const [, outcome] = await app.texts(".outcomes .badge");
    await app.press("Put it on a map");
    await shows(() => app.outcomes(), { thrower: "unharmed", t1: outcome });
    await app.press("Tables");
    await app.page.locator(".tables .name", { hasText: "scene" }).click();
    await shows(() => app.scene(), fight);
  });

  it("prints the command's card, alone on one page of A4 or Letter", async () => {
    const app = await visit({ view: "quick" });
    await app.type("Throwing", "12");
    await app.press("Print a card");
    lobber(["card", "-r", "gurps", "--skill", "12", "--svg", "card.svg"]);
    expect(await app.saved("Download")).toBe(readFileSync(join(folder, "card.svg"), "utf8"));
    for (const format of ["A4", "Letter"]) {
      const pdf = (await app.page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
    await app.page.emulateMedia({ media: "print" });
    expect(await app.count(":is(button, select, .printed):visible")).toBe(1);
  });

  it("keeps a member's stats through a rename and a removal, in every tab", async () => {
    const app = await visit({ view: "quick" });
    const other = await app.secondTab();
    await addMember(app, "mira", "14");
    await app.field("Thrower").selectOption("mira");
    await shows(needs(other), ["Roll 13 or less on 3d6"]);
    await app.press("Party");
    await app.type("ID", "<i>Mira</i>");
    expect(await app.barriers()).toEqual([]);
    await shows(() => other.texts(".chances tbody th"), ["<i>Mira</i>", "t1"]);
    await app.press("Remove");
    await shows(needs(other), ["Roll 9 or less on 3d6"]);
    await app.reload();
    await app.press("Party");
    await app.press("Bring back <i>Mira</i>");
    await shows(needs(other), ["Roll 13 or less on 3d6"]);
  });

  it("takes a sheet into the party, offers it in Scene, and shares it in a link", async () => {
    const app = await visit({ view: "quick" });
    await app.drop("wren.gcs", SHEET);
    await shows(
      () => app.texts(".notice li"),
      expect.arrayContaining([expect.stringContaining("in the party")]),
    );
    await addMember(app, "mira", "14");
    await app.open({ title: "Empty", ruleset: "gurps" });
    await app.press("Scene");
    for (const name of ["wren", "mira"]) await app.press(`Add ${name}`);
    expect((await app.scene()).figures).toMatchObject([
      { id: "wren", team: "blue", rules: { gurps: { st: 13 } } },
      { id: "mira", team: "blue", rules: { gurps: { throwing: 14 } } },
    ]);

    const friend = await visit({ url: await app.link() });
    await friend.press("Keep the party");
    await friend.press("Quick");
    await friend.field("Thrower").selectOption("mira");
    await shows(needs(friend), ["Roll 13 or less on 3d6"]);
  });
});
