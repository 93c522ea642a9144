import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Mistake } from "./mistake.js";
import { VERSIONS } from "./versions.js";

/** The path of each tarball that a scaffold needs, by package name. */
export function tarballsIn(folder: string): Record<string, string> {
  const entries = Object.entries(VERSIONS).map(([name, version]) => {
    const file = resolve(folder, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
    if (existsSync(file)) return [name, file];
    throw new Mistake(
      `there is no ${file}. Make the tarballs in Lobber's repository with: npm run pack -- DIR`,
    );
  });
  return Object.fromEntries(entries);
}

/** The tarballs beside the one that this program was installed from, if there are any. */
export function tarballsBeside(ownFolder: string): Record<string, string> | undefined {
  // Up from node_modules/@lobber/create-ruleset. npx also keeps a manifest there.
  const host = join(ownFolder, "..", "..", "..");
  try {
    const { dependencies, devDependencies } = JSON.parse(
      readFileSync(join(host, "package.json"), "utf8"),
    );
    const source = { ...dependencies, ...devDependencies }["@lobber/create-ruleset"];
    const [, file] = /^file:(.*\.tgz)$/.exec(source) ?? [];
    return file === undefined ? undefined : tarballsIn(dirname(resolve(host, file)));
  } catch {
    return undefined;
  }
}
