import { defineConfig } from "vitest/config";

// The conformance check plays some thousands of throws.
export default defineConfig({ test: { testTimeout: 120_000 } });
