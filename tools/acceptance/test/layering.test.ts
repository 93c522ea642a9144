import { readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const CORE = ["", "/dice", "/files", "/geometry", "/json", "/plugins", "/runner"].map(
  (entry) => `@lobber/core${entry}`,
);
const FIRST_GAMES = ["gurps", "frag", "grit", "aliens", "unit9"].map(
  (id) => `@lobber/ruleset-${id}`,
);

/** The workspace packages that each library may import. Any other library is a ruleset. */
const MAY_IMPORT = {
  core: [],
  examples: [],
  odds: CORE,
  quick: [...CORE, "@lobber/odds"],
  import: CORE,
  render: [...CORE, "@lobber/odds", "@lobber/odds/sweeps", "@lobber/quick"],
  "ruleset-file": CORE,
  games: [...CORE, "@lobber/ruleset-file", ...FIRST_GAMES],
  "ruleset-kit": [...CORE, "@lobber/odds"],
};

/** What a source file does against the layering. The type checker catches Node's globals. */
function breaches(file, text) {
  const [group, name] = file.split("/");
  const isRuleset = group === "packages" && !(name in MAY_IMPORT);
  const found = [];
  for (const [, target] of text.matchAll(/(?:^import |\bfrom |\bimport\()"([^"\s]+)"/gm)) {
    if (target.startsWith(".")) {
      if (!posix.join(file, "..", target).startsWith(`${group}/${name}/`))
        found.push(`reaches out to ${target}`);
    } else if (target.startsWith("node:") || builtinModules.includes(target)) {
      if (group === "packages" || name === "web") found.push(`uses Node's ${target}`);
    } else if (
      isRuleset
        ? target !== "@lobber/core"
        : group === "packages" &&
          target.startsWith("@lobber/") &&
          !MAY_IMPORT[name].includes(target)
    ) {
      found.push(`imports ${target}`);
    }
  }
  // "frag" is a kind of grenade too, and an importer writes the GURPS stats that it reads.
  const naming =
    group === "apps"
      ? /(?:[=!]==|case) "(gurps|grit|aliens|unit9)"/
      : /"(gurps|grit|aliens|unit9)"/;
  const named = isRuleset || name === "import" ? null : naming.exec(text);
  return named ? [...found, `names ${named[1]}`] : found;
}

it("imports point one way, only the command uses Node, and nothing branches on a ruleset", () => {
  const files = ["packages", "apps"]
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}/src`))
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map(
        (file) => `${folder}/${file.replaceAll("\\", "/")}`,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file));
  expect(files).toContain("packages/core/src/throw/launch.ts");
  expect(
    files.flatMap((file) =>
      breaches(file, readFileSync(join(ROOT, file), "utf8")).map((breach) => `${file} ${breach}`),
    ),
  ).toEqual([]);
});

it.each([
  ["packages/core/src/a.ts", 'import { odds } from "@lobber/odds";'],
  ["packages/core/src/a.ts", 'import "node:fs";'],
  ["packages/odds/src/a.ts", 'await import("path");'],
  ["packages/odds/src/a.ts", 'const slow = ["gurps"];'],
  ["packages/render/src/a.ts", 'import x from "../../core/src/values.js";'],
  ["packages/ruleset-frag/src/a.ts", 'import { own } from "@lobber/core/json";'],
  ["apps/web/src/a.ts", 'if (id === "grit") draw();'],
])("would catch, in %s: %s", (file, text) => expect(breaches(file, text)).toHaveLength(1));
