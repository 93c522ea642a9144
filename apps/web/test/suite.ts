import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seeded } from "@lobber/core/dice";
import { build } from "esbuild";
import type { BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { App, PATIENCE_MS } from "./app.js";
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

const IS_THOROUGH = process.env.LOBBER_THOROUGH === "1";

/** In each suite's folder. It brings its own copy of core, as an installed plugin may. */
export const PLUGIN = "./pebbles.mjs";

export async function buildPlugin(folder: string): Promise<void> {
  await build({
    entryPoints: [fileURLToPath(new URL("plugin/pebbles.mjs", import.meta.url))],
    outfile: join(folder, PLUGIN),
    bundle: true,
    format: "esm",
    mainFields: ["module", "main"],
  });
}

/** The phone is dark and the desktop light, so that both are checked. */
export const SIZES = [
  ["desktop", { viewport: { width: 1280, height: 800 } }],
  [
    "phone",
    { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true, colorScheme: "dark" },
  ],
] as const satisfies readonly [string, BrowserContextOptions][];

/** For tests that are tried on a phone only in a thorough run. */
export const SOME_SIZES = SIZES.slice(0, IS_THOROUGH ? undefined : 1);

export interface Suite {
  /** A folder of its own, where the server and the command run. */
  readonly folder: string;
  /** A first visit, by a new user. Without a `view`, it goes on to the map from whichever is first. */
  visit(
    options?: BrowserContextOptions & {
      url?: string;
      view?: "quick";
      /** In place of the server's own. */
      config?: object;
      before?: (page: Page) => Promise<unknown>;
    },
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
      await buildPlugin(folder);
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
      async visit({ url = server.url, before, view, config, ...options } = {}) {
        // A service worker would fetch the whole app again for each visit.
        const usual = { reducedMotion: "reduce", serviceWorkers: "block" } as const;
        const context = await browser.newContext({ ...usual, ...options });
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
        if (config)
          await context.route("**/config.json", (route) => route.fulfill({ json: config }));
        await before?.(page);
        await page.goto(home.href);
        const app = new App(page, options.hasTouch ?? false);
        await page.locator("main").waitFor();
        const isOnMap = (await app.count(".map")) > 0;
        if (isOnMap === (view === "quick"))
          await page
            .getByRole("navigation")
            .getByText(isOnMap ? "Quick" : "Throw")
            .click();
        return app;
      },
    });
  });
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
