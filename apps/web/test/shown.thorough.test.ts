import { expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { inBrowser, PLUGIN, YARD } from "./suite.js";

const FUSED = { ...YARD, throw: { ...YARD.throw, rules: { pebbles: { fuse: 3 } } } };
const [A, X] = YARD.figures;
const round = (app: App) => () => app.texts(".facts b");

async function lightFuse(app: App): Promise<void> {
  await app.open(FUSED);
  await app.field("Round by round").check();
  await app.press("Throw the grenade");
}

inBrowser("what is shown is what is acted on", ({ visit, lobber }) => {
  it("uses a typed total before it rolls the rest, and keeps it from another ruleset", async () => {
    const app = await visit();
    await app.open({ ...YARD, ruleset: "dnd5e", figures: [A, X] });
    await app.field("Real dice").check();
    await app.press("Throw the grenade");
    await app.field("Total on the dice").fill("24");
    await app.field("Ruleset").selectOption("gurps");
    await shows(() => app.alerts(), [expect.stringContaining("Finish that throw")]);
    await app.press("Roll the rest");
    await shows(async () => (await app.texts(".steps .die"))[0], "24");
  });

  it("asks where to go on from an earlier moment", async () => {
    const app = await visit();
    await lightFuse(app);
    for (const _ of [2, 3]) await app.press("End round");
    for (const _ of [2, 1]) await app.press("Earlier");
    await app.press("End round");
    await app.press("From here");
    await app.press("End round");
    await shows(round(app), ["Round 2"]);
  });

  it("shares a scene whose fuse burns with one grenade in it", async () => {
    const app = await visit();
    await lightFuse(app);
    const odds = lobber(["odds", "-", "--plugin", PLUGIN, "--json"], await app.download("Scene"));
    // A second grenade would make it 75%.
    expect(JSON.parse(odds).figures.X.out).toBeCloseTo(0.5, 1);
  });

  it("shows a result, and no refusal over it, and who went prone", async () => {
    const app = await visit();
    await app.field("Aim at").selectOption("X");
    await app.page.getByText("More about this throw").click();
    await app.field("Seed").fill("sgurps");
    await app.press("Throw the grenade");
    const { figures = [] } = await app.scene();
    expect(await app.count(".refusal")).toBe(0);
    const prone = figures.filter(({ posture }) => posture === "prone");
    expect(prone).not.toEqual([]);
    expect(await app.count(".outcomes li:has-text('prone')")).toBe(prone.length);
  });

  it("places what the form says after a launcher shot, and throws once for a held key", async () => {
    const app = await visit();
    await app.open({ ...YARD, ruleset: "gurps", figures: [A, X] });
    await app.field("Delivery").selectOption("launcher");
    await app.field("Thrower").selectOption("");
    await app.button("Set it off").focus();
    for (const _ of [1, 2, 3]) await app.page.keyboard.down("Enter");
    await app.page.keyboard.up("Enter");
    expect(await app.texts(".steps [data-type=throw]")).toEqual([expect.stringContaining("frag")]);
    expect((await app.scene()).state?.thrown).toBe(1);
  });

  it("stops at a refused value when a figure is tapped", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.press("Scene");
    await app.select("X");
    await app.field("Grit").fill("9");
    await app.tap([0, 0]);
    await shows(() => app.texts(".field .problem"), ["Must be at most 6, not 9."]);
    expect(await app.texts(".heading h2")).toEqual(["Figure X"]);
  });

  it("downloads the sweep of values that were only just typed", async () => {
    const app = await visit();
    await app.open(YARD);
    await app.press("Compare");
    await app.press("Sweep a value");
    await app.field("Under").selectOption("Pebbles");
    await app.field("Vary").selectOption("target.grit");
    await app.field("Values").fill("3, 6");
    expect(await app.saved("Download CSV")).toMatch(/^3,Pebbles,0\.25,.*\r?\n6,Pebbles,0,/m);
    expect(await app.saved("Download PNG")).toMatch(/^.PNG/);
  });

  it("says why an assumed choice cannot be confirmed", async () => {
    const app = await visit();
    await app.field("Ruleset").selectOption("frag");
    await app.press("Options");
    const row = app.page.locator(".field", {
      has: app.page.getByText("Template", { exact: true }),
    });
    await shows(
      () => row.innerText(),
      expect.stringContaining("Only values of your own replace it"),
    );
  });

  it("offers to assume again only what the table itself confirmed", async () => {
    const config = { rules: { unit9: { test: { target: 12 } } } };
    const app = await visit({ config });
    await app.open({ ...YARD, ruleset: "unit9", figures: [A, X] });
    await app.button("Replace Test").first().click();
    const row = app.page.locator(".field", { has: app.field("Target") }).last();
    await shows(() => row.innerText(), expect.stringContaining("Set by the config"));
    expect(await app.button("Target: Assume again").count()).toBe(0);
    await app.type("Target", "9");
    await app.press("Target: As the config has it");
    await shows(() => app.field("Target").inputValue(), "12");
  });

  it("says that a door shields only those whom the blast does not reach through it", async () => {
    const app = await visit();
    const door = { kind: "door", from: [5.5, -3], to: [5.5, 3] };
    for (const [rules, outcome, isShielded] of [
      [{}, "unharmed", true],
      // At 1 yd the least that 5d×2 does is 10 ÷ 3, which is more than the door's DR.
      [{ gurps: { dr: 1 } }, expect.stringMatching(/wounded|down|dead/), false],
    ] as const) {
      await app.open({
        title: `A door ${isShielded ? "without" : "with"} DR`,
        ruleset: "gurps",
        cell: "1 yd",
        figures: [{ ...X, reacts: false }],
        walls: [{ ...door, rules }],
        throw: { placed: true, at: [5, 0], grenade: "concussion-tl7" },
      });
      await app.press("Set it off");
      await shows(
        async () => (await app.texts(".steps li")).join(),
        expect.stringMatching(/goes off/),
      );
      await shows(() => app.outcomes(), { X: outcome });
      expect((await app.texts(".steps li")).join().includes("No blast line to X")).toBe(isShielded);
    }
  });

  it("warns of a slip in a ruleset file, by its line", async () => {
    const app = await visit();
    const text =
      "id: slip\ntitle: Slip\ngrenades:\n  frag: { radius: 2 m }\nblast:\n  - damage: 1d6\noutcome:\n  down: damage >= 4\nterms:\n  unused: 3\n";
    await app.drop("slip.ruleset.yaml", text);
    await shows(() => app.field("Ruleset").inputValue(), "slip");
    await app.press("Rules");
    await shows(
      () => app.texts(".mistakes .warning"),
      [expect.stringMatching(/^Line 10: .*unused/)],
    );
  });

  it("takes a monster's immunities in a form, and names the stakes in Compare", async () => {
    const app = await visit();
    await app.open({ ...YARD, ruleset: "dnd5e", figures: [A, X] });
    await app.press("Scene");
    await app.select("X");
    await app.field("Add to Immune").selectOption("piercing");
    await app.press("Throw");
    await shows(
      () => app.page.locator(".chances .outcome-bar").last().getAttribute("title"),
      "100% unharmed",
    );
    await app.press("Compare");
    await shows(
      () => app.texts(".ranking small"),
      expect.arrayContaining([expect.stringMatching(/^Throws .*4d cr ex.*at 10 HP/)]),
    );
  });
});
