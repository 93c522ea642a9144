#!/usr/bin/env node
const { load } = require("./load.cjs");

// Exiting outright also ends any timer that a plugin has left running.
load()
  .main(process.argv.slice(2))
  .then((status) => process.exit(status));
