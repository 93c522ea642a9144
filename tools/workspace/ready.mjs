// Goes before a script that needs the workspace installed, and with --built, the command built too.
import { build, install } from "./setup.mjs";

if (process.argv.includes("--built")) build("@lobber/cli");
else install();
