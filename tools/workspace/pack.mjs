// npm run pack -- DIR: builds every publishable package, and writes its tarball into DIR.
import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { publishable } from "./publishable.mjs";
import { build, quietly, root } from "./setup.mjs";

function stop(message) {
  process.stderr.write(`${message}\n`);
  process.exit(2);
}

const [given, ...others] = process.argv.slice(2);
if (!given || given.startsWith("-") || others.length > 0)
  stop("Name one folder for the tarballs: npm run pack -- DIR");
// npm runs a script in the root, and says in INIT_CWD where the user was.
const target = resolve(process.env.INIT_CWD ?? ".", given);
try {
  mkdirSync(target, { recursive: true });
} catch (error) {
  stop(`${target} cannot be made a folder (${error.code}). Name another`);
}

build();
// The user's path never goes through a shell.
const staging = `node_modules/.lobber-pack-${process.pid}`;
const filters = publishable().map(({ manifest }) => `--filter ${manifest.name}`);
// Unlike npm, pnpm applies publishConfig, fills in workspace versions and adds the licence.
quietly(`pnpm ${filters.join(" ")} pack --pack-destination ${staging}`);
for (const name of readdirSync(join(root, staging))) {
  copyFileSync(join(root, staging, name), join(target, name));
  console.log(join(target, name));
}
rmSync(join(root, staging), { recursive: true });
