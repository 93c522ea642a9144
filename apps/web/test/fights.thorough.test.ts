import { expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { inBrowser, SIZES, YARD } from "./suite.js";

const PHONE = SIZES[1][1];
const AT_Y = { ...YARD, throw: { by: "A", at: "Y" } };
const BETWEEN = { ...YARD, throw: { by: "A", at: [6, 1.5] } };
const FUSED = { ...YARD, throw: { ...YARD.throw, rules: { pebbles: { fuse: 3 } } } };

const history = (app: App) => () => app.texts(".moments option");
const asked = (app: App) => () => app.texts("#asked .aside");
const more = (app: App) => app.page.getByText("More about this throw").click();

inBrowser("a fight", ({ visit }) => {
  it("keeps typed totals through a key, Undo and a reload, and takes back the last", async () => {
    const app = await visit();
    await app.open(BETWEEN);
    await app.field("Real dice").check();
    await app.press("Throw the grenade");
    await app.type("Total on the dice", "6");
    await app.page.locator(".map").press("ArrowLeft");
    await app.reload();
    await shows(asked(app), ["Roll 2"]);
    await app.type("Total on the dice", "1");
    await shows(() => app.outcomes(), { A: "unharmed", X: "down", Y: "down" });
    await app.reload();
    await app.press("Undo");
    await shows(asked(app), ["Roll 2"]);
    await app.press("Undo");
    await app.type("Total on the dice", "1");
    await app.type("Total on the dice", "1");
    await shows(() => app.outcomes(), { A: "unharmed", X: "unharmed", Y: "down" });
  });

  it("gives a played sequence back whole, to Start again and to Compare", async () => {
    const app = await visit();
    const actions = [{ throw: YARD.throw }, { wait: 1 }, { throw: YARD.throw }];
    const start = { ...YARD, throw: undefined, actions };
    const compare = { games: ["pebbles"] };
    await app.drop("twice.json", {
      version: 2,
      name: "Twice",
      ruleset: "pebbles",
      start,
      steps: [],
      compare,
    });
    await shows(() => app.name(), "Twice");
    const began = await app.scene();
    await app.press("Play the sequence");
    await app.press("Compare");
    // One throw puts X out half of the time, and two of them three times in four.
    await shows(async () => (await app.texts(".fates b"))[1], expect.stringMatching(/7[3-7]%/));
    await app.press("Throw");
    await app.press("Start again");
    expect(await app.scene()).toEqual(began);
  });

  it("starts again with each figure at its own start, whatever was edited since", async () => {
    const app = await visit();
    await app.open({ ...AT_Y, walls: [] });
    await app.press("Throw the grenade");
    await app.press("Scene");
    await app.drag([0, 0], [1, 2]);
    await app.select("A");
    await app.field("Posture").selectOption("prone");
    await app.type("ID", "Ann");
    await app.select("Y");
    await app.press("Remove");
    await app.select("X");
    await app.press("Remove");
    await app.press("Figure");
    await app.tap([4, 2]);
    await app.press("Solid");
    await app.drag([0, 0], [1, 0]);
    await app.press("Deselect");
    await app.field("Grid").selectOption("hex-pointy");
    await app.press("Throw");
    await app.press("Start again");

    const row = Math.sqrt(3) / 2;
    const { figures = [], solid } = await app.scene();
    // The casualty comes back. The figure that was deleted in good health does not.
    expect(figures.map(({ id, at, posture, state }) => [id, at, posture, state])).toEqual([
      ["Ann", [0, 0], undefined, undefined],
      ["Y", [6.5, expect.closeTo(3 * row)], undefined, undefined],
      ["A", [4, expect.closeTo(2 * row)], undefined, undefined],
    ]);
    expect(solid).toHaveLength(2);
    expect(await app.texts(".notice p")).toContainEqual(expect.stringContaining("was left out"));
  });

  it("keeps its switches over a reload, and steps through its history", async () => {
    const app = await visit();
    await app.open({ ...FUSED, throw: { ...FUSED.throw, at: "Y" } });
    await app.field("Round by round").check();
    await app.field("Real dice").check();
    await app.press("Throw the grenade");
    await app.reload();
    await app.press("Next throw");
    for (const name of ["Round by round", "Real dice"])
      expect(await app.field(name).isChecked()).toBe(true);
    await app.press("Play it out");
    await app.type("Total on the dice", "2");
    await app.drag([0, 0], [1, 0]);
    await app.press("What happened");
    await shows(history(app), [
      "The start",
      "Round 1: A throws frag at Y",
      "Round 1: it is played out",
      "Round 4: A moves",
    ]);
    const leftOf = async (id: string) =>
      (await app.page.locator(`.map .figure[data-id=${id}]`).boundingBox())?.x ?? 0;
    const then = await leftOf("A");
    await app.press("Later");
    await shows(async () => (await leftOf("A")) > then + 20, true);

    await app.field("History").selectOption({ index: 1 });
    await shows(async () => [(await app.outcomes()).Y, await app.count(".live")], ["unharmed", 1]);
    expect(await app.barriers()).toEqual([]);
    await app.press("Drop what followed, and go on from here");
    await shows(async () => (await history(app)()).length, 2);
    await app.press("Undo");
    await shows(async () => (await app.outcomes()).Y, "down");
  });

  it("offers to keep a fight that another ruleset ends", async () => {
    const app = await visit();
    await app.open(AT_Y);
    await app.press("Throw the grenade");
    await app.field("Ruleset").selectOption("frag");
    await app.press("Keep the fight as another table");
    await app.press("Tables");
    await app.page.locator(".tables .name", { hasText: "scene (pebbles)" }).click();
    await shows(async () => (await app.outcomes()).Y, "down");
  });

  it("takes a double tap as one action", async () => {
    for (const [, size] of SIZES) {
      const app = await visit(size);
      await app.open(FUSED);
      await app.field("Round by round").check();
      for (const [i, name] of ["Throw the grenade", "Play it out"].entries()) {
        await app.button(name).dblclick();
        await shows(async () => (await history(app)()).length, i + 2);
        await app.page.waitForTimeout(500);
      }
      expect(await history(app)()).toHaveLength(3);
    }
  });

  it("stops at a bad declaration, and does not pass a spent one to the next thrower", async () => {
    const app = await visit();
    await more(app);
    await app.field("Cook").fill("2s");
    await app.press("Throw the grenade");
    await shows(
      () => app.field("Cook").evaluate((input) => input === document.activeElement),
      true,
    );
    expect(await app.count(".moments")).toBe(0);
    await app.field("Cook").fill("1");
    await app.press("Throw the grenade");
    await app.press("Next throw");
    expect((await app.scene()).throw?.rules).toEqual({ gurps: { cook: 1 } });
    await app.field("Thrower").selectOption("B");
    expect((await app.scene()).throw?.rules).toBeUndefined();
  });

  it("disables Throw with the reason, and aims at figures by key and by best spot", async () => {
    const app = await visit();
    await app.open({ ...YARD, throw: { by: "Y", at: "Y" } });
    await app.press("Throw the grenade");
    await shows(() => app.texts(".why-not"), [expect.stringContaining("Y is down")]);
    expect(await app.button("Throw the grenade").isDisabled()).toBe(true);
    await app.press("Start again");
    await app.field("Thrower").selectOption("A");
    await app.tap([0, 3]);
    await shows(() => app.button("Throw the grenade").isDisabled(), true);

    await app.tap([5, 0]);
    await app.page.locator(".map").press("ArrowRight");
    await shows(() => app.field("Aim at").inputValue(), "X");
    // The aim lies on top of X, and so is what a drag takes.
    await app.drag([6, 0], [5, 1]);
    const { figures, throw: order } = await app.scene();
    expect([figures?.[1]?.at, order?.at]).toEqual([
      [6, 0],
      [5, 1],
    ]);

    const direct = { by: "A", at: "X", rules: { gurps: { direct: true } } };
    await app.open({
      title: "Direct",
      ruleset: "gurps",
      figures: YARD.figures.slice(0, 2),
      throw: direct,
    });
    await app.press("Best spots");
    await app.press("Aim there");
    await app.page.locator(".chances").waitFor();
    expect(await app.field("Aim at").inputValue()).toBe("X");
  });

  it("tells of a recovery, and heals a figure whose damage is set to 0", async () => {
    const app = await visit();
    const figures = [
      { id: "A", at: [0, 0], state: { conditions: [{ name: "dazed", until: 1 }] } },
      { id: "X", at: [6, 0], state: { damage: 3 } },
    ];
    await app.open({ ...YARD, figures, state: { round: 1 } });
    await app.press("End round");
    await shows(() => app.texts(".outcomes li"), ["Aunharmedno longer dazed", "Xwounded3 damage"]);
    expect(await app.outcomes()).toEqual({ A: "unharmed", X: "wounded" });
    await app.press("Scene");
    await app.select("X");
    await app.page.getByText("Wounds and conditions").click();
    await app.type("Damage", "0");
    await shows(async () => (await app.outcomes()).X, "unharmed");
  });

  it("keeps what was rolled before a sequence is refused", async () => {
    const app = await visit();
    const actions = [{ throw: AT_Y.throw }, { throw: { by: "A", at: [0, 3] } }];
    await app.open({ ...YARD, throw: undefined, actions });
    await app.press("Play the sequence");
    await shows(() => app.alerts(), [expect.stringContaining("stops at action 2")]);
    expect((await app.outcomes()).Y).toBe("down");
    expect((await app.scene()).throw).toEqual(actions[1]?.throw);
  });

  it("shows the result without scrolling, with the declarations open", async () => {
    for (const [, size] of SIZES) {
      const app = await visit(size);
      await more(app);
      await app.field("Seed").fill("3");
      await app.press("Throw the grenade");
      const box = await app.page.locator(".outcomes").boundingBox();
      expect((box?.y ?? Infinity) + (box?.height ?? 0)).toBeLessThan(size.viewport.height);
    }
  });

  it("keeps tags and the labels of clouds apart, and on a phone's map", async () => {
    const app = await visit(PHONE);
    const figures = [0, 1, 2].map((x) => ({ id: `a-long-name-${x}`, at: [x * 3, 0] }));
    const actions = [5, 6].map((x) => ({ throw: { placed: true, at: [x, 0], grenade: "smoke" } }));
    await app.open({ ...YARD, figures, throw: undefined, actions });
    await app.field("Round by round").check();
    await app.press("Play the sequence");
    await shows(() => app.count(".cloud"), 2);
    expect(await app.count(".tag")).toBeGreaterThan(3);
    expect(await app.collisions(".tag")).toEqual([]);
  });

  it("keeps notices off a phone's map, and its header apart in landscape", async () => {
    for (const viewport of [
      PHONE.viewport,
      { width: 340, height: 640 },
      { width: 800, height: 370 },
      { width: 667, height: 375 },
    ]) {
      const app = await visit({ ...PHONE, viewport });
      await app.drop("empty.json", {});
      await app.page.locator(".notice").waitFor();
      expect(await app.collisions(".bar :is(img, button, select), .map, .notice")).toEqual([]);
    }
  });
});
