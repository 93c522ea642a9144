import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { shows } from "./app.js";
import { CLI, type Served, serve } from "./harness.js";
import { type Driver, firefox, webKit } from "./other-browsers.js";
import { buildPlugin, inBrowser, PLUGIN, YARD } from "./suite.js";

inBrowser("the app away from its server", ({ visit, lobber, folder }) => {
  it("works as one file from a disk, offline, with its config, its plugin and a worker", async () => {
    const party = { X: { rules: { pebbles: { grit: 5 } } }, "</script><!--<script>": {} };
    writeFileSync(join(folder, "lobber.config.yaml"), JSON.stringify({ figures: party }));
    lobber(["web", "--export", "one.html", "--plugin", PLUGIN]);
    const url = pathToFileURL(join(folder, "one.html")).href;
    const app = await visit({ url, offline: true });
    await app.open(YARD);
    // Only a 6 is over a grit of 5.
    await shows(() => app.texts(".chances td b"), ["0%", "17%", "0%"]);
    expect(app.page.workers()).toHaveLength(1);
    await app.page.reload();
    await shows(() => app.texts(".caption .title"), [YARD.title]);
    await app.press("Compare");
    await shows(() => app.count(".curves .chart svg"), 2);
  });

  it("is not written over a file of another kind", () => {
    writeFileSync(join(folder, "fight.yaml"), "title: Mine");
    expect(() => lobber(["web", "--export", "fight.yaml"])).toThrow(/other than the table app/);
    expect(readFileSync(join(folder, "fight.yaml"), "utf8")).toBe("title: Mine");
  });

  it("lends core to a plugin that was built without it, in the page and in the worker", async () => {
    const lent = join(folder, "lent.cjs");
    writeFileSync(lent, "module.exports = globalThis.lobberCore;");
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL("plugin/pebbles.mjs", import.meta.url))],
      alias: { "@lobber/core": lent },
      bundle: true,
      format: "esm",
      write: false,
    });
    const body = outputFiles[0]?.text ?? "";
    expect(body.length).toBeLessThan(10_000);
    const app = await visit({
      before: (page) =>
        page
          .context()
          .route("**/plugins/0.js", (route) =>
            route.fulfill({ body, contentType: "text/javascript" }),
          ),
    });
    await app.open(YARD);
    await shows(() => app.texts(".chances td b"), ["0%", "50%", "0%"]);
  });
});

const BROWSERS = Object.entries({ Firefox: firefox, WebKit: webKit });

describe.each(BROWSERS)("in %s", (_, start) => {
  const folder = mkdtempSync(join(tmpdir(), "lobber-smoke-"));
  let driver: Driver;
  let server: Served;
  beforeAll(async () => {
    await buildPlugin(folder);
    writeFileSync(
      join(folder, "lobber.config.yaml"),
      "figures: { X: { rules: { pebbles: { grit: 5 } } } }",
    );
    const flags = ["--plugin", PLUGIN];
    execFileSync(process.execPath, [CLI, "web", "--export", "one.html", ...flags], { cwd: folder });
    server = await serve(folder, flags);
    driver = await start();
  });
  afterAll(async () => {
    await Promise.all([driver?.close(), server?.stop()]);
    rmSync(folder, { recursive: true });
  });

  const texts = (selector: string) => () =>
    driver.run(
      `return [...document.querySelectorAll("${selector}")].map((one) => one.textContent)`,
    );
  const has = (selector: string): Promise<void> =>
    shows(() => driver.run(`return document.querySelector("${selector}") !== null`), true);
  const press = (name: string): Promise<unknown> =>
    driver.run(`[...document.querySelectorAll("button")]
      .find((button) => button.firstChild?.textContent === "${name}").click()`);

  it.each([
    ["from a server", () => server.url],
    ["from a disk", () => pathToFileURL(join(folder, "one.html")).href],
  ])(
    "gives a plugin's odds, compares, throws, keeps its work and edits rules, %s",
    async (_, address) => {
      await driver.goto(address());
      await has(".chances");
      await driver.run(`const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([${JSON.stringify(JSON.stringify(YARD))}], "yard.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));`);
      await shows(texts(".chances td b"), ["0%", "17%", "0%"]);
      await press("Compare");
      await has(".curves .chart svg");
      await press("Throw");
      await has(".chances");
      await press("Throw the grenade");
      await has(".steps li");
      await driver.goto(address());
      await shows(texts(".caption .title"), [YARD.title]);
      await press("Rules");
      await has(".beginnings");
      await press("Cepheus Engine");
      await has(".cm-line");
      await has(".preview .chart svg");
      await shows(texts(".notice[role=alert], .problem"), []);
    },
  );
});
