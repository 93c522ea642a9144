import { relative, sep } from "node:path";
import type { Name } from "./name.js";
import { TOOLS, VERSIONS } from "./versions.js";

export function manifestFor(
  { packageName, title }: Name,
  folder: string,
  tarballs: Readonly<Record<string, string>> | undefined,
): object {
  const lobber = tarballs
    ? Object.entries(tarballs).map(([name, file]) => [
        name,
        `file:${relative(folder, file).replaceAll(sep, "/")}`,
      ])
    : // The tests do not need the command, so an install of only the libraries' tarballs must work.
      Object.entries(VERSIONS)
        .filter(([name]) => name !== "@lobber/cli")
        .map(([name, version]) => [name, `^${version}`]);
  return {
    name: packageName,
    version: "0.1.0",
    description: `Grenade rules for ${title}, as a Lobber ruleset`,
    keywords: ["lobber-ruleset"],
    license: "MIT",
    type: "module",
    sideEffects: false,
    exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
    files: ["dist"],
    scripts: {
      build: "tsc",
      bundle: "tsc --noEmit && node bundle.mjs",
      test: "tsc && vitest run",
      prepack: "tsc && node prepack.mjs",
    },
    engines: { node: ">=20.19" },
    // A later Lobber runs every ruleset that an earlier one did, so the range has no upper end.
    peerDependencies: { "@lobber/core": `>=${VERSIONS["@lobber/core"]}` },
    devDependencies: { ...Object.fromEntries(lobber), ...TOOLS },
  };
}
