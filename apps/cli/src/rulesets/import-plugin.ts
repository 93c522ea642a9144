import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LobberError } from "@lobber/core";
import { isFields } from "@lobber/core/json";
import { messageOf } from "../errors.js";

/** In a checkout, where Lobber's own packages are. They are TypeScript there, which Node cannot load. */
export const OWN_PACKAGES = fileURLToPath(new URL("../node_modules", import.meta.url));

type Module = { readonly default?: unknown };

/** What a plugin's module exports by default. `origin` names the plugin in any error. */
export async function importPlugin(file: string, origin: string): Promise<unknown> {
  try {
    const { default: exported }: Module = await import(pathToFileURL(file).href).catch((cause) =>
      importWithSources(file, cause),
    );
    // An ES module that was compiled to CommonJS has its default one level down.
    return isFields(exported) && !("meta" in exported) ? exported.default : exported;
  } catch (cause) {
    const fix = codeOf(cause).endsWith("MODULE_NOT_FOUND")
      ? "Install what it imports"
      : codeOf(cause) === "ERR_UNKNOWN_FILE_EXTENSION"
        ? "A plugin and all that it imports must be JavaScript; build it first"
        : "Mend it, or leave it out";
    const message = `${origin} failed as it loaded: ${messageOf(cause).split("\n")[0]}. ${fix}`;
    throw Object.assign(new LobberError("fault", "plugin-fault", message), { cause });
  }
}

function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException | undefined)?.code);
}

/** If it was Lobber's own packages that Node could not load, bundles the plugin with their sources. */
async function importWithSources(file: string, cause: unknown): Promise<Module> {
  const isOurs = /'@lobber\/|packages[\\/][\w-]+[\\/]src[\\/]/.test(messageOf(cause));
  if (!isOurs || !/^ERR_(MODULE_NOT_FOUND|UNKNOWN_FILE_EXTENSION)$/.test(codeOf(cause)))
    throw cause;
  const { build } = await import("esbuild");
  const url = JSON.stringify(pathToFileURL(file).href);
  const built = await build({
    entryPoints: [file],
    absWorkingDir: dirname(file),
    nodePaths: [OWN_PACKAGES],
    bundle: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    loader: { ".yaml": "text" },
    define: { "import.meta.url": url },
    // Bundled CommonJS dependencies still call require.
    banner: {
      js: `import { createRequire as requireFrom } from "node:module"; const require = requireFrom(${url});`,
    },
    write: false,
    logLevel: "silent",
  }).catch(() => Promise.reject(cause));
  const code = `${built.outputFiles[0]?.text}\n//# sourceURL=${pathToFileURL(file)}`;
  return import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
}
