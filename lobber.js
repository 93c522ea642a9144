// `npm start`: sets up, then runs the command from the folder in which npm was typed.
import Module from "node:module";
import { join } from "node:path";
import { build, root } from "./setup.mjs";

build("@lobber/cli");
process.chdir(process.env.INIT_CWD ?? process.cwd());
if (process.argv.length === 2) process.argv.push("demo");
// In this same process, so that Ctrl-C and any other signal reach it.
process.argv[1] = join(root, "apps/cli/bin/lobber.cjs");
Module.runMain();
