import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Writes the service worker with the list of built files, so each build brings a new one. */
function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    enforce: "post",
    generateBundle(_, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const code = readFileSync(new URL("src/service-worker.js", import.meta.url), "utf8");
      const source = `const ASSETS = ${JSON.stringify(assets.sort())};\n${code}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [serviceWorker()],
  worker: { format: "es" },
  build: {
    chunkSizeWarningLimit: 700,
    // `lobber web --export` joins the scripts into one, finding them by name. It leaves none to preload.
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: { output: { entryFileNames: "assets/page-[hash].js" } },
  },
});
