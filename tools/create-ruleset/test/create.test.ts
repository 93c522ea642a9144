import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, it } from "vitest";
import { create } from "../src/create.js";
import { Mistake } from "../src/mistake.js";
import { VERSIONS } from "../src/versions.js";

const OWN = fileURLToPath(new URL("..", import.meta.url));
const CORE = VERSIONS["@lobber/core"];
let cwd: string;

beforeEach(() => {
  cwd = fs.mkdtempSync(join(tmpdir(), "lobber-create-"));
});
afterEach(() => fs.rmSync(cwd, { recursive: true }));

const read = (path: string): string => fs.readFileSync(join(cwd, path), "utf8");

function writeTarballs(): void {
  fs.mkdirSync(join(cwd, "packs"));
  for (const [name, version] of Object.entries(VERSIONS))
    fs.writeFileSync(join(cwd, "packs", `lobber-${name.split("/")[1]}-${version}.tgz`), "");
}

it.each([
  ["my-game", "lobber-ruleset-my-game"],
  ["lobber-ruleset-my-game", "lobber-ruleset-my-game"],
  ["@us/my-game", "@us/lobber-ruleset-my-game"],
])("names the package for %s", (typed, name) => {
  expect(create([typed], cwd, OWN)).toContain("npm install --save-dev DIR/lobber-*.tgz");
  expect(JSON.parse(read("lobber-ruleset-my-game/package.json"))).toMatchObject({
    name,
    peerDependencies: { "@lobber/core": `>=${CORE}` },
  });
  expect(read("lobber-ruleset-my-game/src/index.ts")).toMatch(/"my-game",\s+title: "My Game"/);
  expect(read("lobber-ruleset-my-game/src/index.ts")).toContain(`requires: "${CORE}"`);
  expect(read("lobber-ruleset-my-game/README.md")).toContain(`--plugin ${name} -r my-game`);
});

it("depends on the tarballs in the folder that is named", () => {
  writeTarballs();
  expect(create(["x", "--tarballs", "packs"], cwd, OWN)).toContain("\n  npm install\n");
  expect(JSON.parse(read("lobber-ruleset-x/package.json"))).toMatchObject({
    peerDependencies: { "@lobber/core": `>=${CORE}` },
    devDependencies: { "@lobber/core": `file:../packs/lobber-core-${CORE}.tgz` },
  });
});

it("finds the tarballs that it was installed from", () => {
  writeTarballs();
  const installed = join(cwd, "node_modules", "@lobber", "create-ruleset");
  fs.cpSync(join(OWN, "template"), join(installed, "template"), { recursive: true });
  const dependencies = { "@lobber/create-ruleset": "file:packs/lobber-create-ruleset-0.1.0.tgz" };
  fs.writeFileSync(join(cwd, "package.json"), JSON.stringify({ dependencies }));
  create(["x"], cwd, installed);
  expect(read("lobber-ruleset-x/package.json")).toContain("file:../packs/lobber-cli-");
});

it.each([
  [[], /give one name/],
  [["my", "game"], /give one name/],
  [["My Game"], /cannot name a ruleset/],
  [["../up"], /cannot name a ruleset/],
  [["5e"], /letter first/],
  [["lobber-ruleset-"], /cannot name a ruleset/],
  [["gurps"], /built-in/],
  [["x".repeat(200)], /too long/],
  [["x", "--tarball", "packs"], /Unknown option '--tarball'/],
  [["x", "--tarballs", "nowhere"], /there is no .*nowhere.*npm run pack/],
])("refuses %j, and writes nothing", (args, message) => {
  expect(() => create(args, cwd, OWN)).toThrow(message);
  expect(() => create(args, cwd, OWN)).toThrow(Mistake);
  expect(fs.readdirSync(cwd)).toEqual([]);
});

it("leaves a folder that exists as it is", () => {
  fs.mkdirSync(join(cwd, "lobber-ruleset-x"));
  fs.writeFileSync(join(cwd, "lobber-ruleset-x", "README.md"), "mine");
  expect(() => create(["x"], cwd, OWN)).toThrow(/lobber-ruleset-x already exists/);
  expect(read("lobber-ruleset-x/README.md")).toBe("mine");
});
