#!/usr/bin/env node
const { existsSync } = require("node:fs");

if (existsSync(`${__dirname}/../dist/main.js`)) {
  // What a plugin logs must not end up in the JSON.
  globalThis.console = new console.Console(process.stderr);
  import("../dist/main.js")
    .then(({ main }) => main(process.argv.slice(2)))
    // Exiting outright also ends any timer that a plugin has left running.
    .then((status) => process.exit(status));
} else {
  console.error("lobber: the command is not built yet. Run npm start in the repository.");
  process.exitCode = 1;
}
