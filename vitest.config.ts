import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** The long fuzzing and most of the browser tests run only then, as they do in CI. */
const isThorough = process.env.LOBBER_THOROUGH === "1";

export default defineConfig({
  test: {
    include: ["{packages,apps,tools}/*/test/**/*.test.{ts,tsx}"],
    exclude: isThorough ? [] : ["**/*.thorough.test.ts"],
    // Loading the packages afresh for each file would take a quarter of the time.
    isolate: false,
    setupFiles: ["tools/workspace/test-setup.ts"],
    // By default vitest leaves one core idle, which on a small machine is half of them.
    maxWorkers: Math.min(8, availableParallelism()),
    testTimeout: isThorough ? 600_000 : 120_000,
    hookTimeout: 120_000,
  },
});
