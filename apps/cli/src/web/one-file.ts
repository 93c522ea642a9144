import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { FileKind } from "../file-kinds.js";
import type { Site } from "./site.js";

export const APP_FILE: FileKind = {
  flag: "--export",
  name: "the table app",
  holds: (bytes) => Buffer.from(bytes).includes("globalThis.lobberCarried = "),
};

const textIn = (site: Site, path: string): string => new TextDecoder().decode(site.get(path));

/** The site as one page, which asks for nothing else. */
export async function asOneFile(site: Site): Promise<string> {
  const paths = [...site.keys()];
  const asset = (name: RegExp): string => paths.find((path) => name.test(path)) as string;
  const files = paths
    .filter((path) => path === "/config.json" || path.startsWith("/plugins/"))
    .map((path) => [`.${path}`, textIn(site, path)]);
  // A page on a disk may start a classic worker from a blob, but not a module.
  const worker = await joined(site, asset(/^\/assets\/worker-.*\.js$/), "iife");
  const page = await joined(site, asset(/^\/assets\/page-.*\.js$/), "esm");
  const carried = JSON.stringify({ worker, files: Object.fromEntries(files) });
  const script = inert(`globalThis.lobberCarried = ${carried};\n${page}`);
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' data:; worker-src blob: data:; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'; form-action 'none'`;
  const icon = `data:image/svg+xml,${encodeURIComponent(textIn(site, "/icon.svg"))}`;
  return textIn(site, "/index.html")
    .replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n<title>`,
    )
    .replace("./icon.svg", icon)
    .replace(
      /<link rel="stylesheet"[^>]*>/,
      () => `<style>${textIn(site, asset(/\.css$/))}</style>`,
    )
    .replace(/<script [^>]*><\/script>/, () => `<script type="module">${script}</script>`);
}

/** Escapes what HTML would read as the end of a script, or as the start of a comment in one. */
const inert = (script: string): string => script.replace(/<(?=\/script|!--)/gi, "\\x3c");

/** A script and all that it may come to import, as one. Each part still runs only when asked for. */
async function joined(site: Site, entry: string, format: "esm" | "iife"): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format,
    minify: true,
    write: false,
    logLevel: "silent",
    plugins: [
      {
        name: "site",
        setup(bundler) {
          bundler.onResolve({ filter: /./ }, ({ path, importer }) => ({
            path: posix.resolve(posix.dirname(importer), path),
            namespace: "site",
          }));
          bundler.onLoad({ filter: /./ }, ({ path }) => ({ contents: site.get(path) }));
        },
      },
    ],
  });
  return outputFiles[0]?.text as string;
}
