// Installing Lobber from tarballs writes their paths into package.json, and your users have no such
// paths. This gives each peer its version again, and keeps the other tarballs for development.
import { readFileSync, writeFileSync } from "node:fs";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const manifest = read("package.json");
const tarballsIn = (group = {}) =>
  Object.keys(group).filter((name) => name.startsWith("@lobber/") && /^file:/.test(group[name]));

for (const group of [manifest.dependencies, manifest.peerDependencies]) {
  for (const name of tarballsIn(group)) {
    manifest.devDependencies[name] = group[name];
    if (group === manifest.dependencies) delete group[name];
    else group[name] = `>=${read(`node_modules/${name}/package.json`).version}`;
  }
}
writeFileSync("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
