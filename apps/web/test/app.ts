import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seeded } from "@lobber/core/internal";
import { build } from "esbuild";
import type { BrowserContextOptions, Locator } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import {
  type Browser,
  CLI,
  findChromium,
  launch,
  type Page,
  type Served,
  serve,
} from "./harness.js";

// Playwright calls Math.random, which the tests otherwise forbid. The app runs in other processes.
Math.random = seeded("playwright");

const PATIENCE_MS = 30_000;
/** In each suite's folder. It brings its own copy of core, as an installed plugin may. */
export const PLUGIN = "./pebbles.mjs";

/** The phone is dark and the desktop light, so that both are checked. */
export const SIZES = [
  ["desktop", { viewport: { width: 1280, height: 800 } }],
  [
    "phone",
    { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true, colorScheme: "dark" },
  ],
] as const satisfies readonly [string, BrowserContextOptions][];

export interface Suite {
  /** A folder of its own, where the server and the command run. */
  readonly folder: string;
  /** A first visit, by a new user. */
  visit(
    options?: BrowserContextOptions & { url?: string; before?: (page: Page) => Promise<unknown> },
  ): Promise<App>;
  lobber(args: readonly string[], input?: string): string;
}

/** Runs tests in a real browser. Each fails on a console error, or a request to another host. */
export function inBrowser(name: string, tests: (suite: Suite) => void): void {
  const chromium = findChromium();
  if (chromium === undefined) {
    const cause =
      "no Chromium or Chrome was found. Install one, or set LOBBER_CHROMIUM to its path";
    if (process.env.LOBBER_REQUIRE_BROWSER === "1")
      throw new Error(`${name} cannot be tested: ${cause}`);
    process.stderr.write(`SKIPPED the browser tests of ${name}: ${cause}.\n`);
    it.skip(`${name} (needs a browser)`, () => {});
    return;
  }
  describe(name, () => {
    const folder = mkdtempSync(join(tmpdir(), "lobber-web-"));
    const faults: string[] = [];
    let browser: Browser;
    let server: Served;
    beforeAll(async () => {
      await build({
        entryPoints: [fileURLToPath(new URL("plugin/pebbles.mjs", import.meta.url))],
        outfile: join(folder, PLUGIN),
        bundle: true,
        format: "esm",
        mainFields: ["module", "main"],
      });
      await Promise.all([
        launch(chromium).then((started) => {
          browser = started;
        }),
        serve(folder, ["--plugin", PLUGIN]).then((started) => {
          server = started;
        }),
      ]);
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await Promise.all([browser?.close(), server?.stop()]);
      rmSync(folder, { recursive: true });
    });
    tests({
      folder,
      lobber: (args, input) =>
        execFileSync(process.execPath, [CLI, ...args], { cwd: folder, input, encoding: "utf8" }),
      async visit({ url = server.url, before, ...options } = {}) {
        const context = await browser.newContext({ reducedMotion: "reduce", ...options });
        context.setDefaultTimeout(PATIENCE_MS);
        context.on(
          "console",
          (message) => message.type() === "error" && faults.push(message.text()),
        );
        context.on("weberror", (error) => faults.push(String(error.error())));
        const home = new URL(url, server.url);
        context.on(
          "request",
          (request) =>
            new URL(request.url()).origin !== home.origin &&
            faults.push(`asked for ${request.url()}`),
        );
        const page = await context.newPage();
        await before?.(page);
        await page.goto(home.href);
        await page.locator(".map").waitFor();
        return new App(page, options.hasTouch ?? false);
      },
    });
  });
}

/** Waits until the page shows a value. */
export function shows<V>(read: () => Promise<V>, expected: unknown): Promise<void> {
  return vi.waitFor(async () => expect(await read()).toEqual(expected), { timeout: PATIENCE_MS });
}

type Cell = readonly [number, number];

/** The app, as a user handles it. */
export class App {
  constructor(
    readonly page: Page,
    private readonly hasTouch: boolean,
  ) {}

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name: string): Promise<void> {
    return this.hasTouch ? this.button(name).tap() : this.button(name).click();
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async type(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  texts(selector: string): Promise<string[]> {
    return this.page.locator(selector).allTextContents();
  }

  count(selector: string): Promise<number> {
    return this.page.locator(selector).count();
  }

  /** Each figure's outcome, as the map shows it. */
  outcomes(): Promise<Record<string, string>> {
    return this.page
      .locator(".map .figure")
      .evaluateAll((all) =>
        Object.fromEntries(all.map(({ dataset }) => [dataset.id, dataset.outcome])),
      );
  }

  /** Finds a cell on the screen from the drawing itself: by its origin, and its square grid. */
  pixelOf(cell: Cell): Promise<Cell> {
    return this.page.locator(".map .grid").evaluate((grid: SVGPathElement, [x, y]): Cell => {
      const [first, second] = [...(grid.getAttribute("d") ?? "").matchAll(/M(\S+)/g)].map(
        ([, left]) => Number(left),
      );
      const scale = (second as number) - (first as number);
      const { e, f } = grid.getScreenCTM() as DOMMatrix;
      return [e + x * scale, f + y * scale];
    }, cell);
  }

  async tap(cell: Cell): Promise<void> {
    const [x, y] = await this.pixelOf(cell);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(from: Cell, to: Cell): Promise<void> {
    const [start, end] = [await this.pixelOf(from), await this.pixelOf(to)];
    if (this.hasTouch) return this.touch([start], [end]);
    const { mouse } = this.page;
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(...end, { steps: 3 });
    await mouse.up();
  }

  /** Moves fingers from some pixels to others, and holds them still before lifting them. */
  async touch(from: readonly Cell[], to: readonly Cell[]): Promise<void> {
    const device = await this.page.context().newCDPSession(this.page);
    const fingers = (pixels: readonly Cell[]) => pixels.map(([x, y], id) => ({ x, y, id }));
    await device.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: fingers(from),
    });
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(to) });
    await this.page.waitForTimeout(120);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async drop(name: string, content: string | object): Promise<void> {
    const text = typeof content === "string" ? content : JSON.stringify(content);
    await this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [name, text] as const,
    );
  }

  async open(scene: { title: string; [key: string]: unknown }): Promise<void> {
    await this.drop("scene.json", scene);
    await shows(() => this.texts(".caption .title"), [scene.title]);
  }

  async download(what: "Scene" | "Result"): Promise<string> {
    await this.press("Share");
    const started = this.page.waitForEvent("download");
    await this.page.getByRole("dialog").getByRole("button", { name: what }).click();
    const file = await (await started).path();
    await this.press("Close");
    return readFileSync(file, "utf8");
  }

  /** What axe finds serious or critical. */
  async barriers(): Promise<string[]> {
    await this.page.evaluate(
      `${readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8")};0`,
    );
    const { violations } = await this.page.evaluate<import("axe-core").AxeResults>(
      'axe.run({ resultTypes: ["violations"] })',
    );
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }
}

/** Under the plugin, a d6 of 4 or more downs whoever is within 2 cells: one chance in two. */
export const YARD = {
  title: "A yard",
  ruleset: "pebbles",
  figures: [
    { id: "A", at: [0, 0], team: "blue" },
    { id: "X", at: [6, 0], team: "red" },
    { id: "Y", at: [6, 3], team: "red", rules: { pebbles: { grit: 0 } } },
  ],
  walls: [{ from: [-0.5, 1.5], to: [1.5, 1.5] }],
  solid: [[3, -1]],
  throw: { by: "A", at: [5, 0] },
};
