#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { create } from "./create.js";
import { Mistake } from "./mistake.js";

try {
  const ownFolder = fileURLToPath(new URL("..", import.meta.url));
  console.log(create(process.argv.slice(2), process.cwd(), ownFolder));
} catch (error) {
  console.error(`create-lobber-ruleset: ${(error as Error).message}`);
  process.exitCode = error instanceof Mistake ? 2 : 1;
}
