import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GAMES } from "@lobber/games";
import { describe, expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { inBrowser, SIZES, YARD } from "./suite.js";

/** In the yard it reaches only X, who is down if a d6 makes its hit points. */
const mines = (hp: number, id = "mines"): string => `id: ${id}
title: Mines
stats:
  hp: ${hp}
grenades:
  frag: { radius: 2 m, damage: 1d6 }
blast:
  - damage: grenade.damage
outcome:
  down: damage >= hp
`;

const editor = (app: App) => app.field("The ruleset file");
const preview = (app: App) => () => app.texts(".preview .fates b");
const chances = (app: App) => () => app.texts(".chances td b");

async function write(app: App, text: string): Promise<void> {
  await editor(app).press("ControlOrMeta+a");
  await app.page.keyboard.insertText(text);
}

async function linkOf(app: App): Promise<string> {
  await app.press("Share");
  await shows(() => app.field("Link").inputValue(), expect.stringContaining("#"));
  return app.field("Link").inputValue();
}

inBrowser("ruleset files", ({ visit, lobber, folder }) => {
  describe.each(SIZES)("on a %s", (_, size) => {
    it("are written with the odds following, and a text with a mistake outlasts a reload", async () => {
      const app = await visit(size);
      await app.open(YARD);
      await app.press("Rules");
      await app.page.getByRole("button", { name: "A small starter" }).click();
      await shows(() => app.count(".preview .chart svg"), 2);
      await write(app, mines(4));
      await shows(preview(app), ["0%", "50%", "0%"]);
      await write(app, mines(6));
      await shows(preview(app), ["0%", "17%", "0%"]);
      expect(
        await app.page.locator(".preview .chart svg").last().getAttribute("aria-label"),
      ).toContain("0 ft: 17%");

      const slip = mines(2).replace(">= hp", ">= hpp");
      await write(app, slip);
      await shows(() => app.texts(".source .problem"), [expect.stringMatching(/^Line 10: .*"hp"/)]);
      expect((await app.texts(".cm-lintRange-error")).join("")).toBe("down: damage >= hpp");
      expect(await app.barriers()).toEqual([]);
      await app.page.reload();
      await shows(chances(app), ["0%", "17%", "0%"]);
      await app.press("Rules");
      expect(await app.saved("Download")).toBe(slip);

      await app.press("Line 10");
      await app.page.keyboard.press("Backspace");
      await app.press("Throw");
      await shows(chances(app), ["0%", "83%", "0%"]);
      await app.press("Undo");
      await shows(chances(app), ["0%", "17%", "0%"]);
    });
  });

  it("are dropped in and shared in a link, and one with a mistake changes nothing", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.drop("mines.ruleset.yaml", mines(4).replace("radius", "radios"));
    await shows(
      () => app.texts(".notice[role=alert] p"),
      [expect.stringContaining("mines.ruleset.yaml, line 6")],
    );
    expect(await app.field("Ruleset").inputValue()).toBe("pebbles");
    await app.drop("mines.yaml", mines(5));
    await shows(chances(app), ["0%", "33%", "0%"]);

    // Another file with that id does not take the place of the first.
    await app.drop("mines.ruleset.yaml", mines(3));
    await shows(chances(app), ["0%", "67%", "0%"]);
    expect(await app.texts(".notice p")).toEqual([expect.stringContaining("a table of their own")]);
    const friend = await visit({ url: await linkOf(app) });
    await shows(chances(friend), ["0%", "67%", "0%"]);
  });

  it("have a form for house rules, with a field for each of their values", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.drop("mines.ruleset.yaml", mines(4));
    await shows(chances(app), ["0%", "50%", "0%"]);
    await app.press("Options");
    for (const name of ["House rules", "Blast", "1. Damage"])
      await app.page.locator("summary").getByText(name).first().click();
    await app.type("Damage", "grenade.damage + 1");
    await app.press("Close");
    await shows(chances(app), ["0%", "67%", "0%"]);
  });

  it("leave a fight as it was played when they are rewritten", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.drop("mines.ruleset.yaml", mines(1));
    await shows(chances(app), ["0%", "100%", "0%"]);
    await app.press("Throw the grenade");
    const played = { A: "unharmed", X: "down", Y: "unharmed" };
    await shows(() => app.outcomes(), played);
    await app.press("Rules");
    await write(app, mines(20));
    await shows(preview(app), ["0%", "0%", "0%"]);
    await app.page.reload();
    await shows(() => app.outcomes(), played);
    await shows(() => app.texts(".outcomes .badge"), ["down"]);
  });

  it("offer to clear a stat that they no longer have", async () => {
    const app = await visit();
    await app.drop("mines.ruleset.yaml", mines(4));
    await shows(() => app.field("Ruleset").inputValue(), "mines");
    const tough = { id: "X", at: [6, 0], rules: { mines: { hp: 6 } } };
    await app.open({ ...YARD, ruleset: "mines", figures: [YARD.figures[0], tough] });
    await app.press("Rules");
    await shows(preview(app), ["0%", "17%"]);
    await write(app, mines(4).replaceAll("hp", "health"));
    await app.press("Clear X's HP");
    await shows(preview(app), ["0%", "50%"]);
  });

  it("go from the config into the one-file app, and from there into a link", async () => {
    writeFileSync(join(folder, "mines.ruleset.yaml"), mines(5));
    writeFileSync(join(folder, "lobber.config.yaml"), "plugins: [./mines.ruleset.yaml]");
    lobber(["web", "--export", "one.html"]);
    const app = await visit({ url: pathToFileURL(join(folder, "one.html")).href, offline: true });
    await app.open({ ...YARD, ruleset: "mines", figures: YARD.figures.slice(0, 2) });
    await shows(chances(app), ["0%", "33%"]);
    const friend = await visit({ url: new URL(await linkOf(app)).hash });
    await shows(chances(friend), ["0%", "33%"]);

    // The file goes along when it is only compared, too.
    await app.open({
      ...YARD,
      title: "Compared",
      ruleset: "gurps",
      figures: YARD.figures.slice(0, 2),
    });
    const other = await visit({ url: new URL(await linkOf(app)).hash });
    await other.press("Compare");
    const fates = other.page.getByRole("article", { name: /^Mines/ }).locator(".fates b");
    await shows(() => fates.allTextContents(), ["0%", "33%"]);
  });

  it("bring seven more games, each fetched when it is chosen, and any can be changed", async () => {
    const asked: string[] = [];
    const app = await visit({
      before: async (page) => page.on("request", (request) => asked.push(request.url())),
    });
    await app.page.locator(".chances").waitFor();
    const fetched = () => Object.keys(GAMES).filter((id) => asked.some((url) => url.includes(id)));
    expect(fetched()).toEqual([]);
    expect(await app.texts(".bar option")).toEqual(
      expect.arrayContaining(Object.values(GAMES).map(({ title }) => title)),
    );

    const { figures } = JSON.parse(lobber(["odds", "room", "-r", "d20modern", "--json"]));
    const outOfX = `${Math.round(figures.X.out * 100)}%`;
    await app.field("Ruleset").selectOption("d20modern");
    await shows(async () => (await chances(app)())[2], outOfX);
    expect(fetched()).toEqual(["d20modern"]);
    await app.page.reload();
    await app.press("Rules");
    await app.page.getByRole("button", { name: "d20 Modern" }).click();
    await shows(async () => (await preview(app)())[2]?.replace("*", ""), outOfX);
    expect(await app.saved("Download")).toMatch(/^id: my-d20modern$/m);
  });
});
