// `node lobber ARGS` and `npm start`: sets up whatever is missing, then runs the command.
import { build } from "./tools/workspace/setup.mjs";

build("@lobber/cli");
// npm runs a script in the root, and says in INIT_CWD where the user was.
if (process.env.npm_lifecycle_event === "start") process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv.length === 2) process.argv.push("demo");
process.env.LOBBER_COMMAND = "node lobber";
// In this same process, so that Ctrl-C and any other signal reach it.
await import("./apps/cli/bin/lobber.cjs");
