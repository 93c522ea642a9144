import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tools}/*/test/**/*.test.{ts,tsx}"],
    setupFiles: ["tools/workspace/test-setup.ts"],
    // By default vitest leaves one core idle, which on a small machine is half of them.
    maxWorkers: Math.min(8, availableParallelism()),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
