import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Comparison } from "@lobber/odds";
import type { Machine } from "./machine.js";

const BUILT_IN = ["gurps", "frag", "grit", "aliens", "unit9"];

/** The installed command compares the five rulesets and these plugins, all with exact odds. */
export function compares(
  machine: Machine,
  cwd: string,
  plugins: Record<string, string> = {},
): void {
  const flags = Object.values(plugins).map((name) => `--plugin ${name}`);
  // With --no, a missing command is an error, and is not fetched.
  const printed = machine.run(cwd, `npx --no -- lobber compare room --json ${flags.join(" ")}`);
  const { results } = JSON.parse(printed) as Comparison;
  assert.deepEqual(
    Object.fromEntries(results.map(({ label, odds }) => [label, odds?.method])),
    Object.fromEntries([...BUILT_IN, ...Object.keys(plugins)].map((id) => [id, "exact"])),
  );
}

/** The installed command serves the table app, with its script and these plugins. */
export async function serves(machine: Machine, cwd: string, plugins: string[] = []): Promise<void> {
  const flags = plugins.flatMap((name) => ["--plugin", name]);
  const server = spawn(
    join(cwd, "node_modules", ".bin", "lobber"),
    ["web", "--port", "0", "--no-open", ...flags],
    { cwd, env: machine.env, timeout: 60_000 },
  );
  await once(server, "spawn");
  try {
    const address = await new Promise<string>((resolve, reject) => {
      let printed = "";
      const read = (chunk: Buffer): void => {
        printed += chunk;
        const [found] = /http:\/\/(127\.0\.0\.1|localhost):\d+(?=\D)/.exec(printed) ?? [];
        if (found) resolve(found);
      };
      server.stdout.on("data", read);
      server.stderr.on("data", read);
      server.on("close", () => reject(new Error(`lobber web gave no address: ${printed}`)));
    });
    const get = async (path: string): Promise<string> => {
      const response = await fetch(`${address}/${path.replace(/^\.?\//, "")}`);
      assert.equal(response.status, 200, path);
      return response.text();
    };
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await get("")) ?? [];
    assert.ok(script, "the page has no script");
    const served: string[] = JSON.parse(await get("config.json")).plugins;
    assert.equal(served.length, plugins.length);
    for (const path of [script, ...served]) assert.match(await get(path), /=>|function/);
  } finally {
    server.kill();
  }
}
