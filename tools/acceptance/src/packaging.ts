// Installs and uses what is published, as a stranger would: elsewhere, and with npm alone.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compares, serves } from "./packaging/command.js";
import { Machine } from "./packaging/machine.js";
import { isFitToPublish } from "./packaging/manifests.js";
import { GUIDE, programs, ROOT, titled } from "./snippets.js";

const RULESETS = ["gurps", "frag", "grit", "aliens", "unit9"].map((id) => `ruleset-${id}`);
const PUBLISHED = [
  "core",
  "odds",
  "quick",
  "render",
  "import",
  ...RULESETS,
  "ruleset-file",
  "games",
  "ruleset-kit",
  "create-ruleset",
  "cli",
];

const machine = new Machine();
const { home } = machine;
const tarballs = join(home, "tarballs");
const user = machine.project("user");
const counts = { passed: 0, failed: 0 };

async function check(title: string, body: () => unknown): Promise<void> {
  const began = performance.now();
  try {
    await body();
    counts.passed++;
    console.log(`ok      ${title} (${Math.round((performance.now() - began) / 1000)} s)`);
  } catch (error) {
    counts.failed++;
    console.log(`FAILED  ${title}\n${(error as Error).message.replace(/^/gm, "        ")}`);
  }
}

await check("npm run pack writes each tarball, into a folder named from where it is typed", () => {
  machine.run(
    home,
    'if command -v pnpm; then exit 1; fi\nnpm --prefix "$ROOT" run pack -- tarballs',
    {
      ROOT,
    },
  );
  const names = readdirSync(tarballs).map((file) => /^lobber-(.*?)-\d+\./.exec(file)?.[1]);
  assert.deepEqual(names.sort(), PUBLISHED.toSorted());
});

await check("each has its README, licence and types, and passes publint and attw", () => {
  for (const file of readdirSync(tarballs))
    isFitToPublish(machine, join(tarballs, file), ["README.md", "LICENSE"]);
});

await check("the API report is up to date", () => machine.run(ROOT, "npm run api -- --check"));

await check("the tarballs install together, and npx lobber compare room runs", () => {
  machine.run(user, "npm install ../tarballs/lobber-*.tgz\nnpx --no -- lobber compare room");
  compares(machine, user);
});

await check("the docs' examples run on the installed packages", () => {
  for (const { title = "example.mjs", code, prints } of programs()) {
    writeFileSync(join(user, title), code);
    assert.equal(machine.run(user, `node ${title}`), prints, title);
  }
  writeFileSync(join(user, "short-frag.mjs"), titled(GUIDE, "short-frag.mjs"));
  assert.match(machine.run(user, titled(GUIDE, "house rule")), /short-frag/);
});

await check("the command writes a ruleset file, tests it, and loads it from a package", () => {
  const shipped = machine.project("lobber-ruleset-street");
  machine.run(
    user,
    `npx --no -- lobber new street --from cwn
     npx --no -- lobber check street.ruleset.yaml
     mv street.ruleset.yaml "$SHIPPED"
     (cd "$SHIPPED" && npm pkg set name=lobber-ruleset-street version=1.0.0 main=street.ruleset.yaml && npm pack)
     npm install "$SHIPPED"/*.tgz`,
    { SHIPPED: shipped },
  );
  compares(machine, user, { street: "lobber-ruleset-street" });
});

await check("the installed games load, and ship their files and the files' schema", () => {
  const script = `import { createRequire } from "node:module";
    import { GAMES } from "@lobber/games";
    for (const game of Object.values(GAMES)) console.log((await game.load()).meta.id);
    console.log(createRequire(import.meta.url)("@lobber/ruleset-file/schema.json").type);`;
  writeFileSync(join(user, "every-game.mjs"), script);
  const files = readdirSync(join(user, "node_modules/@lobber/games/rules"));
  const ids = files.map((file) => file.replace(".ruleset.yaml", ""));
  assert.deepEqual(
    machine.run(user, "node every-game.mjs").trim().split("\n").sort(),
    [...ids, "object"].sort(),
  );
});

const splash = join(home, "lobber-ruleset-splash");

await check("the guide's commands scaffold, install and test a ruleset", () => {
  assert.match(machine.run(home, titled(GUIDE, "scaffold")), /Tests +\d+ passed/);
});

