// Writes the public API of each library to api/. With --check, fails if the files there differ.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { publishable } from "../workspace/publishable.mjs";
import { install, quietly, root } from "../workspace/setup.mjs";

const isCheck = process.argv.includes("--check");
const libraries = publishable().filter(({ manifest }) => manifest.publishConfig?.exports);
install();
quietly(
  `turbo run build ${libraries.map(({ manifest }) => `--filter=${manifest.name}`).join(" ")}`,
);
// It reads the emitted declarations with a TypeScript of its own.
const { Extractor, ExtractorConfig } = await import("@microsoft/api-extractor");

/** In the workspace, `exports` lead to the source. Through node_modules, a package is not inlined. */
const pathsFrom = (folder) => ({
  "@lobber/core/*": ["*.d.ts", "*/index.d.ts"].map((file) =>
    join(folder, "node_modules/@lobber/core/dist", file),
  ),
  "@lobber/*": [join(folder, "node_modules/@lobber/*/dist/index.d.ts")],
});
const compilerOptions = {
  target: "es2023",
  module: "preserve",
  moduleResolution: "bundler",
  strict: true,
  skipLibCheck: true,
  types: [],
};

const reportFolder = join(root, "api");
const reportTempFolder = mkdtempSync(join(tmpdir(), "lobber-api-"));
mkdirSync(reportFolder, { recursive: true });
for (const { folder, manifest } of libraries) {
  const entry = join(folder, manifest.publishConfig.exports["."].types);
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { ...compilerOptions, paths: pathsFrom(folder) },
          files: [entry],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: basename(folder),
        reportFolder,
        reportTempFolder,
        // A type that an export mentions is public too, whether or not it has a name there.
        includeForgottenExports: true,
      },
    },
  });
  const { succeeded, apiReportChanged } = Extractor.invoke(config, {
    localBuild: !isCheck,
    printApiReportDiff: isCheck,
    messageCallback(message) {
      message.handled = !["error", "warning"].includes(message.logLevel);
    },
  });
  if (succeeded) continue;
  process.exitCode = 1;
  if (apiReportChanged)
    console.error(`The API of ${manifest.name} has changed. If that is meant, run: npm run api`);
}
rmSync(reportTempFolder, { recursive: true });
