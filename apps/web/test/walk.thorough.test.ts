import { seeded } from "@lobber/core/dice";
import { expect, it } from "vitest";
import { type App, shows } from "./app.js";
import { inBrowser, YARD } from "./suite.js";

// A user who does anything at all. What the app shows is compared with what it showed before.

const [SEEDS, MOVES] = [["a", "b"], 120];

/** All that a table shows of itself in the throw view, whichever report is open. */
function lookOf(app: App): Promise<string> {
  return app.page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
    return JSON.stringify([
      all(".named-table b, .facts b, #asked .aside").map(({ textContent }) => textContent),
      all(".map .figure").map(({ dataset }) => `${dataset.id} ${dataset.outcome}`),
      all(".map .live").length,
    ]);
  });
}

/** The stored tables, by key. */
function storeOf(app: App): Promise<Record<string, object>> {
  return app.page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("lobber.table"))
        .map(([key, text]) => [key, { ...JSON.parse(text), savedAt: 0, trail: 0 }]),
    ),
  );
}

/** Waits until a tab has seen these tables in storage, and has had its turn to follow them. */
async function caughtUp(tab: App, store: object): Promise<void> {
  await shows(() => storeOf(tab), store);
  await tab.page.evaluate(() => {
    dispatchEvent(new Event("focus"));
    return new Promise((resume) => setTimeout(resume, 50));
  });
}

inBrowser("a random walk", ({ visit }) => {
  it.each(SEEDS)(
    "never loses or corrupts a table, with the seed %s",
    { timeout: 900_000 },
    async (seed) => {
      const random = seeded(seed);
      const pick = <V>(list: readonly V[]): V => list[Math.floor(random() * list.length)] as V;
      const cell = (): [number, number] => [pick([0, 2, 4, 5, 6]), pick([0, 1, 2, 3])];
      const app = await visit();
      const fused = { ...YARD, throw: { ...YARD.throw, rules: { pebbles: { fuse: 2 } } } };
      await app.open(fused);

      // A key makes no double tap, so the walk need not pause.
      const tryTo = async (name: string): Promise<void> => {
        const button = app.button(name);
        if ((await button.isVisible()) && (await button.isEnabled())) await button.press("Enter");
      };
      const inView = (view: string, use: () => Promise<void>) => async () => {
        await app.press(view);
        await use();
        await app.press("Throw");
      };
      const withTool = (tool: string, use: () => Promise<void>) =>
        inView("Scene", () => app.press(tool).then(use));
      const toggle = (name: string) => async () => {
        await tryTo("Next throw");
        if (await app.field(name).isVisible()) await app.field(name).press("Space");
      };
      const play = async (): Promise<void> => {
        if (await app.field("Total on the dice").isVisible())
          return app.type("Total on the dice", pick(["1", "4", "6", "9"]));
        await tryTo(pick(["Throw the grenade", "Throw the grenade", "End round", "Play it out"]));
      };
      const rename = async (): Promise<void> => {
        await app.tap(cell());
        const isFigure = await app.page.getByRole("heading", { name: /^Figure/ }).isVisible();
        if (!isFigure) return;
        await app.type("ID", `n${Math.floor(random() * 1e6)}`);
        await app.field("ID").press("Escape");
      };
      const renameTable = async (): Promise<void> => {
        const name = await app.name();
        await app.press("Tables");
        await app.press(`Rename ${name}`);
        await app.type("Name of the table", `Table ${Math.floor(random() * 1e6)}`);
        await app.press("Close");
      };
      const goOnFromEarlier = async (): Promise<void> => {
        for (const name of ["What happened", "Earlier", "End round", "From here", "Next throw"])
          await tryTo(name);
      };
      const other = await app.secondTab();
      await app.page.bringToFront();
      /** Quick and the party are no part of a table. */
      const goElsewhere = async (): Promise<void> => {
        await app.press("Quick");
        await app.field("Game").selectOption(pick(["gurps", "pebbles", "pf2e"]));
        await app.type("How far", pick(["5", "10", "far"]));
        await tryTo("Throw it");
        await app.press("Party");
        await app.press("New member");
        await app.press("Close");
        await app.press("Throw");
      };
      const changeLineUp = async (): Promise<void> => {
        await app.page.getByText("Games and variants").click();
        await app.press(pick(["None", "Pebbles", "Frag", "Aliens"]));
      };
      const lookAtRules = inView("Rules", () => app.page.locator(".beginnings").waitFor());
      const changes = [
        renameTable,
        inView("Compare", changeLineUp),
        withTool("Raise", () => app.drag(cell(), cell())),
        ...[play, play, play, play, toggle("Real dice"), toggle("Round by round")],
        () => app.drag([6, 0], cell()),
        () => tryTo("Start again"),
        withTool("Figure", () => app.tap(cell())),
        withTool("Solid", () => app.tap(cell())),
        withTool("Erase", () => app.tap(cell())),
        withTool("Wall", () => app.drag(cell(), cell())),
        withTool("Select", rename),
      ];

      let changed = 0;
      for (let move = 0; move < MOVES; move++) {
        const [look, store] = [await lookOf(app), await storeOf(app)];
        const roll = random();
        if (roll < 0.15) {
          await app.reload();
          expect([await lookOf(app), await storeOf(app)]).toEqual([look, store]);
          if (await app.button("Undo").isEnabled()) {
            await tryTo("Undo");
            await app.button("Redo").click();
          }
          await shows(async () => [await lookOf(app), await storeOf(app)], [look, store]);
        } else if (roll < 0.2) {
          await app.open({ ...fused, title: `Yard ${move}` });
          expect(await storeOf(app)).toMatchObject(store);
          await other.page.evaluate(() => sessionStorage.clear());
          await other.reload();
        } else if (roll < 0.24) {
          await pick([goElsewhere, goElsewhere, lookAtRules])();
          expect(await storeOf(app)).toEqual(store);
        } else if (roll < 0.28) {
          await goOnFromEarlier();
          expect(Object.keys(await storeOf(app)).sort()).toEqual(Object.keys(store).sort());
        } else if (roll < 0.35) await tryTo("Undo");
        else {
          await pick(changes)();
          const [nextLook, nextStore] = [await lookOf(app), await storeOf(app)];
          expect(Object.keys(nextStore).sort()).toEqual(Object.keys(store).sort());
          const touched = Object.keys(store).filter(
            (key) => JSON.stringify(store[key]) !== JSON.stringify(nextStore[key]),
          );
          expect(touched.length).toBeLessThan(2);
          if (touched.length === 0) continue;
          changed++;
          // The other tab follows, and can undo what this one did.
          await caughtUp(other, nextStore);
          await shows(() => lookOf(other), nextLook);
          await pick([app, other]).button("Undo").press("Enter");
          await caughtUp(app, store);
          await shows(() => lookOf(app), look);
          await app.button("Redo").click();
          await shows(async () => [await lookOf(app), await storeOf(app)], [nextLook, nextStore]);
        }
        expect((await app.alerts()).join()).not.toMatch(/cannot be opened|undefined/);
      }
      expect(changed).toBeGreaterThan(MOVES / 5);
    },
  );
});
