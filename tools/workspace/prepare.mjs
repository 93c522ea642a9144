// Builds the command when npm installs this repository from a git URL.
import { build } from "./setup.mjs";

// pnpm runs this too as it installs the workspace, where each script builds what it needs.
const isWorkspaceInstall =
  process.env.LOBBER_SETTING_UP || process.env.npm_config_user_agent?.startsWith("pnpm/");
if (!isWorkspaceInstall) build("@lobber/cli");
