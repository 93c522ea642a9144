import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../snippets.js";
import type { Machine } from "./machine.js";

const TOOLS = join(ROOT, "tools", "acceptance", "node_modules", ".bin");

/** A tarball has what a published package needs, and nothing that works only where it was made. */
export function isFitToPublish(machine: Machine, tarball: string, needs: string[]): void {
  const run = (script: string): string =>
    machine.run(machine.home, script, { TARBALL: tarball, TOOLS });
  const files = run('tar -tzf "$TARBALL"').split("\n");
  for (const file of needs)
    assert.ok(files.includes(`package/${file}`), `${tarball} lacks ${file}`);
  const { exports, dependencies, peerDependencies } = JSON.parse(
    run('tar -xzOf "$TARBALL" package/package.json'),
  );
  assert.doesNotMatch(JSON.stringify([dependencies, peerDependencies]), /"(file|workspace):/);
  run('"$TOOLS/publint" run "$TARBALL" --strict');
  // A command exports nothing, and so has no types.
  if (exports === undefined) return;
  assert.ok(files.includes("package/dist/index.d.ts"), `${tarball} has no types`);
  run('"$TOOLS/attw" "$TARBALL" --profile esm-only --no-definitely-typed');
}
