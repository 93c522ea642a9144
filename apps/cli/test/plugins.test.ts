import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { coin, duel } from "./lobber.js";

const CONFIG = "lobber.config.yaml";

function packaged(folder: string, name: string): Record<string, string> {
  const manifest = { name, type: "module", exports: { ".": { import: "./lib/main.js" } } };
  return {
    [`${folder}/package.json`]: JSON.stringify(manifest),
    [`${folder}/lib/main.js`]: coin(),
  };
}

describe("a plugin", () => {
  const files = {
    ...packaged("node_modules/@dice/lobber-ruleset-coin", "@dice/lobber-ruleset-coin"),
    ...packaged("draft", "lobber-ruleset-draft"),
    "old/package.json": '{ "main": "rules.js" }',
    "old/rules.js": coin().replace("export default", "exports.default ="),
  };

  it.each(["@dice/lobber-ruleset-coin", "./draft", "draft", "./old", "coin.mjs"])(
    "loads from %s",
    async (name) => {
      const { figures } = await duel(files).json(
        `throw duel.yaml --plugin ${name} -r coin --dice 4,2`,
      );
      expect(figures.bob.damage).toBe(2);
    },
  );

  it("loads from the config, once even if a flag names it too, and joins the comparison", async () => {
    const folder = duel({ ...files, [CONFIG]: "plugins: ['@dice/lobber-ruleset-coin']" });
    const { rulesets } = await folder.json("rulesets --plugin @dice/lobber-ruleset-coin");
    expect(rulesets.map(({ id }: { id: string }) => id).slice(4, 6)).toEqual(["unit9", "coin"]);
    expect((await folder.json("compare duel.yaml")).results[5].odds.method).toBe("exact");
  });

  it.each([
    "./coin.mjs",
    "other",
    "lobber-ruleset-x/../../coin.mjs",
    "@../lobber-ruleset-x",
    "lobber-ruleset-own",
  ])("is not run when a config names %s", async (name) => {
    const trap = coin('(await import("node:fs")).writeFileSync("ran", "");');
    const folder = duel({
      [CONFIG]: `plugins:\n  - "${name}"`,
      "coin.mjs": trap,
      "node_modules/other/index.mjs": trap,
      "package.json": '{ "name": "lobber-ruleset-own", "exports": "./coin.mjs" }',
    });
    const { status, error } = await folder.json("rulesets");
    expect([status, error.message]).toEqual([2, expect.stringContaining(`${CONFIG}, line 2`)]);
    expect(existsSync(folder.file("ran"))).toBe(false);
  });

  it("in plain JavaScript may import Lobber's packages from a checkout", async () => {
    const source = `import frag from "@lobber/ruleset-frag";
      export default { ...frag, meta: { ...frag.meta, id: "mine" } };`;
    const folder = duel({ "mine.mjs": source });
    const thrown = async (id: string) =>
      await folder.json(`throw duel.yaml --plugin mine.mjs -r ${id} --seed 1`);
    expect(await thrown("mine")).toMatchObject({
      status: 0,
      figures: (await thrown("frag")).figures,
    });
  });

  it("with a misspelt stage gets a warning", async () => {
    const folder = duel({ "typo.mjs": coin("ruleset.reactt = () => ({});") });
    const { status, stderr } = await folder.run("throw duel.yaml --plugin ./typo.mjs -r coin");
    expect([status, stderr]).toEqual([0, expect.stringMatching(/typo.mjs: "reactt".*"react"/)]);
  });

  it("says how to install one that is missing", async () => {
    const { status, error } = await duel().json("rulesets --plugin lobber-ruleset-gone");
    expect([status, error.code]).toEqual([2, "missing-plugin"]);
    expect(error.message).toContain("npm install lobber-ruleset-gone");
  });

  it.each([
    ["exports nothing", "export const x = 1;", 2, "./bad.mjs is not a ruleset"],
    [
      "is for another API",
      coin("ruleset.meta.apiVersion = 2;"),
      2,
      "./bad.mjs is made for API version 2",
    ],
    ["has a taken id", coin("", "gurps"), 2, './bad.mjs has the id "gurps", and so has a built-in'],
    ["has bad syntax", "export default {", 1, "./bad.mjs failed as it loaded"],
    ["lacks a package", 'import "no-such-package";', 1, "Install what it imports"],
    [
      "throws",
      coin('ruleset.deviation = () => { throw new Error("oops"); };'),
      1,
      '"coin" failed in its deviation stage: oops',
    ],
    ["returns nonsense", coin("ruleset.throw = () => 7;"), 1, '"coin" failed in its throw stage'],
    [
      "rolls without end",
      coin('ruleset.throw = ({ dice }) => { for (;;) dice.roll("Again", "1d6"); };'),
      1,
      "rolls without end",
    ],
  ])("is named, with no stack trace, when it %s", async (_, source, status, message) => {
    const ran = await duel({ "bad.mjs": source }).run("throw duel.yaml --plugin ./bad.mjs -r coin");
    expect(ran).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
    expect(ran.stderr.trim().split("\n")).toHaveLength(1);
  });

  it("that never loads is named, and does not end the command in silence", () => {
    const folder = duel({ "bad.mjs": "await new Promise(() => {});" });
    const { status, stderr } = folder.runAlone("rulesets --plugin ./bad.mjs");
    expect([status, stderr]).toEqual([1, "lobber: the plugin ./bad.mjs never finished loading\n"]);
  });

  it("that fails does not stop the others in a comparison", async () => {
    const folder = duel({ "bad.mjs": coin("ruleset.throw = () => 7;") });
    const { results } = await folder.json("compare duel.yaml --plugin ./bad.mjs -r coin -r grit");
    expect(results).toMatchObject([{ failed: { code: "ruleset-fault" } }, { odds: {} }]);
  });

  it("cannot spoil the JSON by logging, or hold the command with a timer", () => {
    const folder = duel({ "loud.mjs": coin('console.log("hello"); setInterval(() => {}, 1000);') });
    const { status, stdout } = folder.runAlone(
      "throw duel.yaml --plugin ./loud.mjs -r coin --json",
    );
    expect([status, JSON.parse(stdout).ruleset.id]).toEqual([0, "coin"]);
  });

  it("passes the conformance check, or fails it by name", async () => {
    const cheat = coin("let count = 0; ruleset.throw = () => ({ carry: count++ % 3 === 0 });");
    const folder = duel({ "cheat.mjs": cheat });
    expect(await folder.json("check --plugin ./coin.mjs")).toMatchObject({ status: 0, ok: true });
    expect(await folder.json("check --plugin ./cheat.mjs")).toMatchObject({
      status: 1,
      plugins: [{ id: "coin", ok: false }],
      error: { code: "check-failed", message: expect.stringContaining("./cheat.mjs") },
    });
  });
});
