// Builds the command when this repository is installed from a git URL. npm runs it as `prepare`.
// pnpm runs `prepare` for every install of the workspace too, so there it waits for `prepack`.
import { build } from "./setup.mjs";

const { LOBBER_SETTING_UP, npm_config_user_agent = "", npm_lifecycle_event } = process.env;
const isWorkspaceInstall = LOBBER_SETTING_UP || npm_config_user_agent.startsWith("pnpm/");
if (npm_lifecycle_event === "prepack" || !isWorkspaceInstall) build("@lobber/cli");
