import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { resolve, rulesFor } from "@lobber/core";
import gurps from "@lobber/ruleset-gurps";
import { expect, it } from "vitest";

const HERE = fileURLToPath(new URL("..", import.meta.url));

const PROGRAM = `import { rulesFor, type Scene } from "@lobber/core";
import gurps from "@lobber/ruleset-gurps";
export const scene: Scene = { rules: rulesFor(gurps, "options", { hitLocations: false }) };
rulesFor(gurps, "figure", { throwing: 12, dr: { torso: 4 } });
rulesFor(gurps, "throw", { aim: 2, grenade: { damage: "4d cr ex [2d]" } });
rulesFor(gurps, "figure", { trowing: 12 });
rulesFor(gurps, "figure", { throwing: "twelve" });
rulesFor(gurps, "options", { throwing: 12 });
`;

it("fails to compile a misspelt key, a wrong value, or a key of another part", () => {
  const folder = mkdtempSync(join(HERE, "typed-"));
  try {
    writeFileSync(join(folder, "program.ts"), PROGRAM);
    const config = { extends: "../tsconfig.json", include: ["program.ts"] };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
    const tsc = join(HERE, "../../node_modules/typescript/bin/tsc");
    const { stdout } = spawnSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" });
    expect(stdout.match(/[\w.]+\(\d+/g)).toEqual([6, 7, 8].map((line) => `program.ts(${line}`));
  } finally {
    rmSync(folder, { recursive: true });
  }
});

it("warns a caller who asks of rules that no ruleset reads", () => {
  const rules = { gurp: {}, frag: {}, ...rulesFor(gurps, "options", { hitLocations: false }) };
  const warnings: string[] = [];
  const options = { seed: "1", unloaded: ["frag"], onWarning: (text) => warnings.push(text) };
  resolve({ map: "A...*", throw: { by: "A" }, rules }, gurps, options);
  expect(warnings).toEqual([expect.stringMatching(/^rules\.gurp is not used.*"gurps"/)]);
});
