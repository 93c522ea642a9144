import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tools}/*/test/**/*.test.{ts,tsx}"],
    setupFiles: ["tools/workspace/test-setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
