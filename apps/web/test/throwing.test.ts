import type { Result } from "@lobber/core";
import { describe, expect, it } from "vitest";
import { shows } from "./app.js";
import { inBrowser, PLUGIN, SOME_SIZES, YARD } from "./suite.js";

inBrowser("throwing", ({ visit, lobber }) => {
  describe.each(SOME_SIZES)("on a %s", (_, size) => {
    it("starts on an example, aims by a tap, and throws as the command does", async () => {
      const app = await visit(size);
      expect(Object.keys(await app.outcomes())).toEqual(["A", "B", "X", "Y", "Z"]);
      await app.page.locator(".chances").waitFor();
      expect(await app.barriers()).toEqual([]);
      await app.tap([9, 3]);

      for (const id of ["gurps", "frag", "grit", "aliens", "unit9"]) {
        await app.field("Ruleset").selectOption(id);
        await app.page.getByText("More about this throw").click();
        await app.field("Seed").fill("tuesday");
        await app.press("Throw the grenade");
        const expected: Result = JSON.parse(
          lobber(["throw", "room", "-r", id, "--at", "9,3", "--seed", "tuesday", "--json"]),
        );
        await shows(
          () => app.texts(".steps .words"),
          // Advice comes after the working.
          [undefined, true].flatMap((advice) =>
            expected.events.filter(({ data }) => data.advice === advice).map(({ text }) => text),
          ),
        );
        await app.press("Undo");
      }
      await app.press("Redo");
      expect(await app.barriers()).toEqual([]);
    });

    it("flies the grenade along its path, then shows the blast", async () => {
      const app = await visit({ ...size, reducedMotion: "no-preference" });
      await app.open(YARD);
      // Held still, so that a slow machine cannot miss the flight.
      const held = await app.page.addStyleTag({
        content: "* { animation-play-state: paused !important }",
      });
      await app.press("Throw the grenade");
      const end = await app.page.locator(".grenade").evaluate((grenade) => {
        for (const animation of grenade.getAnimations())
          animation.currentTime = Number(animation.effect?.getTiming().duration) - 1;
        const { x, y, width, height } = grenade.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });
      expect(end).toEqual((await app.pixelOf([5, 0])).map((pixel) => expect.closeTo(pixel, -0.5)));
      expect(await app.count(".zone")).toBe(0);
      await held.evaluate((style: Element) => style.remove());
      await shows(() => app.count(".zone"), 1);
    });

    it("takes real dice, goes round by round, and undoes each step", async () => {
      const app = await visit(size);
      await app.open({ ...YARD, throw: { ...YARD.throw, rules: { pebbles: { fuse: 2 } } } });
      await app.field("Real dice").check();
      await app.field("Round by round").check();
      await app.press("Throw the grenade");
      await shows(() => app.texts(".map .live + text"), ["2"]);
      expect(await app.count(".grenade")).toBe(0);
      // A live grenade makes the next throw a sequence, whose odds are sampled.
      await app.tap([4, 0]);
      await shows(
        () => app.texts(".odds .aside"),
        expect.arrayContaining([expect.stringMatching(/Sampled from \d+,\d{3} trials/)]),
      );
      await app.press("End round");
      await shows(() => app.texts(".map .live + text"), ["1"]);

      await app.press("End round");
      await app.type("Total on the dice", "7");
      await shows(() => app.texts(".ask .problem"), [expect.stringContaining("cannot come to 7")]);
      expect(await app.barriers()).toEqual([]);
      await app.tap([2, 0]);
      await app.type("Total on the dice", "4");
      await shows(() => app.outcomes(), { A: "unharmed", X: "down", Y: "unharmed" });
      expect(await app.count(".live")).toBe(0);
      const replayed = lobber(
        ["replay", "-", "--plugin", PLUGIN, "--json"],
        await app.download("Result"),
      );
      expect(JSON.parse(replayed).figures.X.outcome).toBe("down");

      await app.press("Undo");
      await app.press("Cancel");
      await shows(() => app.texts(".map .live + text"), ["1"]);
      expect((await app.outcomes()).X).toBe("unharmed");

      await app.open({ ...YARD, title: "Smoke", throw: { ...YARD.throw, grenade: "smoke" } });
      await app.field("Round by round").check();
      await app.press("Throw the grenade");
      await shows(() => app.texts(".tag text"), expect.arrayContaining(["smoke, 3 rounds left"]));
      await app.press("End round");
      await shows(() => app.texts(".tag text"), expect.arrayContaining(["smoke, 2 rounds left"]));
      await app.press("Play it out");
      await shows(() => app.count(".cloud"), 0);
    });

    it("shows the odds as the aim moves, the best spots, and why a spot is refused", async () => {
      const app = await visit(size);
      await app.open(YARD);
      const chances = () => app.texts(".chances td b");
      await shows(chances, ["0%", "50%", "0%"]);
      expect(await app.texts(".map text")).toContain("50% out");
      await app.drag([5, 0], [5, 3]);
      await shows(chances, ["0%", "0%", "100%"]);
      const dot = await app.page.locator(".landing circle").boundingBox();
      expect(dot && dot.x + dot.width / 2).toBeCloseTo((await app.pixelOf([5, 3]))[0], -0.5);

      await app.tap([3, -1]);
      await shows(() => app.texts(".refusal"), ["That spot is inside a solid cell."]);
      expect(await app.button("Throw the grenade").isDisabled()).toBe(true);
      await app.tap([0, 3]);
      await shows(() => app.texts(".refusal"), [expect.stringMatching(/line/)]);
      expect(await chances()).toEqual([]);

      await app.press("Best spots");
      await app.press("Aim there");
      await shows(chances, ["0%", "50%", "100%"]);
      expect(await app.count(".heat path")).toBeGreaterThan(2);
    });

    it("throws with the keyboard alone", async () => {
      const app = await visit(size);
      await app.open(YARD);
      const { keyboard } = app.page;
      for (let tabs = 0; tabs < 20 && (await app.count(".map:focus")) === 0; tabs++)
        await keyboard.press("Tab");
      for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"])
        await keyboard.press(key);
      await shows(() => app.outcomes(), { A: "unharmed", X: "unharmed", Y: "down" });
      await keyboard.press("Control+z");
      await shows(async () => (await app.outcomes()).Y, "unharmed");
    });

    it("compares rulesets, and leads from an assumption to its option", async () => {
      const app = await visit(size);
      const name = '<img src=x onerror="alert(1)">';
      const figures = [...YARD.figures, { id: name, at: [8, 0] }, { id: "__proto__", at: [2, 3] }];
      await app.open({ ...YARD, title: name, figures });
      await app.field("Real dice").check();
      await app.press("Throw the grenade");
      await app.type("Total on the dice", "6");
      await shows(() => app.texts(".report [role=status] .aside"), [expect.stringContaining(name)]);
      expect(await app.texts(".map title")).toContain(`${name} (${name}): unharmed`);

      await app.press("Compare");
      await shows(() => app.count(".contender .small-map svg"), 6);
      await shows(() => app.count(".curves .chart svg"), 2);
      expect(await app.count("main img")).toBe(0);
      expect(await app.barriers()).toEqual([]);
      const chancesIn = (label: string) => () =>
        app.page.getByRole("article", { name: label }).locator(".fates b").allTextContents();
      await shows(chancesIn("Pebbles"), ["0%*", "50%*", "0%*", "0%*", "0%*"]);

      await app.page.getByRole("article", { name: "Pebbles" }).getByRole("button").click();
      await shows(
        () => app.field("Reach").evaluate((input) => input === document.activeElement),
        true,
      );
      await app.type("Reach", "3");
      await app.press("Close");
      await shows(chancesIn("Pebbles"), ["0%", "50%", "0%", "50%", "0%"]);
    });
  });
});
