import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { manifestFor } from "./manifest.js";
import { Mistake } from "./mistake.js";
import type { Name } from "./name.js";
import { VERSIONS } from "./versions.js";

/** Writes the package into a new folder within `parent`, whole or not at all. */
export function scaffold(
  name: Name,
  parent: string,
  template: string,
  tarballs: Readonly<Record<string, string>> | undefined,
): void {
  const folder = join(parent, name.folder);
  const files = {
    ...filledIn(template, name),
    // npm leaves a .gitignore out of a tarball, so the template cannot hold one.
    ".gitignore": "node_modules/\ndist/\nbundle/\n*.tgz\n",
    "package.json": `${JSON.stringify(manifestFor(name, folder, tarballs), null, 2)}\n`,
  };
  try {
    mkdirSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Mistake(
      code === "EEXIST"
        ? `${name.folder} already exists here. Choose another name, or move it away`
        : `${folder} cannot be made (${code}). Run this in a folder that you can write to`,
    );
  }
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  } catch (error) {
    rmSync(folder, { recursive: true });
    throw error;
  }
}

function filledIn(template: string, name: Name): Record<string, string> {
  const paths = readdirSync(template, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(template, path)).isFile(),
  );
  const values = { ...name, lobberVersion: VERSIONS["@lobber/core"] };
  const fill = (text: string): string =>
    text.replace(/\{\{(\w+)\}\}/g, (_, key: keyof typeof values) => values[key]);
  return Object.fromEntries(
    paths.map((path) => [path, fill(readFileSync(join(template, path), "utf8"))]),
  );
}
