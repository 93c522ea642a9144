import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { GUIDE, programs, ROOT, snippetsOf, titled } from "../src/snippets.js";

const EXAMPLE = `${ROOT}examples/lobber-ruleset-splash/`;
const HERE = `${ROOT}tools/acceptance/`;

/** Runs a program against the workspace's sources, and gives what it prints. */
async function run(contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: HERE },
    nodePaths: [`${HERE}node_modules`],
    bundle: true,
    loader: { ".yaml": "text" },
    write: false,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
  });
  const env = { ...process.env, FORCE_COLOR: "0" };
  const input = outputFiles[0]?.text;
  return execFileSync(process.execPath, ["--input-type=module"], { input, env }).toString();
}

it.each(["src/index.ts", "test/rules.test.ts"])("the guide's %s is the example's", (file) => {
  expect(titled(GUIDE, file)).toBe(readFileSync(EXAMPLE + file, "utf8"));
});

it.each([
  "tsconfig.json",
  "vitest.config.ts",
  "prepack.mjs",
  "bundle.mjs",
  "test/conformance.test.ts",
])("the example's %s is the scaffold's", (file) => {
  const template = readFileSync(`${ROOT}tools/create-ruleset/template/${file}`, "utf8");
  expect(readFileSync(EXAMPLE + file, "utf8")).toBe(template);
});

it.each(programs())("$title in $page prints what it shows", async ({ code, prints }) => {
  expect(await run(code)).toBe(prints);
});

it("every example of the library shows what it prints", () => {
  const examples = snippetsOf("docs/library.md").filter(({ language }) => language === "js");
  expect(examples.length).toBeGreaterThan(0);
  expect(examples.filter(({ prints }) => prints === undefined)).toEqual([]);
});

it("the house rule drops a miss one square short, and conforms", async () => {
  const printed = await run(`
    ${titled(GUIDE, "short-frag.mjs").replace("export default", "const house =")}
    import { resolve } from "@lobber/core";
    import { checkRuleset } from "@lobber/ruleset-kit";
    const scene = { map: "A...*", throw: { by: "A" } };
    const spots = [3, 4].map((roll) => resolve(scene, house, { dice: [roll] }).detonations[0].at);
    const { checks } = await checkRuleset(house);
    console.log(JSON.stringify([...spots, ...checks.filter(({ ok }) => !ok)]));`);
  expect(printed).toBe("[[3,0],[4,0]]\n");
});

it("a comparison judges the accuracy of a flask by the corner that it is aimed at", async () => {
  const printed = await run(`
    import splash from ${JSON.stringify(`${EXAMPLE}src/index.ts`)};
    import { compare } from "@lobber/odds";
    const { results } = await compare({ map: "A.*", throw: { by: "A" } }, [splash]);
    console.log(results[0].accuracy.find(({ range }) => range === 2).onTarget);`);
  // Of the nearest corners it takes one toward A, 7.9 ft off. So A needs 5 − 2: 18 rolls in 20.
  expect(printed).toBe("0.9\n");
});

it("the example builds into one small module, which runs on the core that a page lends it", async () => {
  const folder = mkdtempSync(join(tmpdir(), "lobber-bundle-"));
  try {
    for (const path of ["src", "package.json"])
      cpSync(EXAMPLE + path, join(folder, path), { recursive: true });
    execFileSync(process.execPath, [`${EXAMPLE}bundle.mjs`], { cwd: folder, stdio: "pipe" });
    const bundle = readFileSync(join(folder, "bundle", "lobber-ruleset-splash.js"), "utf8");
    expect(bundle.length).toBeLessThan(10_000);
    const printed = await run(`
      import * as core from "@lobber/core";
      globalThis.lobberCore = core;
      const url = "data:text/javascript," + encodeURIComponent(${JSON.stringify(bundle)});
      const { default: splash } = await import(url);
      const scene = { map: "A...B", throw: { by: "A", at: "B" } };
      console.log(core.resolve(scene, splash, { dice: [10, 3, 5] }).figures.B.damage);`);
    expect(printed).toBe("8\n");
  } finally {
    rmSync(folder, { recursive: true });
  }
});