await check("the guide builds the splash example, which passes its tests and loads by name", () => {
  for (const file of ["src/index.ts", "test/rules.test.ts"])
    writeFileSync(join(splash, file), titled(GUIDE, file));
  assert.match(machine.run(splash, titled(GUIDE, "try")), /Tests +\d+ passed/);
  machine.run(splash, titled(GUIDE, "share"));
  machine.run(user, "npm install ../lobber-ruleset-splash/*.tgz");
  compares(machine, user, { splash: "lobber-ruleset-splash" });
});

await check("lobber web serves the table app and a plugin", () =>
  serves(machine, user, ["lobber-ruleset-splash"]),
);

await check("the splash example builds and passes its tests where it is copied", () => {
  const copy = join(home, "example");
  const filter = (path: string): boolean => !/\/(node_modules|dist)$/.test(path);
  cpSync(join(ROOT, "examples", "lobber-ruleset-splash"), copy, { recursive: true, filter });
  const printed = machine.run(copy, "npm install --no-save ../tarballs/lobber-*.tgz\nnpm test");
  assert.match(printed, /Tests +\d+ passed/);
});

const plain = join(home, "lobber-ruleset-plain");

await check("scaffold, plain npm install of the tarballs, test, pack, and load by name", () => {
  // From the checkout, the scaffolder knows of no tarballs.
  const printed = machine.run(home, 'node "$ROOT/tools/create-ruleset/dist/main.js" plain', {
    ROOT,
  });
  const steps = printed.match(/^ {2}.*/gm)?.join("\n") ?? "false";
  const plainly = steps.replace("--save-dev DIR", "../tarballs");
  assert.match(machine.run(home, `${plainly}\nnpm pack`), /Tests +\d+ passed/);
  isFitToPublish(machine, join(plain, "lobber-ruleset-plain-0.1.0.tgz"), ["README.md"]);
  machine.run(user, "npm install ../lobber-ruleset-plain/*.tgz");
  compares(machine, user, { plain: "lobber-ruleset-plain" });
});

await check("a plugin that carries its own copy of core works", () => {
  machine.run(
    plain,
    `npm pkg delete peerDependencies devDependencies
     npm pkg set name=lobber-ruleset-own 'dependencies.@lobber/core=*' 'bundleDependencies[0]=@lobber/core'
     npm pack --ignore-scripts`,
  );
  machine.run(user, "npm install ../lobber-ruleset-plain/lobber-ruleset-own-*.tgz");
  for (const name of ["@lobber/core", "zod"])
    assert.ok(existsSync(join(user, "node_modules/lobber-ruleset-own/node_modules", name)), name);
  compares(machine, user, { plain: "lobber-ruleset-own" });
  const script = `import ruleset from "lobber-ruleset-own";
    import { checkRuleset } from "@lobber/ruleset-kit";
    console.log((await checkRuleset(ruleset)).checks.filter(({ ok }) => !ok));`;
  writeFileSync(join(user, "own.mjs"), script);
  assert.equal(machine.run(user, "node own.mjs"), "[]\n");
});

await check("npm install from a git URL gives a working lobber, with its table app", async () => {
  const project = machine.project("from-git");
  machine.run(project, 'npm install "$URL"', { URL: `git+${pathToFileURL(resolve(ROOT))}` });
  compares(machine, project);
  await serves(machine, project);
});

await check("pnpm add from a git URL does too, once it is allowed to build", () => {
  const project = machine.project("from-git-by-pnpm");
  const tools = machine.folder("pnpm");
  symlinkSync(join(ROOT, "node_modules/pnpm/bin/pnpm.cjs"), join(tools, "pnpm"));
  const commit = machine.run(ROOT, "git rev-parse HEAD").trim();
  const URL = `git+${pathToFileURL(resolve(ROOT))}#${commit}`;
  writeFileSync(join(project, "pnpm-workspace.yaml"), `onlyBuiltDependencies: ["lobber@${URL}"]\n`);
  machine.run(project, 'PATH="$TOOLS:$PATH" pnpm add "$URL"', { URL, TOOLS: tools });
  compares(machine, project);
});

if (counts.failed === 0) rmSync(home, { recursive: true });
else console.log(`What was installed is still in ${home}`);
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed === 0 ? 0 : 1;
