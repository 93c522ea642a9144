import cli from "../../../apps/cli/package.json" with { type: "json" };
import root from "../../../package.json" with { type: "json" };
import core from "../../../packages/core/package.json" with { type: "json" };
import odds from "../../../packages/odds/package.json" with { type: "json" };
import kit from "../../../packages/ruleset-kit/package.json" with { type: "json" };

/** What a scaffold is developed with, as things stood when this was built. */
export const VERSIONS = {
  "@lobber/cli": cli.version,
  "@lobber/core": core.version,
  "@lobber/odds": odds.version,
  "@lobber/ruleset-kit": kit.version,
};

export const TOOLS = {
  esbuild: root.dependencies.esbuild,
  typescript: root.devDependencies.typescript,
  vitest: root.devDependencies.vitest,
};
