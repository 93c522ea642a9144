import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { LobberError } from "@lobber/core";
import type { Config } from "@lobber/core/files";
import { messageOf } from "../errors.js";
import { isRulesetFile } from "../rulesets/files.js";
import { OWN_PACKAGES } from "../rulesets/import-plugin.js";
import type { Plugin } from "../rulesets/plugins.js";

/** Everything that is served, by its path. Nothing is looked up on disk once the server is up. */
export type Site = ReadonlyMap<string, Uint8Array>;

export async function siteFor(config: Config, plugins: readonly Plugin[]): Promise<Site> {
  const folder = fileURLToPath(new URL("web", import.meta.url));
  if (!existsSync(join(folder, "index.html")))
    throw new LobberError("fault", "fault", "this copy of Lobber was built without the table app");
  const site = new Map<string, Uint8Array>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = join(folder, name);
    if (statSync(file).isFile()) site.set(`/${name.replaceAll(sep, "/")}`, readFileSync(file));
  }
  const urls: string[] = [];
  for (const [i, plugin] of plugins.entries()) {
    const text = isRulesetFile(plugin.file) ? plugin.ruleset.file : undefined;
    const path = `/plugins/${i}.${text === undefined ? "js" : "ruleset.yaml"}`;
    site.set(path, text === undefined ? await bundled(plugin) : Buffer.from(text));
    urls.push(`.${path}`);
  }
  site.set("/config.json", Buffer.from(JSON.stringify({ ...config, plugins: urls })));
  return site;
}

/** A plugin and all that it imports, as one module for the browser. */
async function bundled({ name, file }: Plugin): Promise<Uint8Array> {
  const { build } = await import("esbuild");
  const contents = `import found from ${JSON.stringify(file)};
    export default "meta" in found ? found : found.default;`;
  try {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: process.cwd() },
      nodePaths: [OWN_PACKAGES],
      bundle: true,
      format: "esm",
      mainFields: ["browser", "module", "main"],
      minifyWhitespace: true,
      write: false,
      logLevel: "silent",
    });
    return outputFiles[0]?.contents as Uint8Array;
  } catch (error) {
    const cause = (error as { errors?: { text: string }[] }).errors?.[0]?.text ?? messageOf(error);
    const message = `the plugin ${name} cannot run in a browser: ${cause}. A ruleset must use no Node API`;
    throw new LobberError("fault", "plugin-fault", message);
  }
}
